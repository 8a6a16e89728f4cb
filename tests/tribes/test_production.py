import pytest

from .support import gain, home, idle, lose


@pytest.mark.parametrize(("level", "limit"), list(enumerate((4, 8, 15, 25, 40))))
def test_a_level_limits_population_and_production(game, level, limit):
    game.given(*[gain("A", "1 level")] * level)
    assert home(game, "A")["capacity"] == limit
    game.given(gain("A", f"5 capacity, {limit} people"))
    assert (home(game, "A")["population"], home(game, "A")["production"]) == (limit + 2, limit)


def test_a_development_needs_a_free_point(game):
    game.given("develop A farm", "develop A good")
    assert "it has 2 production and 2 developments" in game.refusal("develop A fish")


def test_a_camp_has_three_points_then_six_whatever_its_people(game):
    game.given(*["develop N herd"] * 3)
    assert "Improve the camp first" in game.refusal("develop N fish")
    game.given("improve N", *["develop N fish"] * 3)
    assert "it has 6 production and 6 developments" in game.refusal("develop N fish")
    assert game.sheet("N")["food"] == 9


def test_nomads_do_not_farm(game):
    assert "develop N herd" in game.refusal("develop N farm")


def test_each_tool_adds_a_point_beyond_the_limit_in_every_settlement(game):
    game.given("settle A B --biome marsh", gain("A", "3 people"))
    game.given("learn A axes --tool", "learn A ploughs --tool")
    assert [s["production"] for s in game.sheet("A")["settlements"]] == [6, 3]
    assert home(game.given("house-rule tool-slots 0"), "A")["production"] == 4


def test_a_tool_adds_nothing_to_a_camp(game):
    assert home(game.given("learn N axes --tool"), "N")["production"] == 3


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ('learn A "Food Preservation"', "already knows"),
        ("learn A AXES --tool", "already knows"),
        ("learn N preservation --tool", "not a tool"),
    ],
)
def test_what_cannot_be_learnt(game, order, message):
    assert message in game.given("learn A preservation", "learn A axes --tool").refusal(order)


def test_preservation_adds_half_rounded_down_in_each_settlement(game):
    game.given("settle A B --biome forest", "learn A preservation")
    assert [s["food"] for s in game.sheet("A")["settlements"]] == [4, 4]
    assert game.given("house-rule preservation-percent 100").sheet("A")["food"] == 12


def test_nomads_pool_their_food_before_preserving_it(game):
    game.given(gain("N", "3 people"), "settle N M --biome forest", "learn N preservation")
    assert game.sheet("N")["food"] == 9


@pytest.fixture
def short_handed(game):
    """A has a good, a resource and a farm, and two workers."""
    game.given(gain("A", "1 person"), "develop A good", "develop A resource", "develop A farm")
    return game.given(lose("A", "1 person"))


def test_the_newest_development_stands_idle_until_a_worker_comes(short_handed):
    game = short_handed
    assert (idle(game, "A"), game.sheet("A")["food"]) == (["farm"], 3)
    assert game.given(gain("A", "1 person")).sheet("A")["food"] == 4


@pytest.mark.parametrize(("option", "left"), [("", "resource"), ("--from goods", "good")])
def test_a_worker_is_reassigned_without_an_action(short_handed, option, left):
    actions = short_handed.sheet("A")["actions"]
    sheet = short_handed.given(f"assign A farm-1 {option}").sheet("A")
    assert (idle(short_handed, "A"), sheet["food"], sheet["actions"]) == ([left], 4, actions)


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ("assign A good", "already has its worker. Idle there: farm"),
        ("assign A farm --from farm", "Take one from good or resource"),
        ("assign A farn", "Did you mean farm?"),
    ],
)
def test_what_cannot_be_assigned(short_handed, order, message):
    assert message in short_handed.refusal(order)


def test_a_place_with_no_production_has_no_worker_to_assign(short_handed):
    assert "0 production" in short_handed.given(lose("A", "2 production")).refusal("assign A farm")
