"""Rulings on a sheet's states, a government's name, and readings that house rules change."""

import pytest

F = '--biome forest --stock "90 food, 90 water, 50 lumber"'


def rule(game, words):
    return game.given(f"rule {words} --why test")


def town(game, nation="A"):
    return game.sheet(nation)["settlements"][0]


def test_a_government_keeps_its_name_and_a_ruling_changes_it(start):
    game = start().given(f"found A {F} --government oligarchy")
    assert "founded as an oligarchy" in game.text("history", "A")
    assert (game.sheet("A")["government"], game.sheet("A")["government_name"]) == (
        "monarchy",
        "oligarchy",
    )
    sheet = rule(game, 'A --add "government fascism"').sheet("A")
    assert (sheet["government"], sheet["government_name"]) == ("dictatorship", "fascism")
    assert "first two barracks" in game.text("sheet", "A")
    assert "first two" not in rule(game, "A --add barracks --add barracks").text("sheet", "A")


def test_a_democracys_free_building_once_placed_is_gone_for_good(start):
    game = start().given(f"found A {F} --government democracy", *["build A mine --free"] * 2)
    assert "One more free" in game.text("sheet", "A")
    game.given("build A mine --free")
    assert "One more free" not in rule(game, 'A --gain "1 free-buildings"').text("sheet", "A")


def test_a_stock_of_0_is_no_roll(start):
    game = start().given('found A --biome forest --government monarchy --stock "0 stone"')
    assert not any(game.sheet("A")["stock"].values())
    assert "A starts with nothing." in game.text("history", "A")


def test_a_ruling_lights_a_camp_and_idles_it(realm):
    assert town(rule(realm, 'A --add camp --add "lit camp"'))["food_need"] == 2
    assert town(rule(realm, 'A --add "idle camp"'))["food_need"] == 4
    assert "Only a working camp" in realm.refusal('rule A --add "lit housing" --why test')


def test_a_ruling_gives_a_desert_its_large_source(start):
    game = start().given("found A --biome desert --government monarchy")
    assert "large water source" in game.refusal("build A crop-farm --free")
    rule(game, 'A --add "large source"').given("build A crop-farm --free")


def test_a_ruling_moves_slots_and_needs(realm):
    ruled = town(rule(realm, 'A --gain "2 slots, 1 food-need" --lose "2 water-need"'))
    assert (ruled["slots"], ruled["food_need"], ruled["water_need"]) == (8, 5, 0)


def test_a_ruling_destroys_and_raises_a_battalion(realm):
    rule(realm, "A --add barracks")
    for option, status in (("remove", "destroyed"), ("add", "ready")):
        assert (
            rule(realm, f'A --{option} "battalion 1"').sheet("A")["battalions"][0]["status"]
            == status
        )


def test_two_conquests_clash_and_a_ruling_revives_the_loser(realm):
    realm.given("""
        house-rule march-months 0
        build A barracks --free
        build Zembla barracks --free
        march A Zembla
        march Zembla A
    """)
    assert realm.text("todo").count("stands unopposed") == 2
    assert "Zembla stands unopposed at A" in realm.text("record", "occupy A Zembla")
    for verb in ("occupy", "battle", "march"):
        assert "Zembla has fallen" in realm.refusal(f"{verb} Zembla A")
    sheet = rule(realm, 'Zembla --add "settlement Exile, plains"').given("advance").sheet("Zembla")
    assert (sheet["status"], sheet["settlements"][0]["capital"]) == ("active", True)


@pytest.mark.parametrize(("setting", "dc"), [("off", 24), ("on", 20)])
def test_the_water_dc_may_be_capped(start, setting, dc):
    game = start().given(f"""
        house-rule events off
        house-rule water-dc-cap {setting}
        found A --biome desert --government monarchy --stock "90 food"
    """)
    game.given(*["advance --dice A.water=1 --dice A.water.miss=4"] * 2)
    assert town(game)["water_dc"] == dc


@pytest.mark.parametrize(("setting", "stone"), [("add", 5), ("reroll", 1)])
def test_exploration_adds_or_rerolls(start, setting, stone):
    game = start().given(f"house-rule exploration {setting}", f"found A {F} --government monarchy")
    before = game.given("advance").sheet("A")["stock"]["stone"]
    game.given("advance --dice A.event=15 --dice A.stone=4 --dice A.stone.explore=1")
    assert game.sheet("A")["stock"]["stone"] == before + stone
