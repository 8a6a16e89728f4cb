"""What the DM reads: warnings, prices, the sheet and the month's working."""

import pytest

from tests.crowns.play import (
    advance,
    close,
    found,
    gain,
    lose,
    rule,
    set_stock,
    settle,
    todo,
    told,
    town,
)
from tests.support.cli import kingdoms


@pytest.fixture
def game(game):
    return game.given("house-rule start-buildings 0", "house-rule settle-buildings 0")


def mend(game, words):
    """Give the order that `todo` offers for the warning with these words, which must end it."""
    (order,) = (order for text, order in todo(game).items() if words in text)
    game.given(order)
    assert not [text for text in todo(game) if words in text]
    return order


def test_a_nation_in_good_order_has_no_warnings(game):
    advance(found(game, "tundra"))
    assert todo(game) == {}


def test_a_settlement_that_skips_the_close_has_no_warnings(game):
    assert todo(found(game, stock="1 coal")) == {}


def test_hunger_is_mended_from_a_sister_with_a_hub(game):
    settle(found(game, add="hub"), "C")
    advance(game)
    set_stock(game, "C", food=1)
    assert mend(game, "C needs 4 food, has 1") == 'send A C "3 food"'


def test_the_partner_offered_is_one_that_may_send_that_much_and_can_spare_it(game):
    found(game)
    found(game, name="NoHub", government="dictatorship", stock="900 food, 9 water")
    found(found(game, name="Poor", add="hub"), name="Rich", add="hub")
    advance(game)
    set_stock(game, food=0)
    set_stock(game, "Poor", food=7)
    assert mend(game, "A needs 4 food, has 0") == 'trade A Rich --get "4 food"'
    set_stock(game, food=0)
    assert list(todo(game).values()) == ["build A hub"]


def test_thirst_gives_the_dry_months_and_the_dc(game):
    found(found(game, stock="99 food"), name="B")
    for miss in (2, 3, 4):
        advance(game, f"water=1 water.miss={miss}")
    assert (
        mend(game, "needs 2 water, has 0: dry 2 months of 3, DC 19") == 'trade A B --get "2 water"'
    )
    assert close(game)["category"] == 2


@pytest.mark.parametrize(
    ("biome", "order", "words", "mending"),
    [
        ("forest", "policy A feed off", "not being fed", "policy A feed on"),
        ("forest", 'rule A --gain "1 category"', "3 levels of housing, has 2", "build A housing"),
        (
            "tundra",
            'rule A --gain "1 category"',
            "heating of level 3, has 2",
            "upgrade A regulation",
        ),
        ("desert", 'rule A --gain "1 free building"', "1 free building", "build A mine --free"),
    ],
)
def test_a_warning_has_the_numbers_and_an_order_that_mends_it(game, biome, order, words, mending):
    advance(found(game, biome), "water=1")
    assert mend(game.given(f"{order} --why test"), words) == mending


def test_with_the_slots_full_housing_is_upgraded(game):
    advance(found(game, add="guild").given("house-rule slots 2,2,2,2,2"))
    gain(game, "1 category")
    assert mend(game, "levels of housing") == "upgrade A housing"


def test_a_dry_settlement_is_told_to_search(game):
    advance(found(game, stock="99 food").given("policy A search off"))
    assert mend(game, "not searching") == "policy A search on"


def test_a_tundra_camp_is_warned_before_its_lumber_runs_out(game):
    advance(found(found(game, "tundra --heating camp"), name="B"))
    set_stock(game, lumber=1)
    assert mend(game, "needs 2 lumber at the next opening, has 1") == 'trade A B --get "1 lumber"'


def test_founding_a_tundra_camp_with_no_lumber_warns_at_once(game):
    ran = kingdoms("found A --biome tundra --heating camp --government monarchy")
    assert "needs 2 lumber at the next opening, has 0" in ran.out + ran.err


def test_a_won_siege_says_what_may_follow(game):
    found(found(game, government="dictatorship", add="barracks"), name="B", add="barracks")
    ran = kingdoms("battle A B --now")
    assert "occupy A B" in ran.out + ran.err


def test_razing_is_mended_by_a_defender(game):
    found(found(game), name="B", add="barracks").given("march B A", "advance", "raze B A")
    assert mend(game, "being razed") == "build A barracks"


@pytest.mark.parametrize(("food", "claim"), [(50, "claim A lumber"), (0, "claim A food")])
def test_luck_is_offered_for_the_best_yield_unless_food_is_short(game, food, claim):
    advance(found(game).given("house-rule events on"))
    advance(game, "event=7 lumber=10 food=4")
    set_stock(game, food=food)
    assert list(todo(game).values()) == [claim]


def test_losses_that_add_up_to_ruin_are_called_that(game):
    advance(found(game, "tundra"))
    rule(game.given("policy A feed off"), "--remove regulation")
    assert "Those 2 losses add up, and will destroy A." in todo(game)
    assert close(game) is None


def test_an_order_that_leaves_too_little_to_eat_is_recorded_with_a_warning(game):
    advance(found(game))
    set_stock(game, food=6)
    ran = kingdoms("build A medical-center")
    assert "needs 4 food, has 1" in ran.out + ran.err
    assert town(game)["stock"]["food"] == 1


def test_an_opening_shows_its_working(game):
    advance(found(game, add="crop-farm crop-farm").given("house-rule events on"), "water=1")
    said = told(advance(game, "event=13 food=2 food.farm=2,2 water=12 water.size=7"))
    assert "3 food: die 2 + farm 2 + farm 2 = 6, cursed: 3" in said
    assert "finds 30 water: die 12 against DC 10, then die 7 for how much" in said


def test_rules_prices_each_building_at_a_place_and_says_which_it_can_afford(game):
    found(game, "mountains", stock="4 lumber, 3 stone, 2 metal")
    rows = [" ".join(line.split()) for line in kingdoms("rules A").out.splitlines()]
    assert "build mine 2 stone, 4 lumber, 2 metal yes" in rows
    assert "build housing 5 lumber or 3 stone yes" in rows
    assert "build hub 10 lumber no: 6 lumber short" in rows
    assert len([row for row in rows if row.startswith("build ")]) == 12


def test_the_tables_follow_the_house_rules(game):
    game.given('house-rule cost.hub "77 coal"', "house-rule dice.desert 66,0,4,8,10")
    assert "77 coal" in kingdoms("rules buildings").out
    assert "d66" in kingdoms("rules biomes").out


def test_a_crowded_sheet_fits_80_columns(game):
    name = "Llanfair" * 10
    found(found(game, "desert", add="barracks " * 9), "tundra", name=name)
    gain(game.given(f"march A {name}"), "999,000,000 food")
    lose(game, "1 category")
    for nation in ("A", name):
        assert max(map(len, kingdoms(f"show {nation}").out.splitlines())) <= 80


@pytest.mark.parametrize(("biome", "trait"), [("tundra", "stealth"), ("desert", "terrain")])
def test_the_sheet_shows_the_traits_that_matter_only_at_the_table(game, biome, trait):
    assert trait in found(game, biome).text("sheet", "A")
