"""What a player is told of their requests: warnings, replies, help, and what became of each."""

import pytest

from kingdoms_ledger import Refused, render
from kingdoms_ledger.ledger.requests.rehearsal import rehearse
from kingdoms_ledger.rulesets.crowns import Build
from tests.inbox.support import OFFER, latest, send, statuses
from tests.support.cli import kingdoms
from tests.support.game import now


def test_a_warning_is_worked_out_when_it_is_read(game, a):
    a.submit("build hub\nbuild lumber farm plus build crop farm")
    assert "lumber" in latest(a).warning
    a.withdraw(1)
    game.given('rule A --gain "5 stone, 5 metal" --why gift')
    assert latest(a).warning is None
    game.given('rule A --set "0 lumber" --why fire')
    assert "lumber" in latest(a).warning


def test_a_trial_leaves_the_rehearsal_as_it_was(dm, a):
    hub = Build("settlement:a", "hub")
    rehearsal = rehearse(now(dm), a.key)
    with rehearsal.trial():
        assert rehearsal.play(hub) is None
        assert not rehearsal.allows(hub)
    assert rehearsal.allows(hub)


def test_a_player_who_cannot_pay_for_an_offer_is_warned_and_its_sender_is_not(a, b):
    send(a, 'trade B --get "5 stone"')
    assert "has 4" in b.agree(1).requests[0].warning
    assert latest(a).warning is None


@pytest.mark.parametrize("line", ["trade B", "treaty B", 'treaty B --give "1 food" --from 0'])
def test_an_offer_that_could_never_work_does_not_reach_the_other_side(game, a, b, line):
    game.given("advance")
    assert send(a, line).status == "refused"
    assert statuses(b) == []


def test_such_an_offer_from_a_form_is_not_sent(a):
    with pytest.raises(Refused, match="A trade needs"):
        a.submit_order(a.fill("trade", {"place": "A", "partner": "B"}))
    assert statuses(a) == []


def test_a_list_that_is_sent_again_says_that_its_order_already_waits(a):
    first = a.submit("build crop farm --free\nbuild crop farm --free").requests
    assert [request.reason for request in first] == [None, None]
    a.report()
    assert "Request 1 already asks" in send(a, "build crop farm --free").reason


def test_a_reply_settles_a_request_and_its_nation_is_not_silent(game, dm, a, b):
    game.given("advance")
    send(a, "should I build a hub?")
    send(b, "help")
    assert kingdoms('reply 1 --text "It would help"').code == 0
    assert (latest(a).status, latest(a).reason) == ("answered", "It would help")
    assert "It would help" in render(a.report())
    assert dm.todo().no_orders == ["B"]


def test_being_ready_lasts_for_the_month(game, dm, a, b):
    game.given("advance")
    kingdoms("as A ready")
    assert send(b, "Ready!").status == "answered"
    assert (dm.inbox().ready, dm.inbox().requests, dm.todo().no_orders) == (["A", "B"], [], [])
    b.ready(off=True)
    assert send(b, "ready?").status == "waiting"
    assert dm.inbox().ready == ["A"]
    game.given("advance")
    assert dm.inbox().ready == []


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("help", "answered", "You can give these"),
        ("build", "answered", "send the word build"),
        ("rename A Oak", "waiting", "approval"),
        ("rename B Oak", "refused", "Only the DM"),
        ("advance", "refused", "Only the DM"),
    ],
)
def test_help_is_given_at_once_and_a_new_name_goes_to_the_dm(a, line, status, said):
    request = send(a, line)
    assert request.status == status
    assert said in request.reason


def test_a_list_may_start_with_a_dash(a):
    kingdoms('as A submit "- build hub" --json')
    assert latest(a).order == "build A hub"


def test_else_after_a_name_is_read_and_can_be_sent_again(start):
    seat = start("civilization").given("found A --discovery Agriculture").campaign.seat("A")
    order = send(seat, "discover A Mathematics else fortify A").order
    assert order == send(seat, order).order == "discover A Mathematics else fortify A"


