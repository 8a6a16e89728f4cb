"""What the ledger knows of one domain, and the figures that follow from its land and staff."""

from msgspec import Struct

from ...core import State, View
from . import tables
from .house_rules import FULL_STAFF, LIFESTYLE, OVERSTAFFING


class Property(Struct):
    """A building that a domain owns. It is a named place, so the DM can rename or rule on it."""

    id: str
    kind: str
    days_left: int = 0
    days_traded: int = 0


class Attack(Struct, frozen=True):
    number: int
    month: int
    day: int
    kind: str


class Lair(Struct):
    """A dragon. Its name is kept out of the campaign's list of names, which players can read."""

    name: str
    age: str
    awake: bool = False
    months: int = 0
    """How long its present sleep or waking lasts. It ends when the month `until` opens."""
    until: int = 0


class Remains(Struct, frozen=True):
    """A trophy, known by its creature's name."""

    name: str
    cr: str
    worth: int


class Domain(State):
    alignment: str = ""
    player: str = ""
    treasury: int = 0
    hexes: int = 0
    soldiers: int = 0
    keeps: int = 0
    """The keeps that it was founded with. Any that it built or bought are in `properties`."""
    landowners: int = 0
    adjustments: dict[str, int] = {}
    """What rulings have added to a number, by its quantity."""
    head_tax: int = 0
    tax_at_cost: bool = False
    protection: int = 0
    """What wages and keeps came to at the latest close."""
    attacks: dict[int, Attack] = {}
    """The attacks that the DM has yet to resolve, oldest first."""
    properties: dict[str, Property] = {}
    leads: list[int] = []
    """The highest building cost that each unused successful search covers."""
    dragons: dict[str, Lair] = {}
    trophies: dict[str, Remains] = {}
    creatures: list[str] = []
    """The normalised name of every creature that it has ever taken a trophy from."""
    items: list[str] = []


def hex_wages(soldiers: int) -> int:
    return soldiers * tables.SOLDIER_WAGE + tables.LABOURERS_PER_HEX * tables.LABOURER_WAGE


def attack_dc(view: View[Domain], soldiers: int) -> int:
    short = view.rule(FULL_STAFF) - soldiers
    return tables.ATTACK_DIE - (abs(short) if view.rule(OVERSTAFFING) else max(short, 0))


class DomainFigures:
    """A domain's keeps, people, daily cost and attack DC, with any rulings on them."""

    def __init__(self, view: View[Domain], domain: Domain) -> None:
        self.unfloored: dict[str, int] = {}
        """Each figure before it is held at 0. Ceding land after a ruling can take one below 0."""

        def ruled(quantity: str, by_the_book: int) -> int:
            self.unfloored[quantity] = by_the_book + domain.adjustments.get(quantity, 0)
            return self.unfloored[quantity]

        standing = (held for held in domain.properties.values() if not held.days_left)
        self.built_keeps = sum(held.kind == "keep" for held in standing)
        self.keeps = ruled("keeps", domain.keeps + self.built_keeps)
        self.landowners = ruled("landowners", domain.landowners)
        self.population = max(ruled("population", domain.hexes * tables.PEOPLE_PER_HEX), 0)

        self.hex_wages = hex_wages(domain.soldiers)
        self.protection = domain.hexes * self.hex_wages + self.keeps * tables.KEEP_UPKEEP
        self.lifestyle = view.rule(LIFESTYLE)
        self.daily_cost = max(ruled("daily-cost-cp", self.protection + self.lifestyle), 0)
        self.attack_dc = ruled("attack-dc", attack_dc(view, domain.soldiers))


def risk(dc: int) -> int:
    """The percentage of attack rolls that reach a DC."""
    return min(max(tables.ATTACK_DIE + 1 - dc, 0), tables.ATTACK_DIE) * 100 // tables.ATTACK_DIE
