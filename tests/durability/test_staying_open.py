"""One Campaign inside a long-lived program, among other threads and processes."""

import os
import random
import shutil
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath
from threading import Event, Thread

import pytest

from kingdoms_ledger import Campaign, LedgerError
from kingdoms_ledger.ledger.store import connection
from tests.durability.ledgers import LEDGER, contents, sql

STORE = (
    "kingdoms_ledger.ledger.store",
    "kingdoms_ledger.ledger.open_ledger",
    "eventsourcing",
    "contextlib",
)
posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot replace an open file")


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(connection, "_TRY_SECONDS", 0.005)
    monkeypatch.setattr(connection, "LOCK_SECONDS", 20)


@pytest.fixture
def campaign(ledger):
    with Campaign.open(ledger) as campaign:
        yield campaign


def file_is_free(how="EXCLUSIVE"):
    with closing(sqlite3.connect(LEDGER, timeout=0)) as other, suppress(sqlite3.OperationalError):
        other.execute(f"BEGIN {how}")
        return True
    return False


def in_another_thread(work):
    results = []
    thread = Thread(target=lambda: results.append(work()), daemon=True)
    thread.start()
    thread.join(20)
    assert results, "it failed, or is blocked"
    return results[0]


def last_orders(campaign, count=1):
    return [entry.order for entry in campaign.log().entries[-count:]]


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN"])
def test_threads_wait_their_turn_while_another_program_holds_the_file(campaign, hold):
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(LEDGER)) as other:
        other.execute(hold).execute("SELECT * FROM stored_events").fetchall()
        notes = [threads.submit(campaign.record, f"note n{n}") for n in range(3)]
        time.sleep(0.1)  # many times SQLite's own wait
        assert not any(note.done() for note in notes)
    assert sorted(note.result().entries[0].number for note in notes) == [17, 18, 19]
    assert campaign.verify().entries == 19


