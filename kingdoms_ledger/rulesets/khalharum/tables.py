"""The numbers that the rulebook fixes. Those that it leaves open are in house_rules.py."""

from typing import NamedTuple

from ...core import Choice, Defined

PEOPLE_PER_ECONOMY = 500
PEOPLE_PER_UPKEEP = 200
PEOPLE_PER_CONTROL = 200
BASE_CONTROL = 5

INCOME_DIE = 10
UPKEEP_DIE = 5
HOLIDAY_DIE = 10
MOOD_DIE = 4
BAD_MISS = 10
"""A close that misses by more than this rolls the mood die."""

HOLIDAY_COST = 2
DISTRICT_COST = 20
NEWCOMERS, PER_FAME = 50, 10
WORK, PER_PEOPLE = 5, 500
CREW = 20
ROAD_LOCATIONS = 5
GRANARY_FEEDS = 500

MOODS = (
    "revolt",
    *(f"unhappy {step}" for step in range(5, 0, -1)),
    *(f"concerned {step}" for step in range(5, 0, -1)),
    "neutral",
    "happy",
)
"""The moods run from worst to best, so a gain in mood makes a city happier."""
REVOLT, NEUTRAL, HAPPY = map(MOODS.index, ("revolt", "neutral", "happy"))
MOOD_BP = {"happy": 1, "unhappy": -1}

STAGES = ("edicts", "declarations", "building")


class Kind(NamedTuple):
    cost: int
    blocks: int
    workforce: int
    upkeep: int
    economy: int = 0
    stability: int = 0
    defence: int = 0
    fame: int = 0
    housing: int = 0
    note: str = ""


EFFECTS = ("economy", "stability", "defence", "fame", "housing")

KINDS = {
    # Basic
    "housing": Kind(2, 4, 0, 0, housing=50),
    "poor-housing": Kind(1, 2, 0, 0, housing=50, stability=-2),
    "harbour": Kind(6, 2, 50, 0, economy=1, note="by the water"),
    "artisans-quarter": Kind(6, 6, 40, 1, economy=3),
    "market": Kind(4, 4, 50, 0, economy=1),
    "barracks": Kind(6, 6, 0, 0, note="holds one unit"),
    "walls": Kind(8, 0, 0, 2, defence=2, note="one set an island"),
    "gatehouses": Kind(8, 0, 30, 2, defence=2, note="needs walls"),
    "town-hall": Kind(5, 2, 5, 1, stability=1, note="one an island"),
    "granary": Kind(4, 2, 10, 1, note=f"feeds {GRANARY_FEEDS} in a famine"),
    # Advanced
    "academy": Kind(15, 10, 90, 3, economy=4, stability=1, fame=2),
    "city-watch-house": Kind(10, 6, 30, 2, stability=1, defence=1),
    "uncommon-defences": Kind(8, 0, 10, 2, note="needs walls"),
    "temple": Kind(10, 10, 10, 0, stability=2, fame=2, note="one a god"),
    "greenhouse": Kind(10, 8, 30, 1, economy=3, stability=2),
    # Unique
    "seven-towers": Kind(0, 80, 30, 0, note="the seat of power; cannot be built"),
    # Countryside
    "farm": Kind(6, 0, 10, 0, economy=1, housing=10),
    "large-farm": Kind(10, 0, 50, 0, economy=2, housing=50),
    "mines": Kind(16, 0, 60, 1, economy=5),
    "outpost": Kind(4, 0, 20, 1, stability=1, note="early warning"),
    "roads": Kind(1, 0, 10, 1, note=f"faster travel; priced per {ROAD_LOCATIONS} locations"),
}
WALL_UPGRADES = ("gatehouses", "uncommon-defences")
UNIT = "unit"

_OWN_KIND = Choice(
    "building",
    KINDS,
    {
        "house": "housing",
        "poor quality housing": "poor-housing",
        "harbor": "harbour",
        "artisan quarter": "artisans-quarter",
        "granaries": "granary",
        "watch house": "city-watch-house",
        "uncommon defenses": "uncommon-defences",
        "towers": "seven-towers",
        "the seven towers": "seven-towers",
        "seven towers of khalharum": "seven-towers",
        "the seven towers of khalharum": "seven-towers",
    },
)
KIND = Defined("building", _OWN_KIND)

MOST = 1_000_000_000
"""The most that one order can move. Interest stops here too."""


DIE_WORDS = {
    "holiday": "newcomers for the holiday",
    "mood": "fall in mood",
    "stability": "Stability check",
}
"""What each die is for, as a player would say it."""