def test_each_side_is_told_what_became_of_an_offer(dm, a, b):
    a.submit(f"{OFFER}\n{OFFER}")
    assert b.agree(1).requests[0].reason == "You agreed, and it waits for the DM."
    dm.accept()
    with pytest.raises(Refused, match="It has been carried out"):
        a.withdraw(1)
    dm.record("advance")
    for seat in (a, b):
        assert (latest(seat).status, latest(seat).expired) == ("declined", True)
        assert "Request 2, from A: expired." in render(seat.requests())


def test_a_report_says_what_still_waits(dm, a):
    send(a, "we dam the river")
    dm.record("advance")
    assert [request.text for request in a.report().requests] == ["we dam the river"]


def test_a_report_has_a_bounded_size(a, b):
    a.submit("\n".join(f'treaty B --terms "{n} {"words " * 150}"' for n in range(60)))
    report = b.report()
    assert len(render(report)) < 12_000
    assert len(report.requests) + report.more_requests == 60


def test_a_namesake_inherits_no_requests(game, dm, a):
    elm = "found Elm --biome forest --government monarchy"
    game.given(elm)
    send(dm.seat("Elm"), "build crop farm --free")
    send(a, 'trade Elm --give "1 food"')
    dm.seat("Elm").agree(2)
    dm.undo()
    game.given(elm)
    assert statuses(dm.seat("Elm")) == []
    with pytest.raises(Refused, match="no open request"):
        dm.seat("Elm").withdraw(1)
    assert [request.status for request in dm.accept().requests] == ["refused", "refused"]


def test_the_dm_hears_of_open_requests_when_a_player_leaves(dm, a):
    send(a, "build hub")
    assert "still has 1 request" in render(dm.record("player A Kai"))
    assert "still has 1 request" in render(dm.revoke("A"))


def test_a_warning_follows_an_order_with_a_die(start):
    game = start("khalharum").given("found F", 'rule F --set "20 bp" --why test')
    holiday, district = game.campaign.seat("F").submit("holiday\ndistrict").requests
    assert (holiday.order, holiday.warning) == ("holiday F", None)
    assert "needs 20 BP and has 18" in district.warning


def test_a_public_price_abroad_gives_a_warning(start):
    game = start(addons=["market"]).given("""
        found A --biome forest --government monarchy
        found B --biome forest --government monarchy
        price B silk "5 gp"
    """)
    assert "it needs 25,000 gp" in send(game.campaign.seat("A"), 'buy "5000 silk" --in B').warning


def test_a_game_that_hands_nothing_over_makes_no_such_offer(start):
    game = start("khalharum").given("found F\nfound G")
    assert send(game.campaign.seat("F"), "hand-over F G").status == "refused"


def test_a_razer_hears_that_a_hand_over_has_ended_the_razing(game, dm, a):
    game.given("""
        house-rule truce-months 0
        house-rule march-months 0
        found C --biome plains --government monarchy
        settle B Dun --biome forest --bare
        build A barracks --free
        march A Dun
        raze A Dun
    """)
    assert "ends A's razing" in render(dm.record("hand-over Dun C"))
    assert "razing of Dun is over" in render(a.report())


@pytest.mark.parametrize(
    ("rules", "founding"),
    [
        ("crowns", "--biome forest --government monarchy"),
        ("civilization", "--discovery Agriculture"),
        ("tribes", "--kind sedentary --biome forest"),
    ],
)
def test_a_hand_over_that_will_work_has_no_warning(start, rules, founding):
    dm = start(rules).given(f"found A {founding}\nfound B {founding}").campaign
    request = send(dm.seat("A"), "hand-over A B")
    dm.seat("B").agree(1)
    assert (request.warning, dm.accept().requests[0].status) == (None, "recorded")
