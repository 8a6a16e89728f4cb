"""The launcher opens the right ledger's desk, whatever its folder and its file are called."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from kingdoms_cli import launcher
from kingdoms_ledger import LedgerError
from tests.support.cli import kingdoms

AWKWARD = "-北京 it's $(touch x) `y` 100% & co!"


@pytest.mark.skipif(sys.platform == "win32", reason="It runs a shell script.")
@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_a_script_passes_its_ledger_whole_after_the_folder_has_moved(monkeypatch, system):
    echo = "import json, os, sys; print(json.dumps([os.path.abspath(sys.argv[2]), *sys.argv[3:]]))"
    monkeypatch.setattr(launcher, "PROGRAM", (sys.executable, "-c", echo))
    Path("old").mkdir()
    file = launcher.write_launcher(
        Path("old", f'{AWKWARD}".ledger'), ["--port", "9"], system=system
    )
    moved = Path("old").rename(AWKWARD).absolute()
    ran = subprocess.run([moved / file.name], capture_output=True, check=True, input=b"")
    assert json.loads(ran.stdout) == [str(moved / f'{AWKWARD}".ledger'), "desk", "--port", "9"]


def test_a_batch_file_quotes_its_paths_and_doubles_percent_signs(monkeypatch):
    monkeypatch.setattr(launcher, "PROGRAM", (r"C:\Zoë & 5%\python.exe", "-m", "kingdoms_cli"))
    file = launcher.write_launcher(Path("北京 100%.ledger"), system="win32")
    line = r'"C:\Zoë & 5%%\python.exe" -m kingdoms_cli -l "%~dp0北京 100%%.ledger" desk'
    assert file.name == "Open 北京 100%.cmd"
    assert f"chcp 65001 >nul\r\n{line}\r\n".encode() in file.read_bytes()


def test_the_command_replaces_only_a_launcher(start):
    assert "no ledger" in kingdoms("desk --launcher", code=None).err
    start()
    file = Path(kingdoms("desk --launcher --dry-run --json").json["file"])
    assert not file.exists()
    kingdoms("desk --launcher")
    assert "double-click" in kingdoms("desk --launcher --port 9001").out
    assert "--port 9001" in file.read_text()
    file.write_text("My own notes")
    with pytest.raises(LedgerError, match="not a launcher"):
        launcher.write_launcher(Path("campaign.ledger"))
