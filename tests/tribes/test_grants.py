import pytest


@pytest.fixture
def game(start):
    return start("tribes").given("""
        found N --kind nomadic --biome desert
        rule N --gain "7 population" --why test
        advance
    """)


def test_the_sheet_says_that_a_new_camp_feeds_nobody_yet(game):
    sheet = game.given("settle N Oasis --biome jungle").sheet("N")
    assert (sheet["food"], sheet["food_not_yet"]) == (5, 4)
    assert "this close has 1 food" in game.text("sheet", "N")


def test_a_ruling_gives_and_takes_a_tool(game):
    sheet = game.given('rule N --add "tool axes" --why test').sheet("N")
    assert (sheet["tools"], sheet["settlements"][0]["buildings"], sheet["actions"]) == (
        ["axes"],
        [],
        1,
    )
    assert game.given('rule N --remove "tool Axes" --why test').sheet("N")["tools"] == []


def test_any_technology_can_be_learnt_once(game):
    assert game.given("learn N writing").sheet("N")["technologies"] == ["writing"]
    assert "already knows" in game.refusal("learn N Writing")


def test_nomads_settle_down(game):
    game.given("settle N Oasis --biome jungle", "rule N --add sedentary --why test")
    homes = [(town["size"], town["population"]) for town in game.sheet("N")["settlements"]]
    assert homes == [("Village", 5), ("Hamlet", 4)]
    assert game.given("advance").sheet("N")["kind"] == "sedentary"


def test_a_fallen_tribe_is_revived(game):
    game.given("""
        found S --kind sedentary --biome forest
        rule S --remove settlement --why test
        rule S --add "settlement Anew, marsh" --why test
    """)
    assert game.sheet("S")["population"] == 2


def test_a_settled_tribe_takes_to_wandering_by_a_ruling(start):
    game = start("tribes").given("""
        found N --kind sedentary --biome forest
        rule N --add "settlement Ford, marsh" --why test
    """)
    people = game.sheet("N")["population"]
    game.given("rule N --add nomadic --why drought")
    assert (game.sheet("N")["kind"], game.sheet("N")["population"]) == ("nomadic", people)
    assert "nomadic already" in game.given("advance").refusal("rule N --add nomadic --why again")
