"""What a player is told when they send something."""

import pytest

from kingdoms_ledger import Refused, render
from kingdoms_ledger.core.basics import limits
from tests.inbox.support import OFFER, latest, send, statuses
from tests.support.cli import kingdoms


def test_a_request_is_read_back_and_changes_nothing(game, a):
    before = game.sheet("A"), game.campaign.log().entries
    request = send(a, "1. build hub.")
    assert (request.text, request.order, request.reason) == ("1. build hub.", "build A hub", None)
    assert (game.sheet("A"), game.campaign.log().entries) == before


def test_a_warning_counts_earlier_requests_until_they_are_withdrawn(a):
    gift = 'trade B --give "5 lumber"'
    send(a, "build hub")
    assert "needs 5 lumber and has 2" in send(a, gift).reason
    a.withdraw(1)
    a.withdraw(2)
    assert "lumber" not in send(a, gift).reason


@pytest.mark.parametrize(
    ("rules", "founding", "line", "warning"),
    [
        ("crowns", "--biome forest --government monarchy", "march B", "no battalion that can"),
        ("crowns", "--biome forest --government monarchy", "occupy B", "no battalion there"),
        ("crowns", "--biome forest --government monarchy", "battle B", "no battalion there"),
        ("domain", "--hexes 3 --alignment LG", 'trade B --give "900,000 gp"', "cannot pay B"),
        ("civilization", "--discovery Fire", "emissary B --give Yaks", "Yaks"),
    ],
)
def test_an_order_abroad_is_checked_on_the_senders_side(start, rules, founding, line, warning):
    campaign = start(rules).given(f"found A {founding}", f"found B {founding}").campaign
    request = send(campaign.seat("A"), line)
    assert warning in request.reason
    if request.status == "offered":
        campaign.seat("B").agree(1)
    campaign.accept()
    assert warning in latest(campaign.seat("A")).reason


def test_a_line_may_name_what_an_earlier_line_would_make(game, dm, a):
    game.given('rule A --gain "99 lumber, 99 stone, 99 metal, 3 category, 20 food" --why rich')
    a.submit("settle A Wick --biome forest\nbuild Wick crop-farm --free")
    assert [request.would for request in dm.inbox().requests] == ["recorded", "recorded"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("we send a scout", ""),
        ("Is the river frozen?", ""),
        ("advance to the ford", ""),
        ("biuld hub?", " Did you mean build?"),
        ("Avalon build hub?", " If it is an order, start the line with build."),
    ],
)
def test_plain_words_wait_and_only_a_slip_gets_a_hint(game, a, line, hint):
    game.given("rename A Avalon")
    request = send(a, line)
    assert (request.status, request.order) == ("waiting", None)
    assert request.reason == f"It was not read as an order, so it waits for the DM.{hint}"


@pytest.mark.parametrize("line", ["biuld hub", "Avalon build hub"])
def test_a_slip_that_can_be_guessed_needs_no_hint(game, a, line):
    game.given("rename A Avalon")
    request = send(a, line)
    assert (request.order, request.guess) == (None, ["build Avalon hub"])
    assert request.reason == "Nothing happens until you or the DM confirm the guess."


def test_an_order_with_a_slip_is_kept_and_the_slip_is_named(a):
    request = send(a, "build hubb")
    assert (request.status, request.order) == ("waiting", None)
    assert "Did you mean hub" in request.reason


def test_a_retry_with_the_same_key_is_kept_once_even_after_it_is_settled(dm, a, b):
    first = a.submit("build hub", key="message 7")
    assert a.submit("build hub", key="message 7") == first
    dm.accept()
    assert a.submit("build hub", key="message 7").requests[0].status == "recorded"
    assert b.submit("build hub", key="message 7").requests[0].number == 2
    assert statuses(a) == ["recorded"]


def test_anothers_request_is_refused_like_one_that_is_not_there(a, b):
    def refusals():
        for act in (b.withdraw, b.agree, b.decline):
            with pytest.raises(Refused) as raised:
                act(1)
            yield str(raised.value)

    before = list(refusals())
    send(a, "build hub")
    assert list(refusals()) == before
    assert b.requests().requests == []


def test_the_other_side_sees_only_the_order_that_binds_it(a, b):
    send(a, 'trade B --give "99 lumber" --why "to fool them" else build hub --when-able')
    (offer,) = b.requests().requests
    assert offer.text == offer.order == 'trade A B --give "99 lumber"'
    assert offer.can == ["agree", "decline"]
    for secret in ("fool", "hub", "has 12"):
        assert secret not in render(b.requests(), "json")


def test_consent_can_be_taken_back_until_the_dm_accepts(dm, a, b):
    send(a, OFFER)
    b.agree(1)
    b.decline(1)
    assert dm.accept().entries == []
    assert (latest(a).status, latest(a).reason) == ("declined", "The other side said no.")


def test_a_private_order_must_name_everyone_whom_it_binds(dm, a, b):
    assert send(a, f"{OFFER} --known-to A").status == "refused"
    assert send(a, "build hub --known-to B").status == "refused"
    b.agree(send(a, f"{OFFER} --known-to A --known-to B").number)
    (entry,) = dm.accept().entries
    assert "--known-to A --known-to B" in entry.order


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("hello\n" * (limits.REQUEST_LINES + 1), "at most 100 lines"),
        ("hello\n" + "x" * (limits.REQUEST + 1), "Line 2 has 4,001 characters"),
        ("x" * 10**7, "4,000 characters"),
        (" \n```\n```", "nothing to send"),
    ],
    ids=["lines", "length", "huge", "empty"],
)
def test_past_a_limit_nothing_is_kept(a, text, limit):
    with pytest.raises(Refused, match=limit):
        a.submit(text)
    assert statuses(a) == []


def test_a_nation_with_a_full_inbox_blocks_only_itself(a, b):
    for _ in range(limits.OPEN_REQUESTS // limits.REQUEST_LINES):
        a.submit("hello\n" * limits.REQUEST_LINES)
    with pytest.raises(Refused, match="the limit is 200"):
        a.submit("one more")
    assert send(b, "hello").status == "waiting"
    a.withdraw(1)
    assert send(a, "one more").status == "waiting"


def test_a_pasted_post_comes_from_standard_input(game):
    post = "\ufeff```\r\n• build hub\r\n\r\n2) trade B —give “1 lumber”\r\n```\r\n".encode()
    sent = kingdoms("as A submit - --json", input=post).json["requests"]
    assert [each["order"] for each in sent] == ["build A hub", 'trade A B --give "1 lumber"']


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("Build a lumber farm in A.", "build A lumber-farm"),
        ("upgrade the housing at a", "upgrade A housing"),
        ("grow when able", "grow A --when-able"),
        ("treaty with B --give 2 food", 'treaty A B --give "2 food"'),
        ("march on B", "march A B"),
        ("march on B?", None),
        ("march on the Duke's birthday", None),
        ("note the weather to B", None),
    ],
)
def test_small_words_are_dropped_only_where_one_order_is_left(a, line, order):
    (request,) = a.submit(line).requests
    assert (request.order if request.status != "refused" else None) == order


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('trade B --give "1 fod"', "food"),
        ("withdraw 3", "your list of requests"),
        ('treaty B --give "9 food" --from 4', "each payment would be missed"),
    ],
)
def test_a_slip_is_told_by_its_real_cause(a, line, said):
    assert said in a.submit(line).requests[0].reason


def test_a_fallen_nation_has_no_forms_and_can_still_write(game, a):
    game.given("rule A --remove settlement --why flood")
    assert a.forms().forms == []
    assert a.submit("may I found another?").requests[0].status == "waiting"
