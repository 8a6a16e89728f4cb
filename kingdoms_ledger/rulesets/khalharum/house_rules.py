"""The house rules: numbers and choices that the rulebook leaves to the DM."""

from itertools import permutations
from typing import Any

from ...core import SWITCH, Choice, Goods, HouseRule, Refused, View, Whole, slug
from .tables import KIND

_MOST_BUILDINGS = 500


class _Buildings(Goods):
    def read(self, text: str, view: View[Any]) -> dict[str, int]:
        buildings = {} if slug(text) in ("nothing", "none", "0") else super().read(text, view)
        if (count := sum(buildings.values())) > _MOST_BUILDINGS:
            raise Refused(f"That is {count:,} buildings; the limit is {_MOST_BUILDINGS}.")
        return buildings


MODIFIER = Whole(-10, 20)
_SMALL = Whole(0, 1000)
_WAYS_TO_REPAY = [",".join(way) for way in permutations(("marks", "debt", "loans"))]

START_POPULATION = HouseRule("start-population", "1000", Whole(), "A new city's people.")
START_BP = HouseRule("start-bp", "10", Whole(), "Its treasury.")
START_FAME = HouseRule("start-fame", "10", Whole(), "Its base Fame.")
START_DISTRICTS = HouseRule("start-districts", "2", Whole(1, 1000), "Its districts.")
START_BUILDINGS = HouseRule(
    "start-buildings",
    "1 seven-towers, 20 housing, 1 town-hall, 1 harbour, 1 market, 1 artisans-quarter, "
    "1 granary, 1 barracks",
    _Buildings(KIND),
    'Its buildings, or "nothing".',
)
START_UNIT_LEVEL = HouseRule("start-unit-level", "2", _SMALL, "Its unit's level; 0 for no unit.")
START_CHARISMA = HouseRule("start-charisma", "2", MODIFIER, "Its council's Charisma modifier.")

DISTRICT_BLOCKS = HouseRule("district-blocks", "100", Whole(), "The blocks in a district.")
POOL_BLOCKS = HouseRule("pool-blocks", "on", SWITCH, "Off: no building may straddle districts.")
ISLANDS = HouseRule("islands", "1", _SMALL, "A city's most Town Halls, and sets of Walls.")
WALL_BLOCKS = HouseRule("wall-blocks", "0", _SMALL, "The blocks of Walls, and of each upgrade.")
UNCOMMON_DEFENCE = HouseRule("uncommon-defence", "2", _SMALL, "What Uncommon Defences add.")
BARRACKS_WORKFORCE = HouseRule("barracks-workforce", "0", _SMALL, "An occupied Barracks' staff.")
LEAST_WORK = HouseRule("least-work", "5", _SMALL, "The BP that any city can build in a month.")
HOUSING_LIMITS = HouseRule("housing-limits-growth", "on", SWITCH, "Off: newcomers always fit.")

UNIT_COST = HouseRule("unit-cost", "2", _SMALL, "BP for each level of a unit.")
UNIT_WORKFORCE = HouseRule("unit-workforce", "50", Whole(), "The people in a unit.")
UNIT_UPKEEP = HouseRule("unit-upkeep", "1", _SMALL, "A unit's upkeep.")
DEFINED_BLOCKS = HouseRule(
    "homebrew-blocks", "4", Whole(0, 1000), "Blocks taken by a building that the DM defined."
)
UNITS_DEFEND = HouseRule("units-defend", "on", SWITCH, "Whether units' levels add to Defence.")

MARK_FIRST = HouseRule(
    "mark-first",
    "newest",
    Choice("age", ("newest", "oldest")),
    "Whether a shortfall marks the newest or the oldest things first.",
)
SPREAD_MARKS = HouseRule(
    "spread-marks", "on", SWITCH, "On: nothing is marked twice while something is unmarked."
)
CITY_DEBT = HouseRule("city-debt", "on", SWITCH, "Off: what no mark covers is written off.")
LOAN_INTEREST = HouseRule("loan-interest", "10", _SMALL, "Percent a month, rounded up.")
REPAY_ORDER = HouseRule(
    "repay-order",
    _WAYS_TO_REPAY[0],
    Choice("order of repayment", _WAYS_TO_REPAY),
    "What a repayment clears first, second and last.",
)
GP_PER_BP = HouseRule("gp-per-bp", "500", Whole(1), "The personal funds that make one BP.")

TAX_LIMIT = HouseRule("tax-limit", "5", _SMALL, "How far the tax may go, up or down.")
HOLIDAY_DICE = HouseRule(
    "holiday-dice", "1", Whole(1, 2), "2: a holiday rolls for Stability, then again for people."
)
HOLIDAY_LASTS = HouseRule("holiday-lasts", "off", SWITCH, "On: a holiday's Stability is for good.")
STRICT_ORDER = HouseRule(
    "strict-order", "off", SWITCH, "On: each month takes edicts, declarations, then building."
)
STABILITY_DIE = HouseRule("stability-die", "20", Whole(1, 1000), "The sides of the close's die.")
REVOLT_UPKEEP = HouseRule("revolt-upkeep", "on", SWITCH, "Whether a city in revolt pays upkeep.")
REVOLT_ROLLS = HouseRule(
    "revolt-rolls", "on", SWITCH, "Off: no close is rolled in a revolt, so only a ruling ends it."
)
