"""Going back to a backup."""

import html
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kingdoms_ledger import Campaign, KingdomsError, LedgerError, render
from kingdoms_ledger.ledger.safety.losses import LOST
from tests.desk.running import fetch
from tests.durability.ledgers import LEDGER, contents, folder, sql
from tests.support.cli import kingdoms
from tests.web.server import served

BACKUP, ASIDE = Path("before.ledger"), Path("campaign-before-restore-1.ledger")
JOURNAL = Path("campaign.ledger-journal")


@pytest.fixture
def realm(realm):
    """It was backed up in month 0 with one request waiting. Two more were sent in month 1."""
    realm.campaign.seat("A").submit("How is the weather?")
    realm.campaign.backup(BACKUP)
    realm.given("advance", "found Late --biome forest --government monarchy")
    realm.campaign.seat("A").submit("build hub")
    realm.campaign.seat("Late").submit("build mine")
    return realm


def test_both_sides_learn_what_was_lost_and_nothing_is_deleted(realm):
    before, backup = contents(), BACKUP.read_bytes()
    lost = kingdoms("restore before.ledger --json").json["lost_requests"]
    assert [(r["text"], r["told"]) for r in lost] == [("build hub", True), ("build mine", False)]
    assert (contents(ASIDE), BACKUP.read_bytes()) == (before, backup)
    assert LOST in render(realm.campaign.report("A"), width=200)
    assert "hub" not in render(realm.campaign.report("Zembla"))
    assert realm.campaign.next_month().requests[0].text == "How is the weather?"


def test_a_restore_is_taken_back_by_restoring_what_it_kept(realm):
    before = contents()
    realm.campaign.restore(BACKUP)
    assert realm.campaign.restore(ASIDE).lost_requests == []
    assert contents() == before


def test_an_open_campaign_follows_it_and_the_file_is_never_replaced(realm):
    seat, file = realm.campaign.seat("A"), LEDGER.stat().st_ino
    kingdoms("restore before.ledger")
    assert (seat.about().month, LEDGER.stat().st_ino) == (0, file)
    assert seat.submit("build housing").requests[0].number == 3
    realm.campaign.verify()


def test_the_site_follows_it_from_another_process_even_out_of_damage(realm):
    realm.campaign.backup("later.ledger")
    code = realm.campaign.invite("A").code
    with served(LEDGER) as server:
        link = f"{server.url}/{code}/"
        assert "month 1" in fetch(link)[1].lower()
        kingdoms("restore before.ledger")
        assert LOST in html.unescape(fetch(link)[1])
        with LEDGER.open("r+b") as file:
            file.write(bytes(200))
        kingdoms("restore later.ledger")
        assert "month 1" in fetch(link)[1].lower()
    assert server.process.returncode == 0


def test_a_command_that_was_decided_before_it_is_not_recorded_after_it(realm):
    def ask(purpose, sides):
        kingdoms("restore before.ledger")

    with pytest.raises(LedgerError, match="Try again"):
        realm.campaign.record("roll d6", ask=ask)
    assert realm.campaign.verify().entries == 4


def test_a_request_withdrawn_since_does_not_come_back(realm):
    realm.campaign.seat("A").withdraw(1)
    realm.campaign.restore(BACKUP)
    assert realm.campaign.inbox().requests == []


def crash():
    """Leave the ledger half written, beside the journal that would mend it."""
    shutil.copy(LEDGER, "writing")
    with closing(sqlite3.connect("writing", isolation_level=None)) as database:
        database.executescript(
            "PRAGMA cache_size = 1; BEGIN; UPDATE stored_events SET state = zeroblob(9000)"
        )
        shutil.copy("writing", LEDGER)
        shutil.copy("writing-journal", JOURNAL)


def test_after_a_crash_the_journal_is_never_played_into_the_backup(realm):
    before, backup = contents(), BACKUP.read_bytes()
    crash()
    assert len(Campaign.restore_from(BACKUP, LEDGER).lost_requests) == 2
    assert (contents(ASIDE), BACKUP.read_bytes()) == (before, backup)
    assert realm.campaign.verify().entries == 4


@pytest.mark.parametrize("ruin", [LEDGER.unlink, lambda: os.truncate(LEDGER, 0)])
def test_a_journal_without_its_ledger_is_kept_aside(realm, ruin):
    realm.campaign.close()
    crash()
    journal = JOURNAL.read_bytes()
    ruin()
    assert "Ask your players" in kingdoms("restore before.ledger").out
    assert Path(f"{ASIDE}-journal").read_bytes() == journal
    assert contents() == contents(BACKUP)


def overwrite(offset, size):
    with LEDGER.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * size)


@pytest.mark.parametrize(
    "damage",
    [
        lambda: overwrite(0, 100),
        lambda: overwrite(100, 3_000),
        lambda: overwrite(4096, 8192),
        lambda: os.truncate(LEDGER, LEDGER.stat().st_size - 4096),
        lambda: os.truncate(LEDGER, LEDGER.stat().st_size - 100),
        lambda: sql("UPDATE stored_events SET state = 'x' WHERE originator_version = 1"),
    ],
    ids=["header", "schema", "pages", "last page", "last bytes", "first rows"],
)
def test_a_damaged_ledger_is_kept_aside_and_an_open_campaign_recovers(realm, damage):
    damage()
    damaged = LEDGER.read_bytes()
    kingdoms("restore before.ledger")
    assert ASIDE.read_bytes()[100 : len(damaged)] == damaged[100:]
    assert realm.campaign.verify().entries == 4


def test_a_bad_backup_or_a_dry_run_changes_nothing(realm):
    Campaign.create("other.ledger", "Test", seed="other").close()
    realm.campaign.export("export.jsonl")
    sql("DELETE FROM stored_events WHERE originator_version = 3", shutil.copy(BACKUP, "edited"))
    before = folder()
    for name, told in {
        "other.ledger": "another campaign",
        "export.jsonl": "use import",
        "edited": "fails its check",
        "absent": "no such file",
        "campaign.ledger": "the ledger itself",
    }.items():
        with pytest.raises(KingdomsError, match=told):
            realm.campaign.restore(name)
    assert "build hub" in kingdoms("restore before.ledger --dry-run").out
    assert folder() == before
