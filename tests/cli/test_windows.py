"""The installed command, as Windows starts it. `make test-windows` runs these under Wine."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from kingdoms_cli.launcher import write_launcher
from tests.desk.running import desk_started_by, fetch
from tests.support.cli import kingdoms

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="These need Windows or Wine.")

INSTALLED = Path(sysconfig.get_path("scripts"), "kingdoms.exe")


def typed(line):
    """Give cmd.exe a line that starts with the word kingdoms, and return what it printed."""
    line = f'"{INSTALLED}"{line.strip().removeprefix("kingdoms")}'
    return subprocess.run(line, shell=True, capture_output=True, check=True).stdout.decode()


def test_output_that_is_sent_to_a_file_is_utf8(realm):
    realm.given("found 北京 --biome forest --government monarchy")
    typed("kingdoms show 北京 > sheet.txt")
    assert Path("sheet.txt").read_text("utf-8") == kingdoms("show 北京").out


def test_what_the_demo_suggests_can_be_typed_though_its_file_has_a_space():
    said = typed('kingdoms -l "my game.ledger" demo --rules blank')
    assert typed(said.partition("Try:")[2].splitlines()[1])


def test_a_report_that_another_program_has_open_is_kept_and_the_cause_is_named(realm):
    sheet = Path("sheet.csv")
    sheet.write_text("yesterday")
    with sheet.open():
        refused = kingdoms("history A --format csv -o sheet.csv", code=1)
    assert "If another program has it open, close it there" in refused.err
    assert (sheet.read_text(), list(Path().glob("*.partial"))) == ("yesterday", [])


@pytest.mark.parametrize("reads_codes", [True, False])
def test_only_a_console_that_reads_colour_codes_is_sent_any(realm, monkeypatch, reads_codes):
    """The console is a real one. Mode 7 reads the codes, and the classic mode 3 prints them."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("TERM", raising=False)
    script = f"""
import ctypes, pathlib
from kingdoms_cli import main, output
system = ctypes.windll.kernel32
assert system.SetConsoleMode(system.GetStdHandle(-11), {7 if reads_codes else 3})
output.write = lambda text, *_: pathlib.Path("sent").write_text(text, "utf-8")
main.main()
"""
    command = [sys.executable, "-c", script, "show", "A"]
    subprocess.run(command, creationflags=subprocess.CREATE_NO_WINDOW, check=True)
    assert ("\x1b[" in Path("sent").read_text("utf-8")) == reads_codes


def test_the_launcher_opens_the_desk_after_its_folder_has_moved():
    Path("old").mkdir()
    # Wine 8's cmd.exe ignores chcp when it reads a batch file, so the name inside must be ASCII.
    ledger = Path("old", "Ann's 100% game.ledger")
    kingdoms(["-l", ledger, "init", "Far Shore"])
    written = write_launcher(ledger, ["--no-browser", "--port", "0", "--site-port", "0"])
    launcher = Path("old").rename("Mes jeux d'été 北京").absolute() / written.name
    with desk_started_by(f'cmd.exe /c ""{launcher}""') as desk:
        assert "Far Shore" in fetch(f"{desk.link}setup")[1]
    assert "The desk has stopped." in desk.said
