"""The pace of building."""

import pytest

from .support import advance, projects, read, rule


@pytest.mark.parametrize(("population", "done"), [(499, 5), (999, 5), (1000, 10), (1500, 15)])
def test_a_month_builds_5_bp_for_each_500_people_and_at_least_5(bare, population, done):
    game = bare(population=population).given("build K mines")
    assert (projects(game), read(game, "bp")) == ({"mines": 16 - done}, (100 - done,))


def test_the_least_work_is_a_house_rule(bare):
    game = bare(population=400).given("house-rule least-work 0", "build K mines")
    assert projects(game) == {"mines": 16}


def test_projects_share_the_month_and_go_on_oldest_first(bare):
    game = bare().given("build K academy", "build K mines", "build K farm")
    assert projects(game) == {"academy": 5, "mines": 16, "farm": 6}
    assert projects(game.given("advance")) == {"mines": 11, "farm": 6}


def test_work_at_the_opening_counts_against_the_month(bare):
    game = bare().given("build K academy", "advance", "build K walls")
    assert projects(game) == {"walls": 3}


def test_a_project_gives_nothing_to_the_opening_that_finishes_it(bare):
    game = bare().given("build K academy")
    assert read(game, "economy", "buildings") == (2, [])
    game.given(advance(income=5, upkeep=2))
    assert read(game, "bp", "economy") == (90 + 7 - 7 - 5, 6)


def test_work_pauses_when_bp_run_out_and_upkeep_comes_first(bare):
    game = bare(bp=3).given("build K walls")
    assert projects(game) == {"walls": 5}
    assert projects(game.given(advance(income=5, upkeep=2))) == {"walls": 5}
    assert projects(game.given(advance(income=7, upkeep=2))) == {"walls": 3}
    assert read(game, "bp", "debt") == (0, 0)


@pytest.mark.parametrize(("idle", "remaining"), [(200, 5), (199, 6), (99, 10)])
def test_with_under_20_idle_people_a_bp_the_faster_pace_is_taken(bare, idle, remaining):
    game = bare().given(rule(gain=f"{1000 - idle} workforce"), "build K academy")
    assert projects(game) == {"academy": remaining}


def test_a_small_job_takes_twice_as_long_too(bare):
    game = bare().given(rule(gain="1000 workforce"))
    assert (
        "half pace (0 people free for its crew, 40 needed)"
        in game.when("build K housing")["summary"]
    )
    assert projects(game) == {"housing": 1}
    assert projects(game.given("advance")) == {}


def test_one_crew_cannot_work_on_two_projects(bare):
    game = bare().given(rule(gain="880 workforce"), "build K barracks", "build K housing")
    assert projects(game) == {"housing": 1}


def test_a_project_is_abandoned_and_not_mothballed(bare):
    game = bare().given("build K academy")
    assert "demolish it" in game.refusal("mothball K academy")
    assert "abandons" in game.when("demolish K academy")["summary"]
    assert read(game, "projects", "bp", "blocks_used") == ([], 90, 0)
