"""The rulebook's tables. Every halving and division rounds up."""

from typing import NamedTuple

from ...core import Choice, Defined, Goods

YIELDS = ("lumber", "stone", "food", "metal", "animal")
RESOURCES = (*YIELDS, "water", "coal")
OTHER_NAMES = {"wood": "lumber", "timber": "lumber", "animal products": "animal"}

SIZES = ("none", "Hamlet", "Village", "Town", "City", "Metropolis")
"""The name of each category of settlement."""
TOP_CATEGORY = 5
SEASONS = ("spring", "summer", "autumn", "winter")


class Biome(NamedTuple):
    life: str
    dice: tuple[int, ...]
    """The sides of the die for each of YIELDS; 0 where there is none."""
    water_dc: int


BIOMES = {
    "forest": Biome("medium", (10, 4, 8, 0, 6), 10),
    "mountains": Biome("difficult", (0, 10, 4, 8, 6), 14),
    "jungle": Biome("easy", (8, 0, 6, 4, 10), 6),
    "wetlands": Biome("difficult", (6, 4, 8, 0, 10), 10),
    "plains": Biome("easy", (4, 6, 10, 0, 8), 10),
    "tundra": Biome("difficult", (0, 8, 4, 6, 4), 6),
    "coastal": Biome("easy", (6, 6, 10, 4, 8), 14),
    "desert": Biome("difficult", (4, 0, 4, 8, 10), 16),
    "custom": Biome("medium", (8, 6, 6, 4, 0), 15),
}
TRAITS = {
    "forest": "May clear-cut: 5 lumber, but half the base food.",
    "mountains": "Stone costs are halved, and so is each farm's food.",
    "jungle": "May forage twice, at a growing risk of poison.",
    "wetlands": "Drinks nothing. Marches on it take twice as long. Disease idles buildings.",
    "plains": "More food dice in spring and summer. Lumber or stone costs are doubled.",
    "tundra": "Converts food to animal products. Needs heating as high as its category. "
    "Natives have advantage on stealth and ignore difficult terrain.",
    "coastal": "A base food die of 6 or more halves next month's food.",
    "desert": "No farm before a large water source. A nation founded here needs half the food "
    "and water, and ignores difficult terrain.",
    "custom": "Its own order of dice, and one perk. At most two a nation.",
}
TOP_WATER_DC = 20
CUSTOM_LIMIT = 2
CUSTOM_PERK_DC = 10
NEXT_DIE = {0: 4, 4: 6, 6: 8, 8: 10}


class Kind(NamedTuple):
    cost: str
    top_level: int = 1
    upgrade: str = ""


KINDS = {
    "housing": Kind("5 lumber or 5 stone", 5, "cost × n"),
    "mine": Kind("4 stone, 4 lumber, 2 metal"),
    "crop-farm": Kind("5 food, 5 lumber"),
    "lumber-farm": Kind("5 food, 5 lumber"),
    "animal-farm": Kind("5 food, 5 lumber"),
    "medical-center": Kind("5 food, 5 animal", 5, "cost × category"),
    "hub": Kind("10 lumber"),
    "barracks": Kind("5 metal, 5 stone", 6, "cost × n"),
    "fortress": Kind("20 metal, 20 stone", 6, "see below"),
    "regulation": Kind("10 stone or 10 coal", 5, "cost, in tundra"),
    "camp": Kind("10 lumber or 5 lumber, 5 animal", 5, "cost, in tundra"),
    "guild": Kind("5 lumber, 5 metal, 5 stone"),
}
USES = {
    "housing": "Its levels must add up to the category.",
    "mine": "One more stone or metal die.",
    "crop-farm": "One more food die.",
    "lumber-farm": "One more lumber die.",
    "animal-farm": "One more food or animal die, or doubles a base yield.",
    "medical-center": "Softens plague and sickness, and heals battalions.",
    "hub": "Trade without limit, and send goods within the nation.",
    "barracks": "A battalion as strong as its level.",
    "fortress": "Adds its level to your battalions there.",
    "regulation": "Heating. Farms work in winter.",
    "camp": "Burns 2 lumber a month for heating, half the food need, and a bonus to food, "
    "animal products and the water search.",
    "guild": "Allows upgrades.",
}
FORTRESS_UPGRADE = "10 metal, 10 stone"
FARMS = ("crop-farm", "lumber-farm", "animal-farm")
HEATING = ("regulation", "camp")

GOVERNMENTS = {
    "monarchy": "Fortresses start at level 2. A trade without a hub may send {limit} units.",
    "dictatorship": "Its first two barracks start at level 2.",
    "democracy": "One more free building for the capital.",
}

EVENTS = {
    1: "A wild attack",
    3: "A large water source",
    5: "Plague",
    7: "Luck",
    9: "New land",
    11: "Unrest",
    13: "A curse",
    15: "Exploration",
    17: "A dragon",
    19: "A festival",
}
HEARSAY = {
    1: "Wild beasts attack {}.",
    5: "Plague breaks out in {}.",
    11: "There is unrest in {}.",
    13: "{} is said to be cursed.",
    17: "A dragon falls on {}.",
    19: "{} holds a festival.",
}

SMALL_SOURCE, MEDIUM_SOURCE, LARGE_SOURCE = 5, 30, 100
DRY_MONTHS = 3
CAMP_LUMBER = 2

RESOURCE = Defined("good", Choice("resource", RESOURCES, OTHER_NAMES))
YIELD = Choice("resource", YIELDS, OTHER_NAMES)
GOODS = Goods(RESOURCE)
BIOME = Choice("biome", BIOMES, {"rainforest": "jungle", "prairie": "plains", "coast": "coastal"})
SEASON = Choice("season", SEASONS, {"fall": "autumn"})
RULED_AS = {
    "theocracy": "monarchy",
    "oligarchy": "monarchy",
    "fascism": "dictatorship",
    "socialism": "democracy",
}
"""Governments that play as another one, with the one whose benefit each gets."""
GOVERNMENT = Choice("government", (*GOVERNMENTS, *RULED_AS))
KIND_NAMES = {
    "house": "housing",
    "medical centre": "medical-center",
    "transport hub": "hub",
    "trade center": "hub",
    "temperature regulation": "regulation",
    "hunter's encampment": "camp",
    "encampment": "camp",
    "artisan's guild": "guild",
}
KIND = Defined("building", Choice("kind", KINDS, KIND_NAMES))


def divide(amount: int, by: int = 2) -> int:
    return -(-amount // by)


def a(kind: str) -> str:
    """A kind with its article: "a mine", "an animal-farm", or plain "housing"."""
    return kind if kind == "housing" else f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def government_text(government: str) -> str:
    """A government as a sentence names it: "a monarchy", or "a socialist state"."""
    return a(
        {"fascism": "fascist state", "socialism": "socialist state"}.get(government, government)
    )


DIE_WORDS = {
    "water": "search for water",
    "water.size": "size of water source",
    "water.miss": "drought",
    "idle": "building idled by sickness",
    "dragon": "building burnt by the dragon",
    **{f"start.{good}": f"starting {good}" for good in RESOURCES},
    **{f"{good}.farm": f"{good} from a farm" for good in YIELDS},
    **{f"{good}.mine": f"{good} from a mine" for good in YIELDS},
    **{f"{good}.explore": f"{good} from exploring" for good in YIELDS},
    "food.season": "extra food of the season",
}
"""What each die is for, as a player would say it."""
