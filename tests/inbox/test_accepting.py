"""The DM's answer, the month's close, and taking either back."""

import pytest

from kingdoms_ledger import Refused, render
from tests.inbox.support import OFFER, latest, send, statuses
from tests.support.cli import kingdoms


def test_the_inbox_foretells_accept_and_records_nothing(dm, a, b):
    a.submit("build hub\nbuild hub\nwhat news?")
    seal = dm.seal()
    foretold = [request.would for request in dm.inbox().requests]
    assert dm.accept(dry_run=True).entries[0].order == "build A hub"
    assert dm.seal() == seal
    assert foretold == [request.status for request in dm.accept().requests]
    assert foretold == ["recorded", "refused", "waiting"]


def test_a_refusal_and_the_dms_answer_reach_that_players_report_alone(dm, a, b):
    a.submit("build fortress\nmay we dam the river?")
    dm.accept()
    dm.decline(2, why="It is in flood.")
    dm.record("advance")
    for told in ("needs 20 metal", "It is in flood."):
        assert told in " ".join(render(a.report()).split())
        assert told not in render(b.report(), "json") + render(dm.report(), "json")
    dm.record("advance")
    assert "flood" not in render(a.report())


def test_todo_knows_of_the_inbox(dm, a):
    dm.record("advance")
    send(a, "build hub")
    todo = dm.todo()
    assert (todo.no_orders, todo.requests) == (["B"], 1)
    assert "1 request waits" in render(todo)


def test_todo_does_not_call_the_second_party_to_a_trade_silent(dm):
    dm.run('advance\ntrade A B --give "1 food"')
    assert dm.todo().no_orders == []


def test_when_the_other_side_is_short_each_side_hears_only_its_own_part(dm, a, b):
    send(a, 'trade B --get "5 stone"')
    b.agree(1)
    assert "has 4" in dm.accept().requests[0].reason
    assert latest(a).reason == "The other side could not keep its part."
    assert latest(b).reason.startswith("Your side could not give that much")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("accept 9", "There is no request 9"),
        ("accept 1 4", "Request 4 is already withdrawn"),
        ("accept 1 2", "Request 2 is no order"),
        ("accept 1 3", "which B must agree to"),
        ("accept 2 -- build A fortress", "needs 20 metal"),
        ("accept 2 -- advance", "cannot be read as an advance"),
        ("accept 1 2 -- note both", "goes with one request"),
        ("accept", "numbers or --all"),
        ("decline 4 --why no", "already withdrawn"),
        ("advance", "build hub"),
    ],
)
def test_a_slip_of_the_dms_settles_nothing(dm, a, command, said):
    a.submit(f"build hub\nwhat news?\n{OFFER}\nnever mind")
    a.withdraw(4)
    seal = dm.seal()
    ran = kingdoms(command, code=None)
    assert (bool(ran.code), dm.seal()) == (True, seal)
    assert said in ran.err


def test_the_dms_reading_is_told_only_to_those_who_may_read_it(dm, a):
    a.submit("we bribe the ferryman\nwe search the wood")
    dm.accept(1, 'note "he tells B at once" --for B')
    dm.accept(2, 'note "a ford" --for A')
    hidden, told = a.requests().requests
    assert (hidden.status, hidden.order, hidden.entry) == ("recorded", None, None)
    assert (told.order, told.entry) == ('note "a ford" --for A', 6)
    dm.hide(6)
    assert "ford" not in render(a.requests(), "json")


def test_who_may_give_an_order_is_checked_again(game, dm, a):
    send(a, "build crop-farm --free")
    game.given("""
        house-rule march-months 0
        build B barracks --free
        march B A
        occupy B A
    """)
    assert dm.accept().entries == []
    assert statuses(a) == ["refused"]


def test_rival_claims_wait_for_the_dm_to_put_them_in_order(game, dm, a, b):
    game.given("""
        house-rule truce-months 0
        house-rule march-months 0
        build A barracks --free
        build B barracks --free
        march A B
        march B A
    """)
    send(a, "occupy B")
    send(b, "occupy A")
    assert [request.status for request in dm.accept().requests] == ["waiting", "waiting"]
    with pytest.raises(Refused, match="2 orders wait"):
        dm.record("advance")
    assert dm.accept(2).requests[0].status == "recorded"


def test_a_request_that_waits_until_able_holds_up_only_a_month_in_which_it_could_be_met(game, a):
    send(a, "build regulation --when-able")
    game.given("advance", 'rule A --gain "10 coal" --why seam')
    assert "regulation" in game.refusal("advance")
    game.given("advance --anyway")
    assert game.campaign.accept().entries[0].order == "build A regulation"


