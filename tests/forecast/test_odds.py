"""A forecast's odds are those of the real game."""

from math import sqrt

import pytest

from kingdoms_ledger import installed_rulesets, render

LEDGERS, MONTHS, RUNS = 60, 2, 200

# For each game: a start that rolls no die, a risk, and the words by which a history tells of it.
STARTS = {
    "blank": (
        """define good salt
        define table pans --die d6 --row "1-3 | Rain" --row "4-6 | Sun | d4 salt" --every 1
        define building kiln --cost "1 salt" --upkeep "2 salt"
        found A --stock "3 salt"
        build A kiln""",
        "an idle kiln",
        ("stands idle",),
    ),
    "crowns": (
        'found A --biome plains --government monarchy --stock "30 food, 30 water"',
        "losing a category",
        ("is lost", "shrinks"),
    ),
    "civilization": ("found A --discovery Agriculture", None, ()),
    "domain": (
        'house-rule month-days 2\nfound A --hexes 1 --treasury "900 gp"',
        "an attack",
        (", attack ",),
    ),
    "khalharum": ("found A", "a fall in its mood", ("mood falls",)),
    "tribes": ("found A --kind sedentary --biome forest", None, ()),
}


def error(chance, *samples):
    """Three and a half standard errors of the difference between shares of so many samples."""
    return 3.5 * sqrt(max(chance * (1 - chance), 0.02) * sum(1 / count for count in samples))


def share(outcomes):
    outcomes = list(outcomes)
    return sum(outcomes) / len(outcomes)


def chance_of(forecast, what):
    return next((odds.chance for odds in forecast.risks if odds.what == what), 0)


def really(start, rules, orders, secret):
    game = start(rules, seed=secret)
    game.campaign.run(f"{orders}\nadvance --months {MONTHS + 1}")
    story = game.campaign.history("A", to_month=MONTHS)
    game.campaign.close()
    return story


@pytest.mark.parametrize("rules", installed_rulesets())
def test_it_is_within_sampling_error_of_many_real_ledgers(start, rules):
    orders, risk, signs = STARTS[rules]
    forecast = start(rules).given(orders).campaign.forecast("A", months=MONTHS, runs=RUNS)
    stories = [really(start, rules, orders, f"secret {n}") for n in range(LEDGERS)]

    assert forecast.quantities
    for name, months in forecast.quantities.items():
        for likely in months:
            real = [story.months[likely.month].totals.get(name, 0) for story in stories]
            for figure, under in ((likely.low, 0.1), (likely.median, 0.5), (likely.high, 0.9)):
                margin = error(under, LEDGERS, RUNS)
                assert share(each < figure for each in real) <= under + margin, (name, likely)
                assert share(each <= figure for each in real) >= under - margin, (name, likely)
    if risk:
        told = (render(story) for story in stories)
        real = share(any(sign in words for sign in signs) for words in told)
        assert 0.1 < real < 0.9
        assert abs(real - chance_of(forecast, risk)) <= error(real, LEDGERS, RUNS)


@pytest.fixture
def exposed(start):
    """A village without housing, which 3 faces of a d10 shrink at each close."""
    return start().given("""
        house-rule events off
        found A --biome forest --government monarchy --stock "90 food, 900 water, 90 lumber"
        rule A --remove housing --why "a fire"
        advance
    """)


def test_a_case_that_can_be_worked_out_has_its_exact_odds(exposed):
    forecast = exposed.campaign.forecast("A", months=1, runs=1500)

    once, twice = 1 - 0.7**2, 0.3**2
    first = forecast.risks[0]
    assert (first.what, first.month, first.cause) == ("losing a category", 1, "exposure")
    assert abs(first.chance - once) <= error(once, 1500)
    assert abs(forecast.falls - twice) <= error(twice, 1500)
    size = forecast.quantities["category"][0]
    assert (size.month, size.low, size.median, size.high) == (1, 1, 2, 2)


def test_an_order_is_tried_on_the_same_dice(exposed):
    plain = exposed.campaign.forecast("A", runs=40)
    housed = exposed.campaign.forecast("A", runs=40, orders=["rule A --add housing"] * 2)
    idle = exposed.campaign.forecast("A", runs=40, orders=["note nothing --for A"])

    assert housed.falls == 0 < housed.without.falls == plain.falls
    assert idle.quantities == idle.without.quantities == plain.quantities
