"""The rulebook's numbers. Money is in copper."""

from typing import NamedTuple

from ...core import Choice, Defined

GP = 100

PEOPLE_PER_HEX = 225
LABOURERS_PER_HEX = 10
LABOURER_WAGE = 20
SOLDIER_WAGE = 2 * GP
KEEP_UPKEEP = 100 * GP

MOST_HEXES = 1_000_000
MOST_SOLDIERS = 1_000
MOST_HEXES_ROLLED = 50
"""The most hexes that roll for attacks one by one, so that a vast domain cannot stall a close."""


class Alignment(NamedTuple):
    words: str
    soldiers: int


ALIGNMENTS = {
    "LG": Alignment("lawful good", 20),
    "NG": Alignment("neutral good", 15),
    "CG": Alignment("chaotic good", 5),
    "LN": Alignment("lawful neutral", 25),
    "N": Alignment("neutral", 20),
    "CN": Alignment("chaotic neutral", 15),
    "LE": Alignment("lawful evil", 30),
    "NE": Alignment("neutral evil", 25),
    "CE": Alignment("chaotic evil", 20),
}
ALIGNMENT = Choice(
    "alignment",
    ALIGNMENTS,
    {"NN": "N", "TN": "N", "true neutral": "N"} | {a.words: key for key, a in ALIGNMENTS.items()},
)

ATTACK_DIE = 20
ATTACKERS = (
    "crime or unrest",  # and every result below 1
    "wild animals",
    "wild monster",
    "bandits",
    "undead",
    "goblinoids",
    "gnolls or lizardfolk",
    "orcs",
    "barbarians or cultists",
    "ogres, trolls or oni",
    "military invaders",
    "elemental",
    "drow",
    "hag",
    "giant",
    "hydra, wyvern or roc",
    "purple worm, beholder, aboleth or mind flayer",
    "fiend",
    "dragon",
    "lich",
    "tarrasque",
)

SHARES = {"business": 50, "military": 25, "religious": 75, "domestic": 50}
"""The percentage of its building cost that a standing property sells for."""


class Kind(NamedTuple):
    use: str
    words: str
    cost: int | None = None
    days: int | None = None


KINDS = {
    "inn": Kind("business", "an inn", 5_000 * GP, 60),
    "palace": Kind("domestic", "a palace", 500_000 * GP, 1_200),
    "keep": Kind("military", "a keep"),
    "business": Kind("business", "a business"),
    "military": Kind("military", "a military building"),
    "religious": Kind("religious", "a religious building"),
    "domestic": Kind("domestic", "a residence"),
}
_OWN_KIND = Choice(
    "kind",
    KINDS,
    dict.fromkeys(("fort", "tower", "castle"), "military")
    | dict.fromkeys(("abbey", "temple"), "religious")
    | {"estate": "domestic"},
)
KIND = Defined("building", _OWN_KIND)
DEFINED_DAYS = 1
"""A building that the DM defined is ready at the month's close, unless the DM says otherwise."""


def kind_row(kind: str) -> Kind:
    """A kind's row of KINDS. A kind that the DM defined is domestic, so it never trades."""
    article = "an" if kind[0] in "aeiou" else "a"
    return KINDS.get(kind) or Kind("domestic", f"{article} {kind}", None, DEFINED_DAYS)


SEARCH_DCS = {5_000 * GP: 10, 15_000 * GP: 15, 25_000 * GP: 20, 50_000 * GP: 25, 500_000 * GP: 30}
"""The DC of a search, by the highest building cost that it can find."""


class Stage(NamedTuple):
    """A stage of an inn's trade, which starts on `first_day`.

    On each day of the stage, the inn either loses `cost` or earns what its dice roll.
    """

    first_day: int
    cost: int = 0
    dice: int = 0
    sides: int = 0


INN_STAGES = (
    Stage(1, cost=750),
    Stage(21, cost=500),
    Stage(31, cost=250),
    Stage(41),
    Stage(61, dice=1, sides=6),
    Stage(81, dice=2, sides=8),
    Stage(91, dice=3, sides=10),
)
INN_PER_PIP = 5 * GP

CHECK_DIE = 10
NEAR_MISS = 3
BAD_MISS = 10

SLUMBER_DIE = 10
MONTHS_PER_PIP = {"wyrmling": 1, "young": 12, "adult": 120, "elder": 1_200}
AGE = Choice("age", MONTHS_PER_PIP)

TROPHY_PER_CR = 100 * GP
CHEAPEST_CRAFT = 10 * GP


def divide(amount: int, parts: int) -> int:
    """Divide and round down, except that an amount above 0 always leaves at least 1."""
    return max(amount // parts, 1) if amount > 0 else 0


DIE_WORDS = {
    "attack": "daily risk of attack",
    "attacker": "kind of attacker",
    "income": "daily takings",
    "slumber": "dragon's sleep",
    "waking": "dragon's time awake",
}
"""What each die is for, as a player would say it."""
