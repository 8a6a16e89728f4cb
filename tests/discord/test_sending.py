"""Orders, buttons and disputes through the bot."""

import shutil

import pytest

from kingdoms_ledger.access import limits
from kingdoms_ledger.discord import answering

from .stand_in import SAVE_AND_FAIL, failure

TRADE = 'trade A Zembla --give "2 food" --get "1 water"'
STALE = "That button is another player's, or its request is no longer as it was shown."


def sent(realm, nation="A"):
    return [(each.text, each.status) for each in realm.campaign.seat(nation).requests().requests]


def test_an_order_waits_and_the_answer_is_the_seats_own(realm, person):
    answer = person("A").types("order", text="build mine")
    (request,) = realm.campaign.seat("A").requests().requests
    assert (request.order, request.status) == ("build A mine", "waiting")
    assert all(line.text in answer.text for line in request.lines())
    assert list(answer.buttons) == ["Withdraw 1"]


def test_a_box_sends_each_line_even_if_the_bot_restarted_while_it_was_open(realm, bot, person):
    ann = person("A")
    box = ann.types("orders")
    bot.stop()
    bot.start()
    answer = ann.fills_in(box, "```\n- build mine\n\nbuild Zembla mine\n@everyone May I?\n```")
    assert [status for _, status in sent(realm)] == ["waiting", "refused", "waiting"]
    assert list(answer.buttons) == ["Withdraw 1", "Withdraw 3"]


def test_orders_complete_from_the_seat_and_what_was_typed_comes_first(person):
    ann = person("A")
    typed, *offered = ann.is_offered("order", text="bui")
    assert (typed, "build hub" in offered, "build" in offered) == ("bui", True, False)
    assert ann.is_offered("order", text="build A min")[:2] == ["build A min", "build A mine"]
    assert ann.is_offered("order", text="build min")[:2] == ["build min", "build mine"]
    assert "advance" not in ann.is_offered("order", text="")


@pytest.mark.parametrize("acknowledged_twice", [False, True])
def test_a_repeated_interaction_sends_nothing_twice(realm, bot, person, acknowledged_twice):
    ann = person("A")
    exchanges = [
        ann.types("order", text="build mine"),
        ann.fills_in(ann.types("orders"), "build housing\nbuild housing"),
        ann.types("dispute", entry=3, claim="Too little stone"),
    ]
    bot.stop()
    bot.start()
    for exchange in exchanges:
        if acknowledged_twice:  # Discord's documents rule this out, and nothing depends on that
            exchange.response = None
        ann.deliver(exchange)
        assert len(exchange.messages) == 1 + acknowledged_twice
    assert [text for text, _ in sent(realm)] == ["build mine", "build housing", "build housing"]
    assert len(realm.campaign.seat("A").disputes().disputes) == 1


def test_one_box_sent_again_is_kept_once_but_an_order_typed_again_is_new(realm, person):
    ann = person("A")
    box = ann.types("orders")
    assert ann.fills_in(box, "build mine").text == ann.fills_in(box, "build mine").text
    for _ in range(2):
        ann.types("order", text="build mine")
    assert len(sent(realm)) == 3


def test_what_discord_calls_failed_was_not_sent(realm, discord, bot, person):
    ann = person("A")
    discord.script["callback"] += failure(404, 10062), failure(404, 10062)
    ann.types("order", text="build mine")
    ann.types("orders")
    assert sent(realm) == []
    assert [warning.endswith("error 10062.") for warning in bot.warnings] == [True, True]


def test_an_order_goes_on_if_discord_saved_the_deferral_but_failed(realm, discord, bot, person):
    ann = person("A")
    discord.script["callback"].append(SAVE_AND_FAIL)
    answer = ann.types("order", text="build mine")
    assert (answer.acknowledgements, list(answer.buttons)) == (2, ["Withdraw 1"])
    assert (sent(realm), bot.warnings) == ([("build mine", "waiting")], [])