def interrupted(work, step):
    """Raise KeyboardInterrupt at that step of the store's work. Returns how many were taken.

    As in Python itself, it can come as a function starts, or once a call into C returns.
    """
    steps = 0

    def watch(frame, event, argument):
        nonlocal steps
        if event in ("call", "c_return") and frame.f_globals.get("__name__", "").startswith(STORE):
            steps += 1
            if steps == step:
                raise KeyboardInterrupt

    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return steps


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_after_ctrl_c_at_any_moment_the_next_call_works_and_nothing_is_half_recorded(start):
    campaign = start().campaign

    def pair():
        campaign.run("note first\nnote second")

    pair()
    steps = interrupted(pair, step=0)
    kept = []  # as a host's log may keep them, with every frame that they refer to
    # The commit comes last.
    for step in [*random.Random(1).sample(range(1, steps), 30), *range(steps - 90, steps, 2)]:
        try:
            interrupted(pair, step)
        except KeyboardInterrupt as interrupt:
            kept.append(interrupt)
        assert file_is_free()
        in_another_thread(pair)
    assert len(kept) > 60
    count = campaign.verify().entries - 1
    assert last_orders(campaign, count) == ["note first", "note second"] * (count // 2)


@posix
@pytest.mark.parametrize("restore", [os.replace, shutil.copyfile])
def test_it_follows_a_backup_that_is_restored_under_it(campaign, restore):
    backup = campaign.backup("old.ledger")
    campaign.record("note lost")
    restore("old.ledger", LEDGER)
    assert campaign.verify().seal == backup.seal
    assert campaign.record("note kept").entries[0].number == 17
    assert contents()[0][-1]["order"] == "note kept"


def test_it_sees_a_file_that_was_copied_over_and_played_to_the_same_length(campaign):
    shutil.copyfile(LEDGER, "old.ledger")
    campaign.record("note lost")
    assert last_orders(campaign) == ["note lost"]
    with Campaign.open("old.ledger") as old:
        old.record("note kept")
    shutil.copyfile("old.ledger", LEDGER)
    campaign.record("note next")
    assert [entry["order"] for entry in contents()[0][-2:]] == ["note kept", "note next"]


@posix
@pytest.mark.parametrize("restore", [os.replace, shutil.copyfile])
def test_another_campaign_in_its_place_is_played_by_its_own_rules_and_dice(campaign, restore):
    Campaign.create("other.ledger", "Other", rules="tribes").close()
    restore("other.ledger", LEDGER)
    campaign.record("roll 20d20")
    assert campaign.overview().name == "Other"
    assert len(contents()[0]) == 2


@posix
def test_a_file_replaced_during_a_command_is_said_to_be_and_takes_nothing(campaign):
    def ask(purpose, sides):
        Path("old.ledger").replace(LEDGER)

    campaign.backup("old.ledger")
    before = contents()
    with pytest.raises(LedgerError, match="was replaced"):
        campaign.record("roll d6", ask=ask)
    assert contents() == before


@posix
def test_a_file_that_is_away_is_missed_and_found_again_from_any_folder(campaign, monkeypatch):
    home, seal = LEDGER.absolute(), campaign.seal()
    home.rename("away")
    with pytest.raises(LedgerError, match="no ledger at campaign"):
        campaign.record("note lost")
    Path("away").rename(home)
    monkeypatch.chdir("..")
    assert campaign.seal() == seal


def test_a_long_correction_lands_though_another_writes_whenever_it_can(ledger):
    notes, readings = [], []

    def meanwhile(doing, done, total):
        if file_is_free("IMMEDIATE"):
            notes.append(other.record("note meanwhile").entries[0].number)
            assert len(notes) < 50, "the correction is starved"
        else:
            readings.append(in_another_thread(campaign.seal) == other.seal())

    with Campaign.open(ledger) as other, Campaign.open(ledger, progress=meanwhile) as campaign:
        campaign.overturn(5, 'rule Avalon --gain "20 coal"', why="twenty")
        assert notes
        assert set(readings) == {True}
        assert campaign.sheet("Avalon").stock["coal"] == 20
        assert [e.number for e in campaign.log(verb="note").entries][-len(notes) :] == notes
        assert other.verify().entries == notes[-1] + 1


def test_nothing_is_held_while_a_person_is_asked_even_on_a_second_try(campaign):
    asked = []

    def ask(purpose, sides):
        asked.append(purpose)
        assert file_is_free()
        if len(asked) == 1:  # the second try then needs dice that the first did not
            founding = "found Late --biome desert --government monarchy"
            in_another_thread(lambda: campaign.record(founding))

    campaign.record("advance", ask=ask)
    assert any("Late" in purpose for purpose in asked)
    assert campaign.verify().entries == 19


def test_twenty_threads_and_another_connection_all_get_their_turns(campaign):
    finished = Event()

    def player(number):
        campaign.record(f"note p{number}")
        while not finished.is_set():
            campaign.sheet("Avalon")

    with ThreadPoolExecutor(20) as threads, Campaign.open(LEDGER) as dm:
        players = [threads.submit(player, number) for number in range(20)]
        try:
            dm.record("advance")
        finally:
            finished.set()
    assert [each.exception() for each in players] == [None] * 20
    assert campaign.verify().entries == 16 + 20 + 2


@pytest.mark.parametrize(
    "call", ["seal", "verify", "overview", "undo", "record advance", "backup b", "export e"]
)
def test_a_closed_campaign_says_so(campaign, call):
    campaign.close()
    method, *arguments = call.split()
    with pytest.raises(LedgerError, match="has been closed"):
        getattr(campaign, method)(*arguments)


def test_a_campaign_closed_during_a_command_records_nothing(campaign):
    before = contents()
    with pytest.raises(LedgerError, match="has been closed"):
        campaign.record("roll d6", ask=lambda *die: campaign.close())
    assert contents() == before


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\games\our #1.ledger", "file:////nas/games/our%20%231.ledger?mode=rw"),
        (r"C:\games\a.ledger", "file:///C:/games/a.ledger?mode=rw"),
    ],
)
def test_a_windows_path_names_no_server_in_its_uri(path, uri):
    assert connection.uri(PureWindowsPath(path), "mode=rw") == uri


@posix
def test_sqlite_opens_a_path_in_the_form_of_a_network_path(ledger):
    assert contents(f"/{ledger.absolute()}") == contents()


def test_an_unknown_fault_is_quoted_and_not_called_damage(campaign):
    sql("CREATE TRIGGER odd BEFORE INSERT ON stored_events BEGIN SELECT unheard_of(); END")
    with pytest.raises(LedgerError, match="SQLite says: no such function") as refusal:
        campaign.record("note one")
    assert "damage" not in str(refusal.value)