def test_an_offer_expires_at_the_close_and_comes_back_if_that_is_undone(dm, a, b):
    send(a, OFFER)
    dm.record("advance --months 2")
    assert latest(a).reason == "It had no answer by the close of month 0."
    dm.undo()
    assert statuses(b) == ["offered"]
    dm.redo()
    assert statuses(b) == ["declined"]


def test_a_month_with_no_orders_gets_a_warning(dm, a):
    dm.record("advance")
    assert "Month 1 had no orders" in kingdoms("advance").err
    send(a, "build hub")
    dm.accept()
    assert "no orders" not in kingdoms("advance").err


def test_undo_takes_back_an_accept_that_only_refused(game, dm, a):
    send(a, "build fortress")
    assert dm.accept().entries == []
    dm.undo()
    assert (statuses(a), dm.overview().nations) == (["waiting"], ["A", "B"])
    dm.redo()
    assert statuses(a) == ["refused"]


def test_what_players_send_disturbs_neither_undo_nor_redo(game, dm, a, b):
    send(a, "build hub")
    dm.accept()
    send(b, "what news?")
    dm.undo()
    b.withdraw(2)
    assert (statuses(a), game.sheet("A")["stock"]["lumber"]) == (["waiting"], 12)
    dm.redo()
    assert (latest(a).entry, statuses(b)) == (5, ["withdrawn"])


def test_redo_is_refused_once_a_request_is_withdrawn(dm, a):
    send(a, "build hub")
    dm.accept()
    dm.undo()
    a.withdraw(1)
    with pytest.raises(Refused, match="request 1 was withdrawn"):
        dm.redo()


def test_a_correction_leaves_the_inbox_alone_and_the_request_says_what_became_of_it(dm, a):
    send(a, "build hub")
    dm.accept()
    dm.record("advance")
    a.submit(f"build crop-farm --free\n{OFFER}")
    dm.overturn(5, why="a slip", force=True)
    assert statuses(a) == ["recorded", "waiting", "offered"]
    assert a.requests().requests[0].reason == "Entry 5 no longer stands: it was voided."


def test_a_request_outlives_the_undoing_of_what_it_names(dm, a, b):
    b.agree(send(a, OFFER).number)
    send(b, "build hub")
    dm.undo()
    assert [request.status for request in dm.accept().requests] == ["refused", "refused"]
    assert statuses(a) == ["refused"]


def test_the_dm_is_warned_of_a_conquest_that_is_kept_from_its_victim(game, dm, a):
    game.given("house-rule truce-months 0\nrule A --add barracks --why war\nmarch A B\nadvance")
    a.submit("occupy B --known-to A")
    assert "--to B" in render(dm.accept())


def test_a_reading_that_does_not_touch_its_sender_gets_a_warning(dm, a):
    a.submit("build hub")
    assert "Request 1 was A's" in render(dm.accept(1, "note calm --for B"))


def test_several_are_declined_at_once_and_an_open_dispute_is_mentioned(dm, a):
    a.submit("one\ntwo")
    a.open_dispute(3, "too little")
    assert [each.status for each in dm.decline([1, 2], why="no").requests] == ["declined"] * 2
    assert "1 dispute waits" in render(dm.accept())
    assert "1 dispute waits" in render(dm.inbox())


def test_an_agreement_does_not_pass_to_a_settlements_new_holder(game, dm, a, b):
    game.given("""
        found C --biome plains --government monarchy
        settle B Port --biome coastal --bare --stock "4 stone"
    """)
    send(a, 'trade A Port --give "1 lumber" --get "4 stone"')
    b.agree(1)
    game.given("hand-over Port C")
    before = game.sheet("C")
    answered = dm.accept()
    assert (answered.entries, statuses(a)) == ([], ["refused"])
    assert answered.requests[0].reason == "It would now bind C, without consent."
    assert game.sheet("C") == before


def test_a_request_that_waits_until_able_is_met_by_a_later_one_in_the_same_accept(dm, a, b):
    dm.record('rule B --gain "9 lumber" --why gift')
    send(b, "build hub --when-able")
    send(a, 'trade A B --give "3 lumber"')
    b.agree(2)
    answered = dm.accept()
    assert [entry.verb for entry in answered.entries] == ["trade", "build"]
    assert statuses(b) == ["recorded", "recorded"]
