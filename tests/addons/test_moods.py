import pytest

from kingdoms_ledger.addons.moods import Mood, Streetwise

SCALES = ("happiness", "confusion", "unity", "safety", "resources")


def moods(game, **when):
    return game.sheet("Avalon", **when)["moods"]


def ask(game, face, options="--who Mira"):
    return game.when(f"streetwise Avalon safety {options} --dice Avalon.streetwise={face}")


def test_every_scale_starts_at_50_and_unknown(game):
    assert [moods(game, dm=True)[scale] for scale in SCALES] == [50] * 5
    assert moods(game) == dict.fromkeys(SCALES)


def test_shifts_add_up_and_are_held_within_0_to_100(game):
    game.given("mood Avalon Happiness=−60 safety=+5 unity=+200 --why war")
    game.campaign.record(Mood("Avalon", (("happiness", 7), ("safety", 5))), why="peace")
    assert [moods(game, dm=True)[scale] for scale in SCALES] == [7, 50, 100, 60, 50]
    assert game.sheet("Zahir", dm=True)["moods"]["safety"] == 50


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ("mood Avalon safety=+5", "--why"),
        ("mood Avalon safety=5 --why x", "with its sign"),
        ("mood Avalon safety +5 --why x", "with its sign"),
        ("mood Avalon safety=+lots --why x", "not a whole number"),
        ("mood Avalon safty=+5 --why x", "Did you mean safety"),
        ("streetwise Avalon safety", "--who"),
        ("streetwise Avalon safety --who Mira --day 0", "from 1 to"),
        ("streetwise Avalon safety --who Mira --dice Avalon.streetwise=21", "is a d20"),
        ('rule Avalon --gain "51 safety" --why x', "would make it 101"),
        ('rule Avalon --lose "51 safety" --why x', "would make it -1"),
    ],
)
def test_a_bad_order_is_refused(game, order, says):
    assert says in game.refusal(order)


def test_a_ruling_moves_a_scale(game):
    game.given('rule Avalon --gain "50 safety" --lose "8 resources" --why story')
    assert (moods(game, dm=True)["safety"], moods(game, dm=True)["resources"]) == (100, 42)


@pytest.mark.parametrize(
    ("rule", "shift", "shows_as"),
    [
        ("", "happiness=+10", "high productivity: prices -5%"),
        ("", "happiness=-1", "low productivity: prices +0.5%"),
        ("", "confusion=+20", "loyalty 30"),
        ("", "unity=+30", "crime 20"),
        ("", "safety=+10", "people leave cities: base -5%, secondary +5%"),
        ("", "resources=+15", "greed 30"),
        ("", "resources=-15", "greed 30"),
        ("house-rule loyalty-from 120", "confusion=+20", "loyalty 50"),
        ("house-rule crime-from 60", "unity=+30", "crime 0"),
        ("house-rule greed-factor 1", "resources=-15", "greed 15"),
    ],
)
def test_each_scale_shows_in_its_own_way(game, rule, shift, shows_as):
    game.given(rule, f"mood Avalon {shift} --why story")
    assert moods(game, dm=True)["shows_as"][shift.partition("=")[0]] == shows_as


def test_the_start_is_a_house_rule_that_leaves_shifted_scales_alone(game):
    game.given("mood Avalon unity=+1 --why story", "house-rule mood-start 40")
    assert [moods(game, dm=True)[scale] for scale in SCALES] == [40, 40, 51, 40, 40]


@pytest.mark.parametrize(
    ("shift", "needed"), [(0, 10), (1, 11), (2, 11), (5, 13), (-5, 13), (-50, 35), (50, 35)]
)
def test_a_check_must_meet_10_and_half_the_distance_from_50(game, shift, needed):
    game.given(f"mood Avalon safety={shift:+} --why story")
    assert ask(game, 10, f"--who Tam --bonus {needed - 11}")["revealed"] is None
    assert moods(game)["safety"] is None
    assert ask(game, 10, f"--who Mira --bonus {needed - 10}")["revealed"] == 50 + shift
    assert moods(game)["safety"] == 50 + shift


def test_a_revealed_value_stays_as_it_was_heard(game):
    ask(game, 20)
    game.given("mood Avalon safety=+9 --why story")
    ask(game, 1, "--who Tam")
    assert moods(game)["safety"] == 50
    assert moods(game, dm=True)["revealed"] == {"safety": {"value": 50, "month": 0}}


def test_a_character_gets_one_attempt_a_day_wherever_it_is(game):
    ask(game, 1)
    assert "--day 2" in game.refusal("streetwise Avalon unity --who MIRA")
    assert "already asked around in Avalon" in game.refusal("streetwise Zahir unity --who Mira")


@pytest.mark.parametrize(
    ("between", "options"),
    [("", "--who Tam"), ("", "--who Mira --day 2"), ("advance", "--who Mira")],
)
def test_another_character_day_or_month_is_another_attempt(game, between, options):
    ask(game, 1)
    game.given(between)
    assert ask(game, 20, options)["revealed"] == 50


def test_a_house_rule_gives_the_attempt_to_the_nation(game):
    game.given("house-rule streetwise-limit nation")
    ask(game, 1)
    assert "each nation gets one" in game.refusal("streetwise Avalon unity --who Tam")
    assert game.when("streetwise Zahir unity --who Mira")["status"] == "standing"


def test_the_die_is_a_house_rule(game):
    game.given("house-rule streetwise-die 12")
    [die] = game.campaign.record(Streetwise("Avalon", "unity", "Mira")).entries[0].dice
    assert (die.purpose, die.sides) == ("Avalon.streetwise", 12)
    assert "d12 + bonus" in game.text("rules", "moods")


def test_a_characters_die_does_not_depend_on_who_asked_first(game):
    game.given("house-rule streetwise-die 1000")
    alone = game.when("streetwise Avalon safety --who Mira")["dice"]
    game.campaign.undo()
    game.given("streetwise Avalon safety --who Tam")
    assert game.when("streetwise Avalon unity --who Mira")["dice"] == alone


def test_voiding_a_shift_judges_later_checks_again(game):
    shift = game.when("mood Avalon safety=+30 --why story")["number"]
    assert ask(game, 12)["revealed"] is None
    game.campaign.overturn(shift, why="wrong nation")
    assert moods(game)["safety"] == 50


def test_a_check_lapses_if_its_day_turns_out_to_be_spent(game):
    check = ask(game, 20)["number"]
    missed = "streetwise Avalon unity --who Mira"
    assert game.campaign.insert(missed, before=check, why="missed", force=True).lapsed == [check]
    assert moods(game)["safety"] is None


def test_a_settlement_has_moods_of_its_own(game):
    game.given("""
        rule Avalon --add "settlement Port, coastal" --why test
        mood Avalon unity=+10 safety=+10 --why test
        mood Port safety=-20 --why test
    """)
    moods = game.sheet("Avalon", dm=True)["moods"]
    port = moods["settlements"]["Port"]
    assert (moods["safety"], port["safety"], port["unity"]) == (60, 40, 60)
    assert "settlements" not in game.sheet("Avalon")["moods"]
    game.given("streetwise Port safety --who Mira --bonus 30")
    moods = game.sheet("Avalon")["moods"]
    port = moods["settlements"]["Port"]
    assert (moods["safety"], port["safety"], port["unity"]) == (None, 40, None)
