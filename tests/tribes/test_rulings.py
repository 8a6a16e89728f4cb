import pytest

from kingdoms_ledger import Refused
from tests.support.game import as_json

from .support import close, gain, home, lose


@pytest.mark.parametrize(
    "number", ["population", "food", "level", "capacity", "production", "wild_food", "stored_food"]
)
def test_a_ruling_reaches_each_number_of_a_settlement_and_why_explains_it(game, number):
    before = home(game, "A")[number]
    assert home(game.given(gain("A", f"1 {number}")), "A")[number] == before + 1
    why = as_json(game.campaign.why("A", number))
    assert (why["changes"][-1]["amount"], why["closing"]) == (1, before + 1)


def test_a_ruling_gives_successes_short_of_a_level(game):
    assert home(game.given(gain("A", "1 level, 1 success")), "A")["successes"] == 1
    assert "give it the level itself" in game.refusal(gain("A", "1 success"))


def test_ruled_food_is_one_meal_and_ruled_wild_food_lasts(game):
    assert game.given(gain("N", "4 food, 2 wild food")).sheet("N")["food"] == 9
    assert game.given("advance").sheet("N")["food"] == 5


def test_ruled_production_moves_the_sheet_even_from_below_nothing(game):
    game.given(lose("A", "2 production"), lose("A", "1 person"))
    assert home(game, "A")["production"] == 0
    assert home(game.given(gain("A", "1 production")), "A")["production"] == 1


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (gain("A", "3 people"), "make it 5. It must be from 1 to 4"),
        (lose("N", "2 people"), "at least 1"),
        (gain("A", "5 levels"), "from 0 to 4"),
        (gain("N", "2 levels"), "from 0 to 1"),
        (lose("A", "21 actions"), "is 20, and -21 would make it -1"),
        (lose("A", "1 good"), "at least 0"),
        (lose("A", "4 food"), "at least 0"),
        (lose("A", "3 capacity"), "at least 2"),
        (gain("N", "1 capacity"), "only a settlement has capacity"),
        ("rule A --remove well --why test", "no building or development at A"),
        ('rule A --add "farm, level 2" --why test', "has no level"),
        ('rule A --add "keep, level 9" --why test', "from 0 to 4"),
    ],
)
def test_a_number_pushed_out_of_range_is_refused(game, order, message):
    assert message in game.refusal(order)


def test_a_settlement_is_not_lowered_below_its_people(game):
    game.given(gain("A", "1 level, 4 people"))
    assert "has 6 people, and at level 0 would hold 4" in game.refusal(lose("A", "1 level"))
    assert home(game.given(lose("A", "2 people, 1 level")), "A")["level"] == 0


def test_a_ruling_adds_and_removes_free_of_actions_and_limits(game):
    game.given('rule N --add farm --add "Sky Temple, level 3" --why test')
    assert (game.sheet("N")["food"], game.sheet("N")["actions"]) == (4, 20)
    assert home(game, "N")["buildings"] == [{"name": "Sky Temple", "level": 3}]
    assert "already has" in game.refusal('rule N --add "sky temple" --why test')
    game.given('rule N --remove farm --remove "sky temple" --why test')
    assert (game.sheet("N")["food"], home(game, "N")["buildings"]) == (3, [])


def test_a_ruling_destroys_a_place(game):
    game.given("settle A B --biome marsh", "rule B --remove settlement --why flood")
    assert (game.sheet("A")["population"], len(game.sheet("A")["settlements"])) == (1, 1)


@pytest.mark.parametrize(
    ("given", "mend"),
    [
        ([], "develop A farm"),
        ([lose("A", "4 production")], "learn A preservation"),
        ([lose("A", "20 actions")], 'rule A --gain "1 food" --why "famine relief"'),
        ([*["develop A good"] * 4, "rule A --add fish --why test"], "assign A fish --from good-4"),
    ],
)
def test_todo_warns_of_hunger_with_an_order_that_mends_it(game, given, mend):
    warning = game.given(gain("A", "2 people"), *given).campaign.todo().warnings[0]
    assert warning.text == "A needs 4 food, has 3, and will lose 1 person at the close."
    assert warning.mend == mend
    assert game.given(mend, "advance").sheet("A")["population"] == 4


def test_rules_shows_the_house_rules_in_force_and_what_a_place_can_do(game):
    assert "a d20 of 15 or more" in game.given("house-rule improve-dc 15").text("rules", "levels")
    assert "full population of 4 and has 2" in game.text("rules", "A")


def test_overturning_a_development_leaves_the_others_their_names(game):
    first = game.when("develop A farm")["number"]
    game.given("develop A farm").campaign.overturn(first, why="a slip")
    assert [d["name"] for d in home(game, "A")["developments"]] == ["farm-2"]


def test_overturning_a_success_lapses_what_was_built_on_it(game):
    roll = game.given(gain("A", "2 people")).when("improve A --dice A.improve=11")["number"]
    hall = game.when("build A hall --level 1")["number"]
    with pytest.raises(Refused, match="needs level 1"):
        game.campaign.overturn(roll, dice=["A.improve=10"], why="misread")
    done = game.campaign.overturn(roll, dice=["A.improve=10"], why="misread", force=True)
    assert (as_json(done)["lapsed"], home(game, "A")["buildings"]) == ([hall], [])


def test_overturning_a_battle_restores_the_camp_and_its_harvests(game):
    game.given("develop N good")
    raid = game.when("battle A N --fighters 1 --defenders 1 --dice A.battle=20 --dice N.battle=1")
    close(game, "A.growth=1")
    game.campaign.overturn(raid["number"], why="a truce held")
    assert (game.sheet("N")["stock"]["good"], game.sheet("A")["population"]) == (1, 3)


def test_preservation_is_not_a_building(start):
    game = start("tribes").given("found A --kind sedentary --biome forest")
    sheet = game.given("rule A --add preservation --why test").sheet("A")
    assert (sheet["preservation"], sheet["settlements"][0]["buildings"]) == (True, [])
    assert not game.given("rule A --remove preservation --why test").sheet("A")["preservation"]


def test_a_failed_roll_raises_no_level_even_with_successes_enough(start):
    game = start("tribes").given("found A --kind sedentary --biome forest", "advance")
    game.given('rule A --gain "1 level, 6 people, 1 success" --why test')
    game.given("house-rule improve-successes 1,1,1,1", "improve A --dice A.improve=1")
    assert game.sheet("A")["settlements"][0]["level"] == 1
