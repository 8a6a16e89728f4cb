import pytest


@pytest.fixture
def game(start):
    return start("civilization").given("""
        found A --discovery Music
        found Elam --discovery Music
        rule A --gain "30 rp, 5 population" --why test
        rule Elam --add "settlement Susa" --why test
        recruit A Bears
        recruit A Lions
    """)


def test_a_march_to_a_razed_capital_goes_to_its_ruins(game):
    game.given("rule Elam --remove settlement --why test", "march Bears Elam")
    assert [town["name"] for town in game.sheet("Elam")["settlements"]] == ["Susa"]
    assert game.sheet("A")["armies"][0]["at"] == "Elam"


def test_a_ruling_ends_a_nation_and_revives_it(game):
    game.given(
        "rule Susa --remove settlement --why test", "rule Elam --remove settlement --why test"
    )
    assert game.sheet("Elam")["status"] == "fallen"
    game.given('rule Elam --add "settlement Anshan" --why test')
    assert game.sheet("Elam")["settlements"][0]["capital"]


def test_a_spot_on_a_road_costs_1(game):
    game.given("march Bears --spot Ford --road")
    assert game.sheet("A")["rp"]["free"] == 27
    assert "--road is for a spot" in game.refusal("march Lions Susa --road")


def test_a_hero_changes_armies_that_stand_together(game):
    game.given("hero A Enkidu --joins Bears", "reassign enkidu Lions")
    assert [army["bonuses"] for army in game.sheet("A")["armies"]] == [[], ["hero Enkidu"]]
    assert "together" in game.given("march Bears Susa").refusal("reassign Enkidu Bears")
