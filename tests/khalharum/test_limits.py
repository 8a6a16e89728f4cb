import pytest


def city(start, options):
    return start("khalharum").given(f"found K --bare {options}")


def test_gatehouses_need_working_walls_and_an_island_has_one_set(start):
    game = city(start, "--population 2000").given("rule K --add walls --add gatehouses --why test")
    assert "an island has only one" in game.refusal("build K walls")
    assert game.given("mothball K walls").sheet("K")["defence"] == 0
    assert game.given("reactivate K walls").sheet("K")["defence"] == 4


def test_fame_stops_at_0_and_rises_from_there(start):
    game = city(start, "--fame 0").given('rule K --add academy --lose "2 fame" --why test')
    assert game.given("demolish K academy").sheet("K")["fame"] == 0
    assert game.given('rule K --gain "1 fame" --why test').sheet("K")["fame"] == 1


@pytest.mark.parametrize("bp", [4, 80])
def test_more_money_is_never_slower(start, bp):
    game = city(start, f"--population 95 --bp {bp}").given("build K mines")
    assert game.sheet("K")["projects"][0]["remaining"] == 12


def test_projects_count_against_the_workforce(start):
    game = city(start, "--population 200 --bp 0").given("build K academy --count 2")
    assert "has 20 besides the 180 that its projects" in game.refusal("build K academy")
