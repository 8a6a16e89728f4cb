"""Every order has a sentence, which is told from its reader's side."""

from typing import Annotated

import pytest

from kingdoms_ledger import Refused, installed_rulesets
from kingdoms_ledger.core import NAME, NATION, PLACE, Arg, Flag, Opt, Order, Permission, Whole
from kingdoms_ledger.core.language.sentences import (
    declared_sentence,
    draft_sentence,
    request_sentence,
)
from kingdoms_ledger.core.language.syntax import parse
from kingdoms_ledger.rulesets import crowns
from tests.support.game import now
from tests.support.random_play import ADDONS

TWO_REALMS = (
    'found Avalon --biome forest --government monarchy --stock "9 food"',
    "found Karrak --biome forest --government monarchy",
)


@pytest.mark.parametrize("rules", installed_rulesets())
def test_every_order_declares_a_sentence_that_words_its_example(start, rules):
    view = now(start(rules, ADDONS).campaign).view()
    for order in view.game.verbs(view.world.addons).values():
        if issubclass(order, Order):
            assert declared_sentence(order), order.verb
            told = draft_sentence(order, parse(order.example, {order.verb: order}).typed)
            assert not set(told) & set("{}[]…("), told


@pytest.mark.parametrize(
    ("line", "sender", "receiver"),
    [
        ('trade Karrak --give "2 food" --get "1 stone"',
         "Offer Karrak 2 food for 1 stone.", "Avalon offers you 2 food for 1 stone."),
        ('trade Karrak --get "1 stone, 2 metal"',
         "Ask Karrak for 1 stone and 2 metal as a gift.",
         "Avalon asks you for 1 stone and 2 metal as a gift."),
        ('treaty Karrak --give "2 food" --every 2 --why plot',
         "Offer Karrak a treaty, giving 2 food every 2 months. "
         "It runs for good, until one side ends it. The reason is “plot”.",
         "Avalon offers you a treaty, giving 2 food every 2 months. "
         "It runs for good, until one side ends it."),
        ("treaty Karrak --ally --until 9 --known-to Avalon --known-to Karrak --when-able",
         "Offer Karrak an alliance. It runs to the end of month 9. It is kept secret. "
         "It waits until it is possible.",
         "Avalon offers you an alliance. It runs to the end of month 9."),
        ('trade Karrak --give "1 food" else build mine',
         "Offer Karrak 1 food as a gift. If that cannot be done: Build a mine at Avalon.",
         "Avalon offers you 1 food as a gift."),
    ],
)  # fmt: skip
def test_an_offer_is_told_from_each_side(start, line, sender, receiver):
    campaign = start("crowns").given(*TWO_REALMS).campaign
    assert campaign.seat("Avalon").submit(line).requests[0].sentence == sender
    assert campaign.seat("Karrak").requests().requests[0].sentence == receiver


def test_the_dm_reads_who_sent_it_and_the_exact_line(start):
    campaign = start("crowns").given(*TWO_REALMS).campaign
    campaign.seat("Avalon").submit('trade Karrak --give "2 food" --get "1 stone"')
    campaign.seat("Karrak").agree(1)
    (request,) = campaign.inbox().requests
    assert request.sentence == "Avalon offers Karrak 2 food for 1 stone."
    assert request.order == 'trade Avalon Karrak --give "2 food" --get "1 stone"'


def test_a_partly_filled_order_and_a_bundle_are_worded():
    assert draft_sentence(crowns.Build, {"place": ["Camelot"]}) == "Build … at Camelot."
    assert request_sentence([["Lend.", "Repay."]]) == (
        "Lend. Along with that: Repay. These are done together or not at all."
    )


def test_an_order_that_declares_nothing_is_worded_from_its_fields():
    class ShipFruit(Order):
        verb = "ship-fruit"
        permission = Permission("place")

        place: Annotated[str, Arg(PLACE)]
        sentence: Annotated[str, Arg(NAME)]
        to: Annotated[str, Opt(NATION, "Whom to.")] = ""
        crates: Annotated[int, Opt(Whole(), "How many.")] = 1
        by_night: Annotated[bool, Flag("Unseen.")] = False

    typed = {"place": ["Oak"], "sentence": ["figs"], "to": ["Elm"], "crates": ["3"], "by_night": []}
    told = "Ship fruit figs to Elm at Oak (crates: 3; by night)."
    assert draft_sentence(ShipFruit, typed) == told


def test_a_seats_refusal_names_the_boxes_of_the_form(start):
    seat = start("crowns").given(*TWO_REALMS).campaign.seat("Avalon")
    with pytest.raises(Refused) as raised:
        seat.fill("trade", {"place": "Avalon", "partner": "Karrak", "give": "lots"})
    assert str(raised.value).startswith('“Give”: Cannot read "lots" as goods.')
