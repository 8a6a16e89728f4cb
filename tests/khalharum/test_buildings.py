"""The table of buildings, and where each may go."""

import pytest

from .support import projects, read, rule, statuses

# The source's name, then cost, blocks, workforce, upkeep, and effects.
TABLE = [
    ("Housing", 2, 4, 0, 0, {"housing": 50}),
    ("Poor Quality Housing", 1, 2, 0, 0, {"housing": 50, "stability": -2}),
    ("Harbour", 6, 2, 50, 0, {"economy": 1}),
    ("Barracks", 6, 6, 0, 0, {}),
    ("Gatehouses", 8, 0, 30, 2, {"defence": 2}),
    ("Town Hall", 5, 2, 5, 1, {"stability": 1}),
    ("Artisans Quarter", 6, 6, 40, 1, {"economy": 3}),
    ("Market", 4, 4, 50, 0, {"economy": 1}),
    ("Walls", 8, 0, 0, 2, {"defence": 2}),
    ("Granary", 4, 2, 10, 1, {}),
    ("Academy", 15, 10, 90, 3, {"fame": 2, "economy": 4, "stability": 1}),
    ("Uncommon Defences", 8, 0, 10, 2, {"defence": 2}),
    ("Greenhouse", 10, 8, 30, 1, {"economy": 3, "stability": 2}),
    ("City Watch House", 10, 6, 30, 2, {"stability": 1, "defence": 1}),
    ("Temple", 10, 10, 10, 0, {"stability": 2, "fame": 2}),
    ("Farm", 6, 0, 10, 0, {"economy": 1, "housing": 10}),
    ("Mines", 16, 0, 60, 1, {"economy": 5}),
    ("Outpost", 4, 0, 20, 1, {"stability": 1}),
    ("Large Farm", 10, 0, 50, 0, {"economy": 2, "housing": 50}),
]
NUMBERS = (
    "bp", "blocks_used", "workforce", "upkeep",
    "economy", "stability", "defence", "fame", "housing",
)  # fmt: skip


def changes(game, order):
    before = read(game, *NUMBERS)
    after = read(game.given(order), *NUMBERS)
    return {n: new - old for n, old, new in zip(NUMBERS, before, after, strict=True) if new != old}


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row[0])
def test_each_building_costs_and_gives_what_the_source_says(bare, row):
    name, cost, blocks, workforce, upkeep, effects = row
    expected = {"bp": -cost, "blocks_used": blocks, "workforce": workforce, "upkeep": upkeep}
    game = bare("walls", population=2000).given("house-rule islands 2")
    assert changes(game, f'build K "{name}"') == {k: n for k, n in expected.items() if n} | effects


def test_the_towers_come_only_by_a_ruling(bare):
    game = bare()
    assert "unique" in game.refusal("build K towers")
    added = changes(game, 'rule K --add "The Seven Towers of Khalharum" --why test')
    assert added == {"blocks_used": 80, "workforce": 30}


@pytest.mark.parametrize(("locations", "bp"), [(1, 1), (5, 1), (14, 2), (15, 3)])
def test_roads_scale_with_their_locations(bare, locations, bp):
    built = changes(bare(), f"build K roads --locations {locations}")
    assert built == {"bp": -bp, "workforce": 10 * bp, "upkeep": bp}


@pytest.mark.parametrize(
    ("order", "hint"),
    [
        ("build K roads", "--locations N"),
        ("build K market --locations 5", "Leave out --locations"),
        ("build K market --god Sol", "Leave out --god"),
        ("build K acadamy", "Did you mean academy?"),
        ("build K gatehouses", "Build walls first"),
        ("build K uncommon-defences", "Build walls first"),
    ],
)
def test_a_bad_plan_is_refused_with_a_way_forward(bare, order, hint):
    assert hint in bare().refusal(order)


def test_upgrades_wait_for_the_walls_to_be_finished(bare):
    assert "finished walls" in bare(bp=3).given("build K walls").refusal("build K gatehouses")


def test_one_town_hall_an_island_even_unfinished(bare):
    game = bare(bp=1).given("build K town-hall")
    assert "1 on 1 island" in game.refusal("build K town-hall")
    game.given("house-rule islands 2", "build K town-hall")
    assert list(projects(game)) == ["town-hall", "town-hall-2"]


def test_one_temple_a_god(bare):
    game = bare("temple of Sol")
    assert "one to SOL" in game.refusal("build K temple --god SOL")
    game.given("build K temple")
    assert "unnamed god" in game.refusal("build K temple")


def test_projects_and_mothballed_buildings_keep_their_blocks(bare):
    game = bare("towers", "temple", bp=0).given("mothball K temple", "build K greenhouse")
    assert "needs 4 blocks and has 2 free" in game.refusal("build K market")
    assert "farm" in projects(game.given("build K farm"))


def test_a_district_costs_20_and_brings_100_blocks(bare):
    game = bare(bp=39).given("district K")
    assert read(game, "bp", "districts", "blocks") == (19, 2, 200)
    assert "needs 20 BP and has 19" in game.refusal("district K")


def test_blocks_are_pooled_unless_a_house_rule_says_not(bare):
    game = bare("academy", "academy").given(
        "house-rule district-blocks 15", "district K", "house-rule pool-blocks off"
    )
    assert "10 blocks free, but not 8 in any one" in game.refusal("build K greenhouse")
    game.given("build K granary", "house-rule pool-blocks on", "build K greenhouse")
    assert read(game, "blocks_used") == (30,)


def test_a_building_needs_idle_people_and_mothballing_frees_them(bare):
    game = bare("market", population=99)
    assert "needs 50 idle people and has 49" in game.refusal("build K harbour")
    assert "harbour" in projects(game.given("mothball K market", "build K harbour"))


def test_a_count_is_built_whole_or_not_at_all(bare):
    game = bare("towers")
    assert "more than 5 housing" in game.refusal("build K housing --count 6")
    assert read(game.given("build K housing --count 5"), "housing", "bp") == (250, 90)


def test_house_rules_change_the_table(bare):
    game = bare("walls", "uncommon-defences").given(
        "house-rule wall-blocks 3", "house-rule uncommon-defence 5"
    )
    assert read(game, "blocks_used", "defence") == (6, 7)


def test_a_mothballed_building_counts_for_nothing_until_reactivated(bare):
    game = bare("academy")
    shut = changes(game, "mothball K academy")
    assert shut == {"workforce": -90, "upkeep": -3, "economy": -4, "stability": -1, "fame": -2}
    assert statuses(game) == {"academy": "mothballed"}
    assert "mothballed already" in game.refusal("mothball K academy")
    assert changes(game, "reactivate K academy") == {name: -n for name, n in shut.items()}
    assert "active, not mothballed" in game.refusal("reactivate K academy")


def test_reactivating_needs_the_workforce(bare):
    game = bare("academy").given("mothball K academy", rule(lose="920 people"))
    assert "needs 90 idle people and has 80" in game.refusal("reactivate K academy")


def test_demolition_frees_blocks_refunds_nothing_and_renumbers_nothing(bare):
    game = bare("market", "market").given("demolish K market")
    assert read(game, "blocks_used", "bp") == (4, 100)
    assert "It has market-2." in game.refusal("demolish K market")
    assert read(game.given('demolish K "Market 2"'), "buildings") == ([],)


def test_walls_outlast_their_upgrades(bare):
    game = bare("walls", "gatehouses")
    assert "carry its gatehouses" in game.refusal("demolish K walls")
    assert read(game.given("demolish K gatehouses", "demolish K walls"), "defence") == (0,)
