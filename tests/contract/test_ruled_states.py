"""The DM can rule on each state that a sheet shows, and a ledger that holds a new one says so."""

import pytest

from kingdoms_ledger import Refused

FOUNDING = {
    "crowns": [
        "found A --biome desert --government monarchy",
        'rule A --add barracks --add "settlement Dun, forest" --why x',
    ],
    "tribes": ["found A --biome desert --kind sedentary"],
    "khalharum": ["found A", "rule A --add academy --why x"],
    "civilization": [
        "found A --discovery Agriculture",
        'rule A --add "settlement Dun" --add "army Wolves" --why x',
        'rule A --add "discovery Bronze Working" --why x',
    ],
    "domain": [
        'found A --hexes 3 --alignment LG --treasury "20,000 gp"',
        "dragon A Maw --age young",
        "wake A Maw",
    ],
}


def academy(sheet):
    (found,) = (each for each in sheet["buildings"] if each["kind"] == "academy")
    return found["status"], found["owed"]


def town(field, index=0):
    return lambda sheet: sheet["settlements"][index][field]


def first(group, field):
    return lambda sheet: sheet[group][0][field]


MARK, UNMARK = 'A --add "mark academy"', 'A --remove "mark academy"'
RULINGS = [
    ("crowns", ['A --add "biome tundra"'], town("biome"), "tundra", True),
    ("crowns", ['A --set "12 food-die"'], lambda s: town("dice")(s)["food"], 12, True),
    ("crowns", ['Dun --add "garrison battalion 1"'], first("battalions", "at"), "Dun", True),
    ("tribes", ['A --add "biome forest"'], town("biome"), "forest", True),
    ("khalharum", [MARK], academy, ("marked", 3), False),
    ("khalharum", ['A --add "mark academy, 5"'] * 2, academy, ("inactive", 10), False),
    ("khalharum", [MARK, UNMARK], academy, ("active", 0), True),
    ("khalharum", ['A --add "mothballed academy"'], academy, ("mothballed", 0), False),
    ("khalharum", ['A --remove "stability unit-1"'], first("units", "counts"), False, True),
    ("civilization", ["Dun --add colony"], town("colony", 1), True, True),
    ("civilization", ["Dun --add colony", "Dun --remove colony"], town("colony", 1), False, True),
    ("civilization", ['A --add "rumour Writing"'], lambda s: s["told_of"], ["Writing"], True),
    ("civilization", ['A --remove "arms Wolves"'], first("armies", "arms"), None, True),
    ("civilization", ['Dun --add "garrison Wolves"'], town("garrison", 1), ["Wolves"], True),
    ("domain", ['A --add "sleep: Maw"'], first("dragons", "awake"), False, False),
]  # fmt: skip


@pytest.mark.parametrize(("rules", "rulings", "read", "expected", "is_new"), RULINGS)
def test_a_ruling_changes_a_state(start, rules, rulings, read, expected, is_new):
    game = start(rules).given(*FOUNDING[rules], *(f"rule {each} --why x" for each in rulings))
    assert read(game.sheet("A", dm=True)) == expected
    assert (game.campaign._ledger.journal.store.format() == 3) == is_new
    game.given("advance")
    game.campaign.history("A")


def test_a_ruled_camp_bonus_counts_while_a_camp_is_lit(start):
    game = start("crowns").given(*FOUNDING["crowns"], "house-rule events off")
    game.given('rule Dun --add camp --gain "9 lumber" --set "7 camp-bonus" --why x', "advance")
    assert "camp 7" in " ".join(e.text for e in game.campaign.history("A").entries[-1].events)
    with pytest.raises(Refused, match="at least 0"):
        game.given('rule Dun --lose "8 camp-bonus" --why x')


def test_the_cap_stops_drought_at_20_after_a_ruling(start):
    game = start("crowns").given(FOUNDING["crowns"][0], "house-rule water-dc-cap on")
    game.given("house-rule events off", 'rule A --set "19 water-dc, 0 water" --why x')
    game.given("advance --dice A.water=1 --dice A.water.miss=4")
    assert game.sheet("A")["settlements"][0]["water_dc"] == 20


def test_an_event_adds_its_own_amount_to_the_sum_of_fame(start):
    game = start("khalharum").given(*FOUNDING["khalharum"], "event A x --fame -12")
    game.given("mothball A academy", "event A y --fame 1", "reactivate A academy")
    assert game.sheet("A")["fame"] == 1
