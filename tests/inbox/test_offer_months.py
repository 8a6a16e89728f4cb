"""The house rule offer-months keeps an unanswered offer open past the close of its month."""

import sqlite3
from contextlib import closing

import msgspec
import pytest

from kingdoms_ledger import Campaign, Refused, installed_rulesets
from tests.support.random_play import NATIONS, RandomPlay

TRADE = 'trade B --give "2 food" --get "1 stone"'
HINT = "With the house rule offer-months at 2"


@pytest.fixture
def two(game):
    game.given("house-rule offer-months 2")


def first(seat):
    return min(seat.requests().requests, key=lambda request: request.number)


def told(result):
    return " ".join(getattr(block, "text", "") for block in result.page())


@pytest.mark.parametrize("rules", installed_rulesets())
def test_an_offer_waits_through_one_close_in_every_game(start, rules):
    game = start(rules)
    game.given(*RandomPlay(game, 1).founding(), "house-rule offer-months 2")
    sender, receiver = map(game.campaign.seat, NATIONS[:2])
    sender.submit(f"treaty {NATIONS[1]} --ally")
    game.given("advance")
    assert first(receiver).can == ["agree", "decline"]
    game.given("advance")
    assert first(receiver).expired


@pytest.mark.parametrize("line", [TRADE, f"{TRADE} plus build hub", f"{TRADE} --when-able"])
def test_both_sides_are_told_the_true_last_month(two, dm, a, b, line):
    a.submit(line)
    for seen in first(a), first(b), dm.inbox().offers[0]:
        assert "to agree before month 1 closes." in seen.reason
    dm.next_month(post=False)
    for seat in a, b:
        assert "to agree before the month closes." in seat.report().requests[0].reason
    dm.next_month(post=False)
    assert first(a).reason == "It had no answer by the close of month 1."


def test_a_deal_in_the_next_post_is_carried_out(two, dm, a, b):
    a.submit("B: 2 food for 1 stone?")
    dm.next_month(guesses=True, post=False)
    b.submit("deal")
    assert "B" not in dm.todo().no_orders
    played = dm.next_month(guesses=True, post=False)
    assert "trade" in [entry.verb for entry in played.entries]


def test_agreeing_to_last_months_offer_counts_as_an_order(two, dm, a, b):
    a.submit(TRADE)
    dm.run("advance")
    assert dm.todo().no_orders == ["A", "B"]
    b.agree(1)
    assert dm.todo().no_orders == ["A"]


def test_an_offer_that_was_carried_over_is_judged_afresh(two, dm, a, b):
    a.submit('trade B --give "12 lumber"')
    dm.run("advance")
    dm.run('rule A --set "0 lumber" --why fire')
    b.agree(1)
    assert dm.accept().requests[0].status == "refused"


@pytest.mark.parametrize("close", [lambda dm: dm.run("advance"), lambda dm: dm.next_month()])
def test_the_choice_after_an_offer_waits_for_the_offers_last_month(two, dm, a, b, close):
    a.submit(f"{TRADE} else build hub")
    assert "before month 1 closes" in first(b).reason
    close(dm)
    assert first(b).can == ["agree", "decline"]
    with pytest.raises(Refused, match="1 order waits"):
        dm.run("advance")
    dm.next_month()
    assert first(a).order == "build A hub"


def test_an_offer_that_is_a_second_choice_waits_only_if_the_first_fails(two, dm, a, b):
    a.submit(f"build hub else {TRADE}")
    with pytest.raises(Refused, match="1 order waits"):
        dm.run("advance")
    dm.run('rule A --set "0 lumber" --why fire')
    dm.next_month()
    assert first(b).can == ["agree", "decline"]


def test_a_long_advance_is_held_by_a_choice_that_falls_due_within_it(two, dm, a):
    a.submit(f"{TRADE} else build hub")
    with pytest.raises(Refused, match="1 order waits"):
        dm.run("advance --months 2")


def test_a_long_advance_ends_each_offer_in_its_own_month_and_so_does_its_redo(game, dm, a):
    game.given("house-rule offer-months 3")
    a.submit(TRADE)
    dm.run("advance --months 2")
    a.submit('trade B --give "3 food"')
    dm.run("advance --months 2")
    after = a.requests()
    assert first(a).reason == "It had no answer by the close of month 2."
    assert [each.number for each in dm.inbox().offers] == [2]
    dm.undo()
    assert [each.number for each in dm.inbox().offers] == [1, 2]
    dm.redo()
    assert a.requests() == after


def test_a_redo_uses_the_rule_as_it_stood_at_the_close(dm, a):
    a.submit(TRADE)
    dm.run("house-rule offer-months 2\nadvance\nhouse-rule offer-months 1")
    dm.undo()
    dm.redo()
    assert first(a).status == "offered"


def test_a_correction_ends_no_offer_and_the_next_close_follows_the_corrected_rule(two, dm, a):
    a.submit(TRADE)
    dm.run("advance")
    dm.overturn(5, "house-rule offer-months 3", why="longer")
    assert "before month 2 closes" in first(a).reason
    dm.overturn(5, why="never agreed")
    assert "before the month closes" in first(a).reason
    dm.run("advance")
    assert first(a).expired


def test_by_default_a_close_ends_an_offer_from_a_month_that_was_undone(dm, a):
    dm.run("advance")
    a.submit(TRADE)
    dm.undo()
    dm.run("advance")
    assert first(a).expired


def test_a_player_who_asks_for_time_is_told_how_long_offers_last(two, a):
    (message,) = a.submit("B: 2 food for 1 stone. Good until tomorrow.").requests
    assert "An offer stays open for 2 months" in message.reason


@pytest.mark.parametrize("dry_run", [True, False])
@pytest.mark.parametrize("close", ["advance", "next-month"])
def test_only_the_dm_gets_one_hint_and_json_omits_it(dm, a, close, dry_run):
    a.submit(f'{TRADE}\ntrade B --give "3 food"')
    done = dm.run(close, dry_run=dry_run) if close == "advance" else dm.next_month(dry_run=dry_run)
    assert told(done).count(HINT) == 1
    assert "2 offers expire" in told(done)
    assert b"offer-months" not in msgspec.json.encode([done, a.report(), a.requests()])


def test_there_is_no_hint_without_an_expiry_or_once_the_dm_has_chosen(dm, a):
    assert HINT not in told(dm.run("advance"))
    a.submit(TRADE)
    assert HINT not in told(dm.run("house-rule offer-months 1\nadvance"))


def test_the_house_rule_needs_a_release_that_knows_it(tmp_path):
    with Campaign.create(tmp_path / "t.ledger", "T") as campaign:
        campaign.record("house-rule offer-months 2")
    with closing(sqlite3.connect(tmp_path / "t.ledger")) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (3,)


def test_the_close_warns_of_an_npcs_offer_only_in_its_last_month(two, dm, a):
    dm.run("npc B")
    a.submit(TRADE)
    warned = ["ends with no answer from B" in told(dm.run("advance")) for _ in range(2)]
    assert warned == [False, True]


def test_a_deal_that_was_left_waiting_still_finds_the_offer_that_the_dm_confirmed(two, dm, a, b):
    a.submit("B: 2 food for 1 stone?")
    b.submit("deal")
    dm.accept(1, guesses=True)
    dm.next_month(anyway=True)
    assert [each.guess for each in dm.inbox().requests] == [["agree 3"]]
    assert [entry.verb for entry in dm.accept(guesses=True).entries] == ["trade"]
