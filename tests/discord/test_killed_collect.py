"""The kill trial for `collect`. It is here, and not in tests/durability, to use the stand-in."""

import os
import signal
import subprocess
import sys

import pytest

from tests.durability.faults import can_trace
from tests.support.cli import kingdoms

_COLLECT = """
import sys
from kingdoms_cli.main import main
from kingdoms_ledger.access import discord_api
discord_api.ADDRESS = sys.argv.pop(1)
main()
"""
# SQLite commits by removing its journal. These are the commits that one message takes, in order.
COMMITS = ["pending", "recorded", "no longer pending", "answer worded", "answer sent"]


@pytest.mark.skipif(not can_trace(), reason="it needs strace, and leave to use it")
@pytest.mark.parametrize("commit", COMMITS)
def test_killed_just_before_any_commit_it_keeps_the_message_once(table, discord, commit):
    message, nth = discord.write("A", "ann", "build mine"), COMMITS.index(commit) + 1
    calls = "?unlink,unlinkat"
    strace = ["strace", "-o", os.devnull, "-e", f"trace={calls}"]
    strace += "-e", f"inject={calls}:signal=KILL:when={nth}"
    command = [sys.executable, "-c", _COLLECT, f"http://{discord.address}/api/v10", "collect"]
    assert subprocess.run([*strace, *command], timeout=120).returncode == -signal.SIGKILL
    discord.edit(message, "build housing")
    kingdoms("collect")
    kingdoms("verify")
    kept = "build mine" if nth > 2 else "build housing"
    assert [each.text for each in table.campaign.inbox().requests] == [kept]
    # Only an answer that Discord saved, and that was never noted as sent, comes twice.
    assert len(discord.channels["A"]) == 1 + (commit == "answer sent")
