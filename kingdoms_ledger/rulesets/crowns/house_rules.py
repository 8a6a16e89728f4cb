"""The house rules: numbers and choices that the rulebook leaves to the DM."""

import re
from collections.abc import Callable
from typing import Any

from ...core import SWITCH, Choice, Goods, HouseRule, Value, View, Whole, Wholes, goods_text
from . import tables

Recipes = tuple[dict[str, int], ...]
# A recipe cannot use a good that the DM defined, since it is also read in earlier months.
_OWN_GOODS = Goods(Choice("resource", tables.RESOURCES, tables.OTHER_NAMES))


class _Recipes(Value[Recipes]):
    def read(self, text: str, view: View[Any]) -> Recipes:
        return tuple(_OWN_GOODS.read(recipe, view) for recipe in re.split(r"(?i)\bor\b", text))

    def write(self, value: Recipes, name: Callable[[str], str]) -> str:
        return " or ".join(map(goods_text, value))


_BY_CATEGORY = Wholes(count=tables.TOP_CATEGORY)
_CATEGORY = Whole(1, tables.TOP_CATEGORY)

FOOD_NEED = HouseRule("food-need", "2,4,8,16,32", _BY_CATEGORY, "Food a month, by category.")
WATER_NEED = HouseRule("water-need", "1,2,3,4,5", _BY_CATEGORY, "Water a month, by category.")
SLOTS = HouseRule("slots", "4,6,8,10,12", _BY_CATEGORY, "Most buildings, by category.")
GROWTH_FOOD = HouseRule(
    "growth-food", "10,40,80,160", Wholes(count=4), "Food to grow into category 2 to 5."
)
START_CATEGORY = HouseRule("start-category", "2", _CATEGORY, "A new settlement's category.")
START_BUILDINGS = HouseRule("start-buildings", "2", Whole(0, 100), "Free buildings for a capital.")
SETTLE_CATEGORY = HouseRule(
    "settle-category", "3", _CATEGORY, "The category that can send settlers."
)
SETTLE_FOOD = HouseRule("settle-food", "20", Whole(), "The food that settlers take.")
SETTLE_BUILDINGS = HouseRule("settle-buildings", "1", Whole(0, 100), "Free buildings for settlers.")
WETLANDS_DC = HouseRule(
    "wetlands-dc",
    str(tables.BIOMES["wetlands"].water_dc),
    Whole(1, 20),
    "The water DC in wetlands.",
)
WATER_DC_CAP = HouseRule("water-dc-cap", "off", SWITCH, "On: drought never takes the DC above 20.")
EXPLORING = HouseRule(
    "exploration",
    "add",
    Choice("way of exploring", ("add", "reroll")),
    "Event 15. add: one more of each base die. reroll: the new die replaces the first.",
)
MONARCHY_TRADE = HouseRule("monarchy-trade", "6", Whole(), "Units a monarchy sends without a hub.")
FIRST_SEASON = HouseRule("first-season", "spring", tables.SEASON, "The season of month 1.")
EVENT_ROLLS = HouseRule("events", "on", SWITCH, "Whether events are rolled.")
SPARE_HAMLETS = HouseRule(
    "events-spare-hamlets", "off", SWITCH, "On: an event never takes the last category."
)
POISON_RESETS = HouseRule(
    "poison-resets", "off", SWITCH, "On: the jungle's risk returns to 0 after a poisoning."
)
UPGRADE_NUMBER = HouseRule(
    "upgrade-number",
    "level",
    Choice("way of counting", ("level", "count")),
    "level: reaching level 2 is upgrade 2. count: it is upgrade 1.",
)
MARCH_MONTHS = HouseRule("march-months", "1", Whole(0, 1200), "Months to reach a foreign place.")
TRUCE_MONTHS = HouseRule(
    "truce-months", "0", Whole(), "No battle, occupation or razing in months 1 to this."
)
COSTS = {
    name: HouseRule(f"cost.{name}", cost, _Recipes(), 'What it costs. "or" offers a choice.')
    for name, cost in {
        **{n: kind.cost for n, kind in tables.KINDS.items()},
        "fortress-upgrade": tables.FORTRESS_UPGRADE,
    }.items()
}
TOP_LEVELS = {
    name: HouseRule(
        f"top-level.{name}", str(tables.KINDS[name].top_level), Whole(2, 100), "Its highest level."
    )
    for name in ("housing", "medical-center", "fortress")
}
DICE = {
    name: HouseRule(
        f"dice.{name}",
        ",".join(map(str, biome.dice)),
        Wholes(0, 1000, count=5),
        "Lumber, stone, food, metal, animal.",
    )
    for name, biome in tables.BIOMES.items()
}


def top_level(view: View[Any], kind: str) -> int:
    if kind in TOP_LEVELS:
        return view.rule(TOP_LEVELS[kind])
    return tables.KINDS[kind].top_level if kind in tables.KINDS else 1


def benefit(view: View[Any], government: str) -> str:
    return tables.GOVERNMENTS[government].format(limit=view.rule(MONARCHY_TRADE))


def season_of(view: View[Any], month: int) -> str | None:
    if month == 0:
        return None
    return tables.SEASONS[
        (tables.SEASONS.index(view.rule(FIRST_SEASON)) + (month - 1) // 3) % len(tables.SEASONS)
    ]
