"""The DM's word, and corrections."""

import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.rulesets.khalharum import RULESET

from .support import advance, projects, read, rule, statuses

PLAIN = [q.name for q in RULESET.quantities if q.name not in ("mood", "marks")]


@pytest.mark.parametrize("quantity", PLAIN)
def test_a_ruling_moves_each_number_and_why_explains_it(game, quantity):
    (before,) = read(game.given("found K"), quantity)
    assert read(game.given(rule(gain=f"3 {quantity}")), quantity) == (before + 3,)
    assert f"+3: The DM's ruling raises K's {quantity.replace('bp', 'BP')} by 3" in game.text(
        "why", "K", quantity
    )
    assert read(game.given(rule(lose=f"3 {quantity}")), quantity) == (before,)


def test_a_ruling_on_a_score_outlasts_the_month(bare):
    assert read(bare().given(rule(gain="2 stability"), "advance"), "stability") == (2,)


@pytest.mark.parametrize(
    ("order", "hint"),
    [
        (rule(lose="11 bp"), "is 10, and -11 would make it -1"),
        (rule(lose="1001 people"), "at least 0"),
        (rule(lose="11 fame"), "at least 0"),
        (rule(gain="2 mood"), "from 0 to 12. That is revolt to happy"),
        (rule(gain="6 tax"), "from -5 to 5"),
        (rule(lose="2 districts"), "at least 1"),
        (rule(gain="1 mark"), '"1 debt"'),
        (rule(lose="2 unit-1 levels"), "from 1 to"),
        (rule(gain="1 market level"), "Only a unit"),
        (rule(gain="1 market remaining"), "Only a project"),
        (rule(gain="1 unit-2 level"), "It has unit-1."),
    ],
)
def test_a_number_is_not_pushed_out_of_range(game, order, hint):
    assert hint in game.given("found K").refusal(order)


def test_a_ruling_moves_a_level_and_finishes_a_project(game):
    game.given("found K", "build K academy", rule("2 unit-1 levels", "5 academy remaining"))
    assert read(game, "defence", "projects", "fame") == (4, [], 12)


def test_a_ruling_adds_to_a_mark_or_forgives_it(bare):
    game = bare("granary", bp=0).given(advance(income=4, upkeep=1), rule(gain="2 marks"))
    assert read(game, "marks") == (3,)
    assert statuses(game.given(rule(lose="3 marks"))) == {}


def test_a_ruling_adds_and_removes_free_of_limits(bare):
    game = bare("towers", "towers", "gatehouses", "roads for 20 locations", population=0)
    assert read(game, "blocks_used", "defence", "upkeep", "bp") == (160, 0, 6, 100)
    assert read(game.given("rule K --remove seven-towers-2 --why fire"), "blocks_used") == (80,)


def test_voiding_a_building_renumbers_nothing(bare):
    game = bare()
    first = game.when("build K market")["number"]
    game.given("build K market", "mothball K market-2").campaign.overturn(first, why="never built")
    assert (statuses(game), read(game, "bp")) == ({"market-2": "mothballed"}, (96,))


@pytest.mark.parametrize(
    ("cause", "dependant"),
    [
        ("build K walls", "build K gatehouses"),
        ("build K barracks", "recruit K Bows --level 1"),
        ("recruit K Pikes --level 1", "mothball K Pikes"),
        ("borrow K 5", "repay K 5"),
        ("appoint K mayor Ana --charisma 1", "dismiss K mayor"),
    ],
)
def test_an_order_lapses_with_what_it_depended_on(bare, cause, dependant):
    game = bare("barracks") if cause.startswith("recruit") else bare()
    voided, later = game.when(cause)["number"], game.when(dependant)["number"]
    with pytest.raises(Refused, match=str(later)):
        game.campaign.overturn(voided, why="test")
    assert game.campaign.overturn(voided, why="test", force=True).lapsed == [later]


def test_voiding_a_donation_slows_the_work_and_keeps_the_dice(bare):
    game = bare(bp=0)
    gift = game.when('donate K "20 BP"')["number"]
    game.given("build K academy", advance(income=9, upkeep=2))
    assert projects(game) == {}
    game.campaign.overturn(gift, why="the gold was fake")
    assert projects(game) == {"academy": 11}


def test_repaying_all_it_can_is_worked_out_afresh(bare):
    game = bare(bp=0)
    loan = game.when("borrow K 5")["number"]
    game.given("repay K").campaign.overturn(loan, "borrow K 8", why="typo")
    assert read(game, "bp", "loans") == (0, 0)


def test_a_ruling_can_raise_the_allowance_of_building(start):
    game = start("khalharum").given(
        "found K --bare --bp 40", 'rule K --gain "5 allowance" --why test'
    )
    assert game.given("build K academy").sheet("K")["projects"] == []


def test_mothballed_walls_carry_no_new_gatehouses(start):
    game = start("khalharum").given("found K --bare", "rule K --add walls --why test")
    assert "working order" in game.given("mothball K walls").refusal("build K gatehouses")
