"""What the ledger knows of one domain."""

from msgspec import Struct

from ...core import State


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
