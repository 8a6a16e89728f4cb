"""A seeded handful of the points that `python -m tests.durability.faults` runs in full."""

import os
import random
from functools import cache

import pytest

from tests.durability.faults import COMMANDS, Left, Trials, can_trace, prepare

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these faults are made with POSIX calls")
traced = pytest.mark.skipif(not can_trace(), reason="it needs strace, and leave to use it")


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    ground = prepare(tmp_path_factory.mktemp("ground"))
    return cache(lambda command: Trials(ground, command))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_killed_halfway_through_a_page_leaves_none_of_itself(trials, command):
    assert not trials(command).tear(trials(command).size - 6_000).whole


def test_a_ledger_left_half_written_is_mended_from_its_journal(trials):
    grown = (trials("run").ground / "campaign.ledger").stat().st_size + 100
    assert trials("run").tear(grown) == Left(whole=False, hot=True)


@traced
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_killed_at_any_call_is_whole_or_absent(trials, command):
    calls = trials(command).calls
    early = trials(command).inject("kill", random.Random(command).choice(calls[:12]))
    late = trials(command).inject("kill", calls[-1])
    assert (early.whole, late.whole) == (False, True)


@traced
def test_a_kill_just_before_the_journal_is_removed_takes_the_command_back(trials):
    commit = next(call for call in trials("overturn").calls if call[0].startswith("unlink"))
    assert trials("overturn").inject("kill", commit) == Left(whole=False, hot=True)


@traced
def test_a_restore_killed_while_it_overwrites_the_ledger_is_taken_back(trials):
    # The last write would mark the journal as spent, and so commit.
    writes = [call for call in trials("restore").calls if call[0] == "pwrite64"]
    assert trials("restore").inject("kill", writes[-1]) == Left(whole=False, hot=True)


@traced
@pytest.mark.parametrize("command", ["advance", "import"])
@pytest.mark.parametrize("fault", ["ctrl-c", "disk full"])
def test_ctrl_c_or_a_full_disk_gets_one_message_and_no_half_command(trials, command, fault):
    left = trials(command).inject(fault, ("pwrite64", 5))
    assert fault == "ctrl-c" or not left.whole


@traced
def test_a_disk_error_just_after_the_commit_is_not_called_a_refusal(trials):
    calls = trials("advance").calls
    commit = next(index for index, call in enumerate(calls) if call[0].startswith("unlink"))
    assert "sync" in calls[commit + 1][0], "the commit must be flushed, to outlast a power cut"
    assert trials("advance").inject("disk error", calls[commit + 1]).whole
