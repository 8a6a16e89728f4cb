"""Guesses in the inbox: reading them, confirming them, and taking the DM's word back."""

import pytest

from kingdoms_ledger import Refused, render
from kingdoms_ledger.core.basics import limits
from kingdoms_ledger.reports.players.marks import mark
from tests.support.game import guesses_in

FARMS = "I'd like 2 crop farms please"
OFFER = "I'll give Zembla 2 food for 1 water"


@pytest.fixture
def dm(realm):
    return realm.campaign


def send(dm, text, nation="A"):
    return dm.seat(nation).submit(text).requests


def states(dm, nation="A"):
    return [(each.order or each.text, each.status) for each in dm.seat(nation).requests().requests]


def test_left_out_words_are_told_and_become_a_request_of_their_own(dm):
    (message,) = send(dm, "Please build a mine. Is the pass open?")
    assert message.guess == ["build A mine"]
    assert message.sentence.endswith("These words were left out: “Is the pass open?”")
    assert message.can == ["confirm", "withdraw"]
    dm.seat("A").confirm(1)
    assert states(dm) == [
        (message.text, "answered"),
        ("build A mine", "waiting"),
        ("Is the pass open?", "waiting"),
    ]
    assert guesses_in(dm) == {}


def test_a_line_keeps_its_context_while_the_others_are_confirmed(realm, dm):
    realm.given("rename A Avalon")
    lines = send(dm, "Hello!\nI'd like a mine\nand a hub too\notherwise a crop farm", "Avalon")
    guesses = [[], ["build Avalon mine"], ["build Avalon hub else build Avalon crop-farm"], []]
    assert [each.guess for each in lines] == guesses
    dm.seat("Avalon").confirm(2)
    assert guesses_in(dm) == {3: guesses[2]}
    dm.seat("Avalon").confirm(3)
    assert [each.order for each in dm.inbox().requests] == [*guesses[1], *guesses[2]]


def test_a_message_can_name_what_an_earlier_guess_makes(realm, dm):
    realm.given('rule A --gain "99 lumber, 99 stone, 99 metal, 3 category" --why rich')
    send(dm, "Please settle a new forest town called Oakby")
    assert send(dm, "I'd like a hub at Oakby")[0].guess == ["build Oakby hub"]


def test_a_guess_keeps_its_turn_among_exact_orders(dm):
    send(dm, "I'd like a mine please")
    send(dm, "build hub")
    orders = [each.order for each in dm.accept(guesses=True).requests if each.order]
    assert orders == ["build A mine", "build A hub"]


def test_an_offer_is_unseen_until_confirmed_and_an_earlier_deal_does_not_answer_it(dm):
    send(dm, OFFER)
    assert states(dm, "Zembla") == []
    assert send(dm, "deal", "Zembla")[0].guess == []
    dm.seat("A").confirm(1)
    assert guesses_in(dm) == {}
    (deal,) = send(dm, "deal", "Zembla")
    assert deal.guess == ["agree 3"]
    assert deal.sentence == "Agree to this offer: A offers you 2 food for 1 water."


def test_deal_gets_no_guess_between_two_offers(dm):
    send(dm, 'trade Zembla --give "1 food"\ntrade Zembla --give "2 food"')
    assert send(dm, "deal", "Zembla")[0].guess == []


def test_the_inbox_shows_what_the_dm_would_confirm_and_changes_nothing(dm):
    send(dm, OFFER)
    send(dm, "deal", "Zembla")
    inbox = dm.inbox()
    assert inbox.requests[0].guess[0].startswith("trade A ")
    assert inbox.requests[1].guess == ["agree 3"]
    assert inbox.offers == []
    assert "accept --all --guesses" in render(inbox, "text")
    assert "accept --all --guesses" in render(dm.accept(), "text")
    assert len(dm.accept([1, 2], guesses=True).entries) == 1


def test_a_change_of_mind_withdraws_all_that_the_same_pass_made(dm):
    send(dm, FARMS)
    assert send(dm, "cancel that")[0].guess == ["withdraw 1"]
    assert dm.accept(guesses=True).entries == []
    assert dm.inbox().requests == []


@pytest.mark.parametrize(
    "messages",
    [
        [("A", FARMS)],
        [("A", OFFER)],
        [("A", OFFER), ("Zembla", "deal")],
        [("A", 'trade Zembla --give "1 food"'), ("Zembla", "deal")],
        [("A", 'trade Zembla --give "1 food"'), ("Zembla", "no deal")],
        [("A", "build mine"), ("A", "cancel that")],
        [("A", "A mine please. Is the pass open? That's all from me")],
    ],
)
def test_one_undo_takes_back_the_dms_word_and_a_redo_gives_it_again(dm, messages):
    for nation, text in messages:
        send(dm, text, nation)

    def seen():
        inbox = dm.inbox()
        waiting = [(r.number, r.status, bool(r.guess)) for r in (*inbox.requests, *inbox.offers)]
        return waiting, inbox.ready, dm.seat("A").sheet()

    before = seen()
    dm.accept(guesses=True)
    after = seen()
    assert after != before
    for _ in range(2):
        dm.undo()
        assert seen() == before
        dm.redo()
        assert seen() == after
    dm.verify()


def test_only_the_guesses_that_were_shown_are_confirmed(realm, dm):
    realm.given('rule A --gain "30 lumber, 30 stone" --why gift')
    send(dm, "I'd like a hub please")
    shown = guesses_in(dm)
    send(dm, FARMS)
    with pytest.raises(Refused, match="no longer as it was shown"):
        dm.accept(guesses={1: ["build A mine"]})
    assert [entry.order for entry in dm.accept(guesses=shown).entries] == ["build A hub"]
    assert list(guesses_in(dm)) == [2]


def test_yes_refuses_a_guess_that_has_changed(dm):
    send(dm, 'trade Zembla --give "1 food"')
    (deal,) = send(dm, "deal", "Zembla")
    dm.seat("A").withdraw(1)
    with pytest.raises(Refused, match="no longer as it was shown"):
        dm.seat("Zembla").confirm(2, shown=mark(deal))


def test_nobody_confirms_or_opens_another_nations_guess(dm):
    send(dm, FARMS)
    for act in (dm.seat("Zembla").confirm, dm.seat("Zembla").changes):
        for number in (1, 2):
            with pytest.raises(Refused, match=f"^You have no open request {number}.$"):
                act(number)


def test_a_long_message_is_charged_only_the_steps_that_it_took(dm):
    florid = "Her Radiance wakes to birdsong and smiles upon her grateful subjects. " * 3
    sent = [send(dm, f"{florid}Let a mine be dug.")[0] for _ in range(12)]
    assert [each.guess for each in sent] == [["build A mine"]] * 12


def test_a_full_queue_is_guessed_only_so_far_and_says_so(dm, monkeypatch):
    monkeypatch.setattr(limits, "QUEUE_GUESS_STEPS", 8_000)
    (_,), (second,) = send(dm, FARMS), send(dm, FARMS)
    assert second.guess == []
    assert "so many earlier messages" in second.reason
    assert "so many earlier messages" in dm.inbox().requests[1].outcome
    assert send(dm, FARMS, "Zembla")[0].guess
    dm.seat("A").withdraw(1)
    assert list(guesses_in(dm)) == [2, 3]
