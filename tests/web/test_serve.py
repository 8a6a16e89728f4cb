"""The `serve` command."""

import logging
import re
import socket
from pathlib import Path

import waitress

from kingdoms_ledger.web.running import _without_links
from tests.support.cli import kingdoms

MAKEFILE = Path(__file__).parents[2] / "Makefile"


def test_without_the_extra_it_says_how_to_install_it(realm, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    assert 'install --force ".[web]"' in kingdoms("serve --port 0", code=1).err


def test_a_port_that_is_taken_or_impossible_is_refused_with_the_cause(realm):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in kingdoms(f"serve --port {taken.getsockname()[1]}", code=1).err
    assert "0 to 65535" in kingdoms("serve --port 70000", code=1).err


def test_a_dry_run_only_tries_the_address(realm):
    tried = kingdoms("serve --port 0 --dry-run --json").json
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+", tried["url"])


def test_waitress_logs_no_link():
    logged = re.findall(r'"([^"]*)%s" % task\.request\.path', _waitress_source())
    assert logged
    for words in logged:
        record = logging.makeLogRecord({"msg": f"{words}/thecode/sheet"})
        _without_links(record)
        assert "thecode" not in record.getMessage()


def _waitress_source():
    return "".join(file.read_text("utf-8") for file in Path(waitress.__file__).parent.glob("*.py"))


def test_make_serve_invites_every_players_nation_of_the_demo():
    invited = re.search(r"for nation in (.*);", MAKEFILE.read_text("utf-8"))[1].split()
    nations = kingdoms("-l demo.ledger demo --json").json["nations"]
    sheets = (kingdoms(f"-l demo.ledger show {name} --json").json for name in nations)
    assert invited == [sheet["name"] for sheet in sheets if not sheet["npc"]]
