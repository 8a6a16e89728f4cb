"""Accepting, advancing, backing up and posting as one command."""

import shutil
import threading
from pathlib import Path

import pytest
from freezegun import freeze_time

from kingdoms_ledger import Campaign, Refused, render
from kingdoms_ledger.ledger.recording import accepting
from tests.support.cli import kingdoms
from tests.support.game import guesses_in

BACKUPS = Path("campaign.ledger.backups")
WORDS = "Please put up a hub for us"


@pytest.fixture
def realm(realm):
    return realm.given('rule A --gain "90 lumber, 90 stone, 90 metal" --why rich')


def statuses(realm, nation="A"):
    return [request.status for request in realm.campaign.seat(nation).requests().requests]


def test_the_digest_comes_first_and_a_refused_request_hides_no_entry(realm):
    realm.given("found Bare --biome forest --government monarchy", "advance")
    realm.campaign.seat("Bare").submit("build mine")
    played = realm.campaign.next_month()
    assert [entry.verb for entry in played.entries] == ["close", "open"]
    assert [request.status for request in played.requests] == ["refused"]
    assert played.headlines[0].nation == "Bare"
    assert render(played).startswith("Headlines")


def test_a_guess_keeps_the_month_open_until_a_person_confirms_it(realm):
    realm.campaign.seat("A").submit(f"build housing\n{WORDS}\nHow is the weather?")
    seal = realm.campaign.seal()
    said = kingdoms("next-month", code=1).err
    assert "2, from A: build A hub" in said
    assert "--guesses" in said
    assert realm.campaign.seal() == seal
    assert kingdoms("next-month --guesses --json").json["month"] == 1
    assert statuses(realm) == ["recorded", "answered", "waiting", "recorded"]
    realm.campaign.undo()
    assert statuses(realm)[:3] == ["waiting"] * 3


def test_anyway_leaves_a_guess_for_the_next_month(realm):
    realm.campaign.seat("A").submit(WORDS)
    assert realm.campaign.next_month(anyway=True).requests[0].guess == ["build A hub"]
    assert statuses(realm) == ["waiting"]


def test_only_the_guesses_that_were_shown_are_confirmed(realm):
    realm.campaign.seat("A").submit(WORDS)
    shown = guesses_in(realm.campaign)
    realm.campaign.seat("A").submit("Please put up some housing too")
    with pytest.raises(Refused) as raised:
        realm.campaign.next_month(guesses=shown)
    assert raised.value.facts["requests"] == [2]
    realm.campaign.next_month(guesses=shown, anyway=True)
    assert statuses(realm) == ["answered", "waiting", "recorded"]


def test_a_request_that_arrives_meanwhile_is_the_next_months(realm, monkeypatch):
    accept = accepting.accept

    def send():
        with Campaign.open(realm.path) as other:
            other.seat("A").submit(WORDS)

    def accept_while_one_arrives(*given, **options):
        sender.start()
        sender.join(0.3)
        return accept(*given, **options)

    sender = threading.Thread(target=send)
    monkeypatch.setattr(accepting, "accept", accept_while_one_arrives)
    assert realm.campaign.next_month().month == 1
    sender.join()
    (request,) = realm.campaign.seat("A").requests().requests
    assert (request.month, request.status) == (1, "waiting")


def test_only_its_own_older_backups_are_thinned_out(realm):
    with freeze_time("2027-01-30") as clock:
        first = Path(realm.campaign.next_month().backup)
        others = ["mine.ledger", "0002-month-2-on-2027-01-30-00000000.ledger", f"{first.name}.bak"]
        for name in others:
            shutil.copy(first, BACKUPS / name)
        for _ in range(10):
            clock.tick(86_400)
            last = realm.campaign.next_month().backup
    kept = {path.name for path in BACKUPS.iterdir()}
    assert kept > set(others)
    assert sorted(int(name[:4]) for name in kept - set(others)) == [1, 3, *range(5, 12)]
    with Campaign.open(last) as backup:
        assert backup.verify().seal == realm.campaign.seal().seal


def test_a_failed_backup_exits_with_1_and_leaves_the_month(realm):
    BACKUPS.write_text("in the way")
    ran = kingdoms("next-month --json", code=1)
    assert "The backup failed" in ran.err
    assert ran.json["month"] == realm.campaign.overview().month == 1


def test_a_dry_run_records_and_copies_nothing(realm):
    assert "It would be month 1." in kingdoms("next-month --dry-run").out
    assert (realm.campaign.overview().month, BACKUPS.exists()) == (0, False)
