import random
import re
from typing import Annotated

import pytest

from kingdoms_ledger import core
from kingdoms_ledger.core.basics import limits
from kingdoms_ledger.core.guessing.frames import frames_of
from kingdoms_ledger.core.guessing.results import LeftOut
from kingdoms_ledger.core.guessing.swallowed import swallows_words
from tests.support.plug_ins import install
from tests.test_own_game import BLOCKS

from .support import MESSAGES, campaign_of, writer

TWO_NATIONS = """
    found A --biome forest --government monarchy --stock "40 food, 40 lumber"
    found Bree --biome forest --government monarchy --stock "40 food, 40 stone"
"""


@pytest.fixture
def veyra(player):
    return player("crowns", "Veyra")


def test_the_words_that_no_step_explains_are_given_back_with_their_line(veyra):
    found = veyra.guess("Hi DM!\nBuild a mine, and send a spy to Grimhold.\nIs it winter? Thanks")
    assert [step.line for step in found.steps] == [1]
    assert found.left_out == (
        LeftOut("send a spy to Grimhold", 1),
        LeftOut("Is it winter? Thanks", 2),
    )


@pytest.mark.parametrize(
    ("message", "verb", "known", "ask"),
    [
        ("found a town called Eastwatch", "settle", {"name": ["Eastwatch"]}, "biome"),
        ("build in Millford", "build", {"place": ["Millford"]}, "kind"),
        ("sell 3 wine to Frostmere", "trade", {"give": ["3 wine"]}, "get"),
        ("send 10 food to Thornhold", "send", {"goods": ["10 food"]}, "place"),
        ("send two battalions to Iron Gate", "march", {"place": ["Iron Gate"]}, "battalions"),
    ],
)
def test_a_clear_verb_that_lacks_a_field_asks_for_it(veyra, message, verb, known, ask):
    found = veyra.guess(message)
    assert found.steps == ()
    assert (found.unfinished.order.verb, found.unfinished.ask) == (verb, ask)
    assert known.items() <= found.unfinished.typed.items()


@pytest.mark.parametrize(
    ("sample", "nation", "message", "left_out"),
    [
        (
            "crowns",
            "Veyra",
            "A second barracks, and raise the first a rank",
            "raise the first a rank",
        ),
        ("domain", "Goldvale", "buy 20 wool here and sell in Ravenmoor", "sell in Ravenmoor"),
    ],
)
def test_one_order_never_swallows_the_verb_of_the_next(player, sample, nation, message, left_out):
    found = player(sample, nation).guess(message)
    assert (len(found.steps), found.left_out) == (1, (LeftOut(left_out, 0),))


def test_a_name_that_was_given_and_replaced_in_secret_is_not_known(tmp_path):
    script = f"{TWO_NATIONS}rename Bree Crick --secret\nrename Crick Dale"
    with campaign_of(tmp_path / "t", "crowns", script) as campaign, writer(campaign, "A") as a:
        assert a.lines("give Bree 2 food") == ['trade A Dale --give "2 food"']
        assert a.lines("give Crick 2 food") == []


def test_an_order_that_cannot_be_afforded_is_still_the_guess(player):
    assert player("blank", "Kessler").lines("two shipyards") == ["build Kessler shipyard"] * 2


def test_a_later_order_names_what_an_earlier_one_makes(veyra):
    assert veyra.lines("Found Łódź in the plains. Then put up a mine in lodz.") == [
        "settle Thornhold Łódź --biome plains",
        "build Łódź mine",
    ]


def test_a_loan_is_two_steps_that_stand_or_fall_together(veyra):
    steps = veyra.guess("lend Frostmere 10 food, to be repaid in 3 months").steps
    assert [(s.choices[0].verb, s.with_previous) for s in steps] == [
        ("trade", False),
        ("treaty", True),
    ]


def test_deal_gets_no_guess_while_two_offers_are_open(tmp_path):
    script = f"""{TWO_NATIONS}
        found Cor --biome forest --government monarchy --stock "9 metal"
        as Bree: trade Bree A --give "2 stone" --get "1 food"
        as Cor: trade Cor A --give "2 metal" --get "1 food"
    """
    with campaign_of(tmp_path / "t", "crowns", script) as campaign, writer(campaign, "A") as a:
        assert a.lines("deal") == []
        assert a.lines("Deal, Cor!") == ["agree 2"]
        assert a.lines("I'll take the stone offer. No thanks, Cor.") == ["agree 1", "decline 2"]