def test_buttons_withdraw_agree_and_decline_after_a_restart(realm, bot, person):
    ann, zed = person("A"), person("Zembla")
    assert zed.types("requests").text == "There are no requests."
    zed.types("order", text="build mine")
    ann.fills_in(ann.types("orders"), "\n".join([f"{TRADE} --why Plotting"] * 3))
    anns, zeds = ann.types("requests"), zed.types("requests")
    assert list(zeds.buttons)[:2] == ["Agree to 2", "Decline 2"]
    assert "Plotting" in anns.text
    assert "Plotting" not in zeds.text
    bot.stop()
    bot.start()
    assert list(zed.presses("Agree to 2", zeds).buttons) == ["Decline 2"]
    zed.presses("Decline 3", zeds)
    ann.presses("Withdraw 4", anns)
    assert zed.presses("Agree to 2", zeds).text.startswith("You have already agreed")
    assert zed.presses("Agree to 4", zeds).text.endswith("no open offer to you. Try /requests.")
    assert [status for _, status in sent(realm)] == ["waiting", "declined", "withdrawn"]


def test_a_button_works_only_for_whoever_was_shown_it_while_they_hold_the_seat(realm, person):
    ann, zed = person("A"), person("Zembla")
    anns, zeds = ann.types("order", text=TRADE), zed.types("requests")
    assert ann.presses("Agree to 1", zeds).text.startswith(STALE)
    assert zed.presses("Withdraw 1", anns).text.startswith(STALE)
    assert person("Zembla").presses("Agree to 1", zeds).text.startswith(STALE)
    assert person().presses("Agree to 1", zeds).text == answering.NOT_JOINED
    realm.campaign.revoke("Zembla")
    assert zed.presses("Agree to 1", zeds).text == answering.NOT_JOINED
    assert sent(realm) == [(TRADE, "offered")]


def test_an_old_button_agrees_to_no_other_offer_of_the_same_number(realm, person):
    ann, zed = person("A"), person("Zembla")
    realm.campaign.backup("before.ledger")
    ann.types("order", text=TRADE)
    old = zed.types("requests")
    shutil.move("before.ledger", realm.path)
    worse = TRADE.replace("1 water", "3 water")
    assert "Request 1" in ann.types("order", text=worse).text
    assert zed.presses("Agree to 1", old).text.startswith(STALE)
    assert sent(realm) == [(worse, "offered")]


def test_every_one_of_many_long_requests_can_be_reached_by_its_button(realm, person):
    ann = person("A")
    realm.campaign.seat("A").submit("\n".join(["Why " + "woe " * 900] * 3 + ["Hello"] * 30))
    first, second = (ann.types("requests", page=page) for page in (1, 2))
    assert first.text.endswith("Try /requests with page 2.")
    assert [*first.buttons, *second.buttons] == [f"Withdraw {n}" for n in range(1, 34)]
    assert (first.text + second.text).count("woe") == 2_700


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("\n".join(["build mine"] * 41), "That has 41 lines; send at most 40 at a time."),
        ("x" * 4_001, "That has 4,001 characters; send at most 4,000 at a time."),
        ("build mine", "That is more than one nation may ask in so short a time."),
    ],
    ids=["lines", "characters", "rate"],
)
def test_past_a_shared_limit_nothing_is_kept_and_the_text_is_given_back(
    realm, person, monkeypatch, text, refusal
):
    ann = person("A")
    monkeypatch.setitem(limits.RATES, "send", limits.Rate(1, 1))
    ann.types("order", text="Hello")
    answer = ann.fills_in(ann.types("orders"), text).text
    assert answer.startswith(refusal)
    assert answer.replace("\n", "").endswith(text.replace("\n", ""))
    assert sent(realm) == [("Hello", "waiting")]


def test_a_dispute_is_filed_under_the_nation_and_only_on_its_own_history(realm, person):
    realm.given("note Spies --for Zembla")
    ann = person("A")
    refused = ann.types("dispute", entry=5, claim="Unfair").text
    assert refused == "There is no entry 5 in A's history. Try /history.\nYou typed:\nUnfair"
    assert ann.types("dispute", entry=3, claim="Unfair").text.startswith("Dispute 1 contests")
    assert "Unfair" in ann.types("disputes", number=1).text
    assert "Unfair" not in person("Zembla").types("disputes").text
