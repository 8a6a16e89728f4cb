import pytest

from .support import gain, home


def battle(attacker, place, fighters, defenders, **dice):
    faces = "".join(f" --dice {tribe}.battle={face}" for tribe, face in dice.items())
    return f"battle {attacker} {place} --fighters {fighters} --defenders {defenders}{faces}"


def people(game):
    return [game.sheet(tribe)["population"] for tribe in "AN"]


@pytest.mark.parametrize(
    ("die", "outcome", "left"), [(10, "won", [1, 2]), (9, "tied", [2, 2]), (8, "lost", [2, 1])]
)
def test_nomads_fight_at_plus_one_and_the_loser_loses_its_fighters(game, die, outcome, left):
    assert game.when(battle("N", "A", 1, 1, N=die, A=10))["outcome"] == outcome
    assert people(game) == left
    assert game.sheet("N")["actions"] == 20


def test_the_battle_is_told_with_its_sums(game):
    entry = game.when(battle("A", "N", 1, 2, A=3, N=4) + " --defences 5")
    assert (
        "1 fighter + die 3 = 4, against 2 fighters + die 4 + nomads 1 + defences 5 = 12"
        in entry["summary"]
    )


def test_the_die_and_the_nomads_bonus_are_house_rules(game):
    entry = game.given("house-rule battle-die 0", "house-rule nomad-bonus 0").when(
        battle("N", "A", 1, 1)
    )
    assert (entry["outcome"], entry["dice"]) == ("tied", [])


@pytest.mark.parametrize("defenders", [0, 2])
def test_a_beaten_camp_is_destroyed_and_only_its_defenders_are_lost(game, defenders):
    game.given(gain("N", "3 people"), "settle N M --biome marsh")
    game.given(battle("A", "M", 1, defenders, A=20, N=1))
    assert people(game) == [2, 5 - defenders]
    assert [camp["name"] for camp in game.sheet("N")["settlements"]] == ["N"]
    assert "M was destroyed" in game.refusal("develop M herd")


@pytest.mark.parametrize("camp", ["M", "Tents"])
def test_nomads_with_no_camp_can_pitch_another(game, camp):
    game.given(f"found M --capital {camp} --kind nomadic --biome forest", "advance")
    game.given(battle("A", "M", 1, 0, A=20, M=1), "advance")
    assert [game.sheet("M")[k] for k in ("population", "food", "actions")] == [1, 0, 1]
    assert "settle M NAME" in game.refusal("develop M herd")
    game.given("settle M Refuge --biome jungle", gain("M", "1 action"), "develop M herd")
    assert game.sheet("M")["food"] == 5


def test_campless_actions_is_a_house_rule(game):
    game.given("house-rule campless-actions 0", battle("A", "N", 1, 0, A=20, N=1), "advance")
    assert game.sheet("N")["actions"] == 0


def test_fallen_attackers_come_from_the_largest_settlement_and_empty_none_needlessly(game):
    game.given("settle A B --biome marsh", gain("B", "3 people"), gain("A", "2 people"))
    game.given(battle("A", "N", 4, 1, A=1, N=20))
    assert [s["population"] for s in game.sheet("A")["settlements"]] == [2, 1]
    game.given(battle("A", "N", 2, 1, A=1, N=20))
    assert [(s["name"], s["population"]) for s in game.sheet("A")["settlements"]] == [("A", 1)]


def test_an_emptied_capital_leaves_its_tribes_name_to_the_next_oldest(game):
    game.given("settle A B --biome marsh", battle("N", "A", 1, 1, N=20, A=1), "develop A fish")
    assert (home(game, "A")["name"], home(game, "A")["food"]) == ("B", 3)


@pytest.mark.parametrize(("winner", "loser"), ["AN", "NA"])
def test_a_tribe_that_loses_everyone_has_fallen(game, winner, loser):
    game.given(battle(winner, loser, 1, 2, **{winner: 20, loser: 1}), "advance --months 2")
    sheet = game.sheet(loser)
    assert [sheet[k] for k in ("status", "settlements", "actions")] == ["fallen", [], 0]
    assert "has no people left" in game.refusal(f"learn {loser} preservation")


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (battle("A", "N", 3, 1), "A has 2 people, so it cannot field 3 fighters"),
        (battle("A", "N", 1, 3), "N has 2 people, so it cannot field 3 defenders"),
        (battle("A", "N", 0, 1), "from 1 to"),
        (battle("A", "A", 1, 1), "is A's own"),
        ("trade A N", "needs --give, --get or both"),
        ('trade A A --give "1 good"', "with itself"),
        ('trade A N --give "1 food"', "Food is not a stock"),
        ('trade A N --give "1 ivory"', "Choose from resource, upgrade, good"),
        (
            'trade A N --give "1 good" --get "2 upgrades"',
            "N cannot give 2 upgrades: it needs 2 upgrades and has 1",
        ),
    ],
)
def test_what_is_refused(game, order, message):
    assert message in game.given(gain("A", "1 good"), gain("N", "1 upgrade")).refusal(order)


def test_a_trade_moves_stocks_both_ways_without_an_action(game):
    game.given(gain("A", "3 goods"), gain("N", "1 resource"))
    game.given('trade A N --give "2 goods" --get "1 resource"')
    assert game.sheet("A")["stock"] == {"resource": 1, "upgrade": 0, "good": 1}
    assert game.sheet("N")["stock"] == {"resource": 0, "upgrade": 0, "good": 2}
    assert game.sheet("A")["actions"] == 20


def test_the_market_buys_and_sells_the_tribes_own_stock(game):
    game.given("enable market", gain("A", "3 goods"), 'price N good "1 gp"')
    assert game.given('sell A "2 goods" --in N').sheet("A")["stock"]["good"] == 1
    assert game.given('buy A "1 good" --in N').sheet("A")["stock"]["good"] == 2


def test_a_secret_raid_does_not_name_the_raider_to_its_victim(game):
    game.given("found Raiders --kind nomadic --biome desert")
    game.given(battle("Raiders", "N", 1, 1, Raiders=20, N=1) + " --secret", "advance")
    story = game.text("history", "N") + game.text("why", "N", "population", month=1)
    assert "undisclosed" in story
    assert "Raiders" not in story + game.text("sheet", "N")


def test_a_trade_is_written_back_as_an_order_that_can_be_typed_again(game):
    game.given(gain("A", "4000 goods, 2 upgrades, 2 resources"))
    order = game.when('trade A N --give "2000 good, 1 upgrade, 1 resource"')["order"]
    assert game.given(order).sheet("N")["stock"] == {"resource": 2, "upgrade": 2, "good": 4000}
