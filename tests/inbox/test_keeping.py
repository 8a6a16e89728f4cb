"""Requests are sealed, copied and checked like entries."""

import json
from pathlib import Path

import pytest

from kingdoms_ledger import Campaign, LedgerError, Refused
from kingdoms_ledger.ledger.replay import aggregates
from kingdoms_ledger.ledger.safety import export
from tests.durability.ledgers import query, sql
from tests.inbox.support import OFFER, send


@pytest.fixture
def busy(dm, a, b, monkeypatch):
    """Six rows of requests, the last after every entry."""
    monkeypatch.setattr(aggregates, "SNAPSHOT_BYTES", 100)
    a.submit(f"build hub\n{OFFER}\nis the “river” frozen?")
    b.agree(2)
    dm.accept()
    dm.undo()
    dm.accept()
    send(b, "what news?")
    return dm


def formats(campaign, name):
    campaign.export(name)
    header = json.loads(Path(name).read_text().partition("\n")[0])
    return query("PRAGMA user_version")[0][0], header["version"]


def test_the_format_rises_only_with_the_first_request(dm, a):
    before = Path("campaign.ledger").read_bytes()
    dm.inbox(), dm.accept(), a.requests()
    assert Path("campaign.ledger").read_bytes() == before
    assert formats(dm, "before.jsonl") == (1, 1)
    send(a, "hello")
    assert formats(dm, "after.jsonl") == (2, 2)


@pytest.mark.parametrize("order", ['treaty A B --give "1 food"', "define good horses"])
def test_a_ledger_that_1_0_would_misplay_says_so_in_its_format(dm, order, monkeypatch):
    dm.run("advance\nadvance")
    assert query("PRAGMA user_version") == [(1,)]
    dm.record(order)
    dm.record("note later")
    assert query("PRAGMA user_version") == [(2,)]
    dm.export("all.jsonl")
    monkeypatch.setattr(export, "_BATCH", 1)
    Campaign.import_from("all.jsonl", "new.ledger").close()
    assert query("PRAGMA user_version", "new.ledger") == [(2,)]


def test_a_backup_and_an_export_hold_every_request_under_the_same_seal(busy):
    busy.backup("copy.ledger")
    busy.export("all.jsonl")
    for copy in Campaign.open("copy.ledger"), Campaign.import_from("all.jsonl", "new.ledger"):
        with copy:
            assert copy.verify().seal == busy.seal().seal
            assert copy.seat("A").requests() == busy.seat("A").requests()
            assert copy.inbox() == busy.inbox()
    assert query("PRAGMA user_version", "new.ledger") == [(2,)]


def test_snapshots_of_the_inbox_are_only_a_cache(game, busy):
    theirs = "FROM stored_snapshots WHERE originator_id = 'requests'"
    before = busy.inbox()
    assert query(f"SELECT * {theirs}")
    sql(f"DELETE {theirs}")
    assert busy.inbox() == before
    busy.verify(rebuild=True)
    assert query(f"SELECT * {theirs}")
    assert busy.inbox() == before


@pytest.mark.parametrize("row", range(1, 6))
@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM stored_events",
        """UPDATE stored_events SET state = CAST(replace(state, '"at":1', '"at":2') AS BLOB)""",
    ],
    ids=["removed", "backdated"],
)
def test_tampering_with_a_request_shows(busy, damage, row):
    sql(f"{damage} WHERE originator_id = 'requests' AND originator_version = {row}")
    with pytest.raises(LedgerError, match="requests"):
        busy.verify()


def test_a_seal_proves_that_a_request_was_sent(busy):
    seal = busy.seal().seal
    busy.backup("copy.ledger")
    busy.record("advance")
    busy.verify(seal=seal)
    for table in ("stored_events", "stored_snapshots"):
        last = "originator_id = 'requests' AND originator_version = 6"
        sql(f"DELETE FROM {table} WHERE {last}", "copy.ledger")
    with Campaign.open("copy.ledger") as copy, pytest.raises((Refused, LedgerError), match="seal"):
        copy.verify(seal=seal)


def test_an_export_that_lacks_any_one_row_of_requests_is_refused(busy):
    busy.export("all.jsonl")
    lines = Path("all.jsonl").read_text().splitlines(keepends=True)
    theirs = [line for line in lines if line.startswith('{"type":"requests"')]
    assert len(theirs) == 6
    for lost in theirs:
        Path("cut.jsonl").write_text("".join(line for line in lines if line != lost))
        with pytest.raises(LedgerError, match=r"(?i)line \d+"):
            Campaign.import_from("cut.jsonl", "new.ledger")
