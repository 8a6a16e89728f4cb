"""Closed pipes, full outputs, Ctrl-C, and consoles that are not UTF-8."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.durability.ledgers import contents
from tests.support.cli import COMMAND, spawn

full_device = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")


def into(stdout, command, **environment):
    return subprocess.run(
        [*COMMAND, *command.split()],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        timeout=120,
    )


def test_a_closed_pipe_is_no_error_and_the_order_stands(ledger):
    reading, writing = os.pipe()
    os.close(reading)
    done = into(writing, "note piped")
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
    assert contents()[0][-1]["order"] == "note piped"


@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor before the start")
def test_closed_input_reads_as_empty(ledger):
    assert "no orders" in spawn("run -", preexec_fn=lambda: os.close(0)).out


@full_device
@pytest.mark.parametrize(
    ("command", "code", "says"),
    [
        ("note kept", 0, b"That was done"),
        ("as Avalon submit kept", 0, b"That was done"),
        ("log", 1, b"Nothing was changed"),
        ("--help", 1, b""),
    ],
)
def test_output_to_a_full_disk_says_whether_the_command_was_done(ledger, command, code, says):
    with Path("/dev/full").open("wb") as full:
        done = into(full, command)
    assert (done.returncode, done.stderr.count(b"\n")) == (code, 1)
    assert done.stderr.startswith(says)
    assert b"no space left" in done.stderr


def test_an_old_console_gets_what_it_can_show_and_the_rest_spelled_out(ledger):
    log = into(subprocess.PIPE, "log", PYTHONIOENCODING="cp1252").stdout.decode("cp1252")
    assert "Bánh" in log
    assert "\\u65e5\\u672c" in log


def test_an_old_console_gets_our_own_signs_in_plain_characters(ledger):
    sheet = into(subprocess.PIPE, "show Avalon", PYTHONIOENCODING="cp1252").stdout
    assert b"-----" in sheet
    assert b"\\u" not in sheet


def test_json_is_utf8_whatever_the_console(ledger):
    out = into(subprocess.PIPE, "show Bánh --json", PYTHONIOENCODING="cp437").stdout
    assert json.loads(out.decode("utf-8"))["name"] == "Bánh"


@pytest.mark.skipif(os.name != "posix", reason="only POSIX passes bytes as arguments")
def test_bytes_that_are_not_text_are_refused(ledger):
    before = contents()
    done = into(subprocess.PIPE, "note caf\udce9", PYTHONUTF8="1")
    assert (done.returncode, contents()) == (1, before)
    assert b"Set your terminal to UTF-8" in done.stderr


def test_ctrl_c_while_the_program_is_still_loading_shows_no_traceback():
    impatient = """
import sys
def interrupt(event, details):
    if event == "import" and details[0] == "msgspec":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
from kingdoms_cli.main import main
main()
"""
    done = subprocess.run([sys.executable, "-c", impatient, "show"], capture_output=True)
    assert (done.returncode, done.stderr[:8]) == (130, b"Stopped.")
