import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from kingdoms_ledger import Campaign, LedgerError
from kingdoms_ledger.ledger.store import connection
from tests.durability.ledgers import LEDGER, contents
from tests.durability.racer import race
from tests.support.cli import kingdoms

RICH = 'found A --biome forest --government monarchy --stock "100 lumber, 90 food"'


def test_eight_writers_lose_nothing_and_spend_nothing_twice_while_readers_see_no_half(start):
    game = start().given(RICH, 'rule A --gain "500 coal" --why start')
    # Half of this file would show as coal and stone that do not add up to 500.
    Path("swap.txt").write_text('rule A --lose "1 coal" --why x\nrule A --gain "1 stone" --why x')
    spend = 'rule A --lose "10 lumber" --why tribute --json'
    turns = [
        [c for turn in range(4) for c in (f"note {writer}.{turn} --json", spend, "run swap.txt")]
        for writer in range(8)
    ]
    looks = ["show A --json"] * 40
    copies = [c for n in range(4) for c in (f"backup {n}.ledger", f"export {n}.jsonl", "verify")]

    *writers, seen, copied = race(*turns, looks, copies)

    ran = [each for writer in writers for each in writer]
    notes, spends, swaps = ran[0::3], ran[1::3], ran[2::3]
    assert {each.code for each in notes + swaps + seen + copied} == {0}
    recorded = {entry["number"]: entry["order"] for entry in contents()[0]}
    acknowledged = [each.json["entries"][0] for each in notes + spends if each.code == 0]
    assert len({entry["number"] for entry in acknowledged}) == 32 + 10
    assert all(recorded[entry["number"]] == entry["order"] for entry in acknowledged)
    assert len(recorded) == 3 + 32 + 10 + 64
    assert all("lumber" in each.err for each in spends if each.code)
    stock = game.sheet("A")["stock"]
    assert (stock["lumber"], stock["coal"], stock["stone"]) == (0, 468, 32)

    stocks = [each.json["stock"] for each in seen]
    for n in range(4):
        kingdoms(f"-l from-{n}.ledger import {n}.jsonl")
        stocks += [contents(name)[1][0]["stock"] for name in (f"{n}.ledger", f"from-{n}.ledger")]
    assert {stock["coal"] + stock["stone"] for stock in stocks} == {500}


def test_eight_players_lose_and_double_nothing_while_two_dms_accept_and_advance(start):
    nations = [f"N{n}" for n in range(8)]
    founding = '--biome forest --government monarchy --stock "900 food, 900 water, 30 lumber"'
    game = start().given("house-rule events off", *(f"found {n} {founding}" for n in nations))
    orders = ["build crop-farm --free", "build hub", "build fortress", "build mine --free"]
    players = [
        [f"as {n} submit '{order} --why {n}.{turn}' --json" for turn, order in enumerate(orders)]
        for n in nations
    ]
    day = ["accept --all --json", "advance --anyway"]

    *sent, first, second = race(*players, day * 4, day[:1] * 8)

    assert {each.code for script in (*sent, first, second) for each in script} == {0}
    numbers = [each.json["requests"][0]["number"] for script in sent for each in script]
    assert sorted(numbers) == list(range(1, 33))
    answers = [*first[::2], *second, kingdoms(day[0])]
    settled = [request for each in answers for request in each.json["requests"]]
    assert sorted(request["number"] for request in settled) == sorted(numbers)
    entries, _, requests = contents()
    built = {entry["why"]: entry["number"] for entry in entries if entry["verb"] == "build"}
    assert sum(entry["verb"] == "build" for entry in entries) == len(built) == 24
    assert {text.split()[-1]: entry for _, text, _, entry in requests if entry} == built
    assert game.campaign.overview().month == 4


def test_of_rivals_for_one_name_or_one_month_exactly_one_wins():
    with Campaign.create("shared.ledger", "T"):
        pass
    scripts = [
        [f"init Rival-{n}", "-l shared.ledger advance --from 0", "-l shared.ledger backup copy"]
        for n in range(3)
    ]
    inits, advances, backups = zip(*race(*scripts), strict=True)

    for rivals, refusal in (inits, "exists"), (advances, "not month 0"), (backups, "exists"):
        assert sorted(each.code for each in rivals) == [0, 1, 1]
        assert all(refusal in each.err for each in rivals if each.code)
    winner = [each.code for each in inits].index(0)
    assert kingdoms("show --json").json["name"] == f"Rival-{winner}"


def test_a_writer_that_is_overtaken_while_deciding_is_judged_again(start):
    game = start().given(RICH)

    def interrupt(purpose, sides):
        with Campaign.open(game.path) as other:
            other.record("note first")
        return 4

    assert game.campaign.record("roll d6", ask=interrupt).entries[0].number == 4
    assert [entry["order"] for entry in contents()[0][2:]] == [
        "note first",
        "roll d6 --dice roll=4",
    ]


def test_threads_may_share_one_campaign(start):
    game = start()
    threads = [
        threading.Thread(target=lambda: [game.campaign.record("roll d6") for _ in range(5)])
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert game.campaign.verify().entries == 21


def test_a_commit_that_a_stuck_reader_blocks_is_refused_and_leaves_no_lock(start, monkeypatch):
    game = start()
    monkeypatch.setattr(connection, "LOCK_SECONDS", 0)
    with closing(sqlite3.connect(game.path)) as browser:
        browser.execute("BEGIN")
        browser.execute("SELECT * FROM stored_events").fetchall()
        with pytest.raises(LedgerError, match="locked by another program"):
            game.campaign.record("note blocked")
    assert kingdoms("note free --json").json["entries"][0]["number"] == 2
    assert game.when("note again")["number"] == 3


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_ends_the_wait_for_a_lock(ledger):
    before = contents()
    waiter = (
        "import signal; from kingdoms_cli.main import main; import kingdoms_cli.root;"
        "signal.signal(signal.SIGALRM, signal.default_int_handler);"
        "signal.setitimer(signal.ITIMER_REAL, 0.3); main()"
    )
    with closing(sqlite3.connect(LEDGER)) as browser:
        browser.execute("BEGIN EXCLUSIVE")
        done = subprocess.run(
            [sys.executable, "-c", waiter, "advance"],
            capture_output=True,
            timeout=connection.LOCK_SECONDS - 5,
        )
    assert (done.returncode, contents()) == (128 + signal.SIGINT, before)
