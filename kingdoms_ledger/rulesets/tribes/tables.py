"""The rulebook's tables."""

from collections.abc import Mapping

from ...core import Choice, Defined, listing, plural

LEVELS = ("Hamlet", "Village", "Town", "City", "Metropolis")
LIMITS = (4, 8, 15, 25, 40)
"""By level: the most population, and the most production."""

CAMP_LEVELS = ("camp", "improved camp")
CAMP_PRODUCTION = (3, 6)

WILD_FOOD = {
    "mountains": 1,
    "desert": 1,
    "marsh": 2,
    "wetland": 2,
    "savanna": 2,
    "grassland": 3,
    "forest": 3,
    "rainforest": 4,
    "jungle": 4,
}

FOODS = ("farm", "herd", "fish")
STOCKS = ("resource", "upgrade", "good")
PRESERVATION = "preservation"
IMPROVE_DIE = 20

KIND = Choice("kind", ("sedentary", "nomadic"), {"nomad": "nomadic", "settled": "sedentary"})
BIOME = Choice("biome", WILD_FOOD, {"drylands": "savanna", "savannah": "savanna"})
DEVELOPMENT = Choice(
    "development",
    (*FOODS, *STOCKS),
    {"agriculture": "farm", "farming": "farm", "herding": "herd", "fishing": "fish"},
)
TECHNOLOGY = Choice("technology", (PRESERVATION,), {"food preservation": PRESERVATION})
STOCK = Defined("good", Choice("stock", STOCKS))


def people_text(count: int) -> str:
    return plural(count, "person", "people")


def stock_text(stock: Mapping[str, int]) -> str:
    return listing(
        plural(n, kind) if kind in STOCKS else f"{n:,} {kind}" for kind, n in stock.items()
    )


DIE_WORDS = {"improve": "try at improving"}
"""What each die is for, as a player would say it."""