def test_campaigns_that_differ_only_in_secrets_give_the_same_guesses(tmp_path):
    secrets = """
        found Shadowmere --biome forest --government monarchy --secret
        define good moonsilver --secret
        define building vault --cost "1 stone" --secret
        rule Bree --add barracks --why hidden --secret
        rule Bree --lose "40 stone" --why hidden --secret
        treaty Bree Shadowmere --ally --secret
    """
    messages = [
        "give 3 food to Shadowmer", "give Bree 2 moonsilver", "build a vault", "attack Bree",
        "buy 30 stone from Bree for 3 food", "end treaty 1", "end the alliance with Bree",
        "found Shadowmere in the plains", "tear down the barracks",
    ]  # fmt: skip
    found = []
    for name, script in (("plain", TWO_NATIONS), ("secret", TWO_NATIONS + secrets)):
        with campaign_of(tmp_path / name, "crowns", script) as campaign, writer(campaign, "A") as a:
            found.append([a.guess(message) for message in messages])
    assert found[0] == found[1]
    assert [bool(each.steps) for each in found[0][:5]] == [False, False, False, True, True]


@pytest.mark.parametrize(
    ("rules", "nation"),
    [("crowns", "Sable League"), ("civilization", "Ashkar"), ("tribes", "Mudfoot")],
)
def test_any_jumble_of_words_gets_the_same_answer_twice(player, rules, nation):
    words = (MESSAGES / f"{rules}.tsv").read_text(encoding="utf-8").split()
    words += ["\n", "\u0301", "(", '"', "9" * 30, "-0.5", "１２", "²", "x", "&", ",", "else"]
    dice = random.Random(rules)
    for length in (*range(12), 40):
        message = " ".join(dice.choices(words, k=length))
        found = player(rules, nation).guess(message)
        assert found == player(rules, nation).guess(message)
        assert all(each.text in message for each in found.left_out)


def test_the_search_stops_when_its_steps_are_spent_and_leaves_the_rest_out(veyra, monkeypatch):
    monkeypatch.setattr(limits, "GUESS_STEPS", 2000)
    found = veyra.guess("Build a mine. " * 50)
    assert 0 < len(found.steps) < 50
    assert len(found.steps) + found.left_out[0].text.count("mine") == 50


@pytest.mark.parametrize(
    ("line", "swallows"),
    [
        ("Build a palisade at Red Bluff.", True),
        ("build palisade Red Bluff", True),
        ("learn riding; improve the camp", True),
        ("learn riding please", True),
        ("learn riding and pottery", True),
        ("learn riding :)", True),
        ("learn riding next month", True),
        ("learn horseback riding", False),
        ("build Windrest Hall of the Khan", False),
        ("build Windrest New Ashford", False),
        ('build Windrest "a palisade at Red Bluff"', False),
        ('treaty Mudfoot --terms "peace"', False),
    ],
)
def test_a_name_that_swallows_a_sentence_is_told_from_a_name(player, line, swallows):
    riders = player("tribes", "Sky Riders")
    (order,) = riders.orders_in(line)
    assert swallows_words(line, order, riders.view) == swallows


class Plant(core.Order):
    verb, example = "plant", "plant Pippin"
    permission = core.Permission("estate")
    phrasing = "The game's own use of the name."
    estate: Annotated[str, core.Arg(core.NATION)]


class Sow(Plant):
    verb = "sow"
    any_other_name = core.Phrasing("sow, scatter")


class Reap(Sow):
    verb = "reap"


def test_words_are_found_under_any_name_and_only_for_their_own_verb():
    found = [frames_of(order)[0].phrasing.verbs for order in (Plant, Sow, Reap)]
    assert found == ["~plant", "sow, scatter", "~reap"]


@pytest.mark.parametrize("declares", [False, True])
def test_the_manuals_own_game_gets_guesses(tmp_path, monkeypatch, declares):
    source, module = BLOCKS["python"], f"orchards{int(declares)}"
    if not declares:
        (words,) = re.findall(r"    phrasing = .*\n", source)
        source = source.replace(words, "")
    install(monkeypatch, tmp_path, **{module: f"{module}:RULESET"})
    source = source.replace('"orchards"', f'"{module}"')
    (tmp_path / "site" / f"{module}.py").write_text(source, encoding="utf-8")
    with (
        campaign_of(tmp_path / "t", module, "found Pippin") as campaign,
        writer(campaign, "Pippin") as pippin,
    ):
        assert pippin.lines("I'd like to plant twice") == ["plant Pippin"] * 2
        assert pippin.lines("put in three saplings") == ["plant Pippin"] * 3 * declares
