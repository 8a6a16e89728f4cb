"""What a channel is told, what a later yes or no does there, and a week played by collecting."""

import pytest

from tests.support.cli import kingdoms
from tests.support.game import guesses_in

TRADE = 'trade A Zembla --give "2 food" --get "1 water"'
MINE, HOUSING = "Please build us a mine", "We would like to build some housing"


@pytest.fixture
def says(table, discord):
    """A player writes these messages, and the DM collects. It gives what the channel was told."""

    def says(*texts, nation="A", **more):
        before = len(discord.channels[nation])
        for text in texts:
            discord.write(nation, "ann" if nation == "A" else "zed", text, **more)
        assert table.campaign.collect().failures == []
        return "\n".join(discord.channels[nation][before:])

    return says


def waiting(table):
    return [each.order or each.text for each in table.campaign.inbox().requests]


def test_a_later_yes_confirms_the_guess_that_was_shown_and_no_other(table, says):
    table.campaign.seat("A").submit("Please build us a hub")
    assert 'Write "yes" to confirm it' in says(MINE)
    says(HOUSING)
    assert "This confirmed request 3." in says("Yes please!")
    assert waiting(table) == ["Please build us a hub", MINE, "build A housing"]
    assert "settled already" in says("yes")
    says("yes 2")
    assert waiting(table) == ["Please build us a hub", "build A mine", "build A housing"]


def test_a_yes_from_before_the_question_or_with_a_doubt_confirms_nothing(table, says):
    says(MINE, "yes")
    says("yes?")
    assert waiting(table) == [MINE, "yes", "yes?"]


def test_several_guesses_are_answered_together_or_by_number(table, says):
    assert '"yes 1"' in says(MINE, HOUSING, "Please build us a hub")
    assert "This took back request 3." in says("no 3")
    says("yes\nbuild crop-farm")
    assert waiting(table) == ["build A mine", "build A housing", "build A crop-farm"]


def test_a_reply_answers_the_message_that_it_points_at(table, discord, says):
    says(MINE)
    question = discord.history["A"][-1]
    says(HOUSING)
    other = discord.write("A", "the_dm", "Are you well?")
    for message in (other, question):
        says("yes", type=19, message_reference={"message_id": message["id"]})
    assert waiting(table) == ["build A mine", HOUSING, "yes"]


def test_a_guess_that_has_changed_is_shown_again_before_it_is_confirmed(table, says):
    says(MINE)
    table.given("rename A Albion")
    told = says("yes")
    assert ("has changed" in told, "Albion" in told, waiting(table)) == (True, True, [MINE])
    says("yes")
    assert waiting(table) == ["build Albion mine"]


def test_a_late_yes_does_not_agree_to_an_offer_instead(table, says):
    says(MINE, nation="Zembla")
    kingdoms("accept --all --guesses")
    table.campaign.seat("A").submit(TRADE)
    assert "too late" in says("yes", nation="Zembla")
    assert guesses_in(table.campaign) == {}


def test_a_yes_after_the_notice_of_an_offer_is_asked_about(table, says):
    table.campaign.notices(True)
    says(MINE, nation="Zembla")
    says(TRADE)
    assert 'Write "yes 1" for the guess' in says("yes", nation="Zembla")
    assert waiting(table) == [MINE]


def test_deal_answers_only_an_offer_that_was_there_when_it_was_written(table, discord):
    early = discord.write("Zembla", "zed", "Deal")
    early["timestamp"] = "2020-01-01T00:00:00+00:00"
    table.campaign.seat("A").submit(TRADE)
    table.campaign.collect()
    assert guesses_in(table.campaign) == {}
    table.campaign.seat("A").withdraw(1)
    offer = discord.write("A", "ann", TRADE)
    discord.write("Zembla", "zed", "Deal")
    offer.update(
        content=TRADE.replace("1 water", "3 water"), edited_timestamp="2999-01-01T00:00:00Z"
    )
    table.campaign.collect()
    assert guesses_in(table.campaign) == {}


WEEK = [
    ([("A", "Please build us a mine")], ["build A mine"]),
    ([("Zembla", "lets put up some housing"), ("A", "ready")], ["build Zembla housing"]),
    ([("A", "I offer Zembla 2 food for 1 water"), ("Zembla", "Deal!")], [TRADE]),
    (
        [("A", "Orders:\n- build housing\n- build a crop farm please")],
        ["build A housing", "build A crop-farm"],
    ),
    ([("Zembla", "Should we build a hub?"), ("Zembla", "biuld a mine")], ["build Zembla mine"]),
    (
        [("Zembla", "I offer A 3 water for 1 food"), ("A", "no deal"), ("A", "build hub")],
        ["build A hub"],
    ),
    (
        [("A", "```\nbuild housing\n```"), ("Zembla", "We will build a hub")],
        ["build A housing", "build Zembla hub"],
    ),
]


def test_a_week_of_messages_left_while_nothing_runs_becomes_each_months_orders(table, discord):
    for nation in ("A", "Zembla"):
        table.given(f'rule {nation} --gain "200 lumber, 200 stone, 200 metal" --why rich')
    table.campaign.close()
    for month, (messages, orders) in enumerate(WEEK):
        for nation, text in messages:
            discord.write(nation, "ann" if nation == "A" else "zed", text)
        kingdoms("collect")
        assert kingdoms("inbox --json").json["month"] == month
        played = kingdoms("next-month --guesses --json").json
        assert [r["order"] for r in played["requests"] if r["status"] == "recorded"] == orders
    kingdoms("verify")
