"""Help, completion, colour and progress."""

import os
import shutil
import subprocess
import sys

import pytest

from kingdoms_cli import output
from kingdoms_ledger import verbs_of
from kingdoms_ledger.core.basics.command_line import quote
from kingdoms_ledger.core.language.quoting import split_words
from tests.support.cli import COMMAND, kingdoms, spawn


def test_help_lists_the_verbs_of_the_open_campaign(start):
    assert "occupy" in kingdoms("--help").out
    start("civilization", ["market"])
    listed = kingdoms("--help").out
    assert all(f"\n  {verb.name} " in listed for verb in verbs_of("civilization", ["market"]))
    assert "\n  occupy " not in listed


def test_help_is_a_word_too():
    assert kingdoms("help").out == kingdoms("help help").out == kingdoms("--help").out
    assert kingdoms("help build").out == kingdoms("build --help").out


def test_a_verbs_help_leads_with_an_example():
    assert kingdoms("build --help").out.startswith("Example: kingdoms build ")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ove", ["overturn"]),
        ("show z", ["Zembla"]),
        ("build Ze", ["Zembla"]),
        ("build A med", ["medical-center"]),
        ("found X --biome t", ["tundra"]),
        ("build A hub --fr", ["--free"]),
        ("-l missing.ledger show z", []),
    ],
)
def test_completion_knows_the_commands_and_the_campaigns_names(realm, typed, offered):
    asking = {
        "_KINGDOMS_COMPLETE": "bash_complete",
        "COMP_WORDS": f"kingdoms {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    lines = spawn([], env=os.environ | asking).out.split()
    assert [line.partition(",")[2] for line in lines] == offered


@pytest.mark.parametrize("opening", ["", '"', "'"])
def test_a_completed_name_is_one_word_to_bash(start, opening):
    name = "Salt & Iron's $HOME!!"
    start().campaign.record(["found", name, "--biome=forest", "--government=monarchy"])
    asking = {
        "_KINGDOMS_COMPLETE": "bash_complete",
        "COMP_WORDS": f"kingdoms\nshow\n{opening}Salt",
        "COMP_CWORD": "2",
    }
    offered = spawn([], env=os.environ | asking).out.strip().partition(",")[2]
    typed = opening + offered.replace("\\\\", "\\") + opening
    assert echoed_by_bash(typed) == name


@pytest.mark.parametrize("word", ["Waaagh!!", "a!b $x `y`", "!", "Hi! you", "!-1 \\!", 'a!"b'])
def test_a_quoted_word_reads_the_same_in_a_file_and_in_bash(word):
    assert split_words(quote(word)) == [word]
    assert echoed_by_bash(quote(word)) == word


def echoed_by_bash(typed):
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    script = f"set -H -o history\ntrue earlier\nprintf '%s|' {typed}\n"
    done = subprocess.run(["bash", "--norc"], input=script, capture_output=True, text=True)
    return done.stdout.removesuffix("|")


def on_a_terminal(*words, **variables):
    import pty

    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    subprocess.run([*COMMAND, *words], stdout=theirs, env=environment, check=True, timeout=60)
    said = os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
    return said


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_is_for_a_terminal_without_no_color(realm):
    assert b"\x1b[" in on_a_terminal("show", "A")
    assert b"\x1b[" not in on_a_terminal("show", "A", NO_COLOR="1")
    assert "\x1b[" not in spawn("show A").out


@pytest.mark.parametrize("terminal", [True, False])
def test_a_progress_bar_is_drawn_on_a_terminal_only(monkeypatch, capsys, terminal):
    monkeypatch.setattr(output.ProgressBar, "_PATIENCE", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    bar = output.ProgressBar()
    for done in range(1, 4):
        bar("Replaying", done, 3)
    assert ("Replaying" in capsys.readouterr().err) == terminal
