"""A nation, its settlements and its armies, and what can be read off them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from ...core import Ref, Refused, Source, State, View, slug
from .tables import ARMS, BASE_DEFENCE, PEOPLE_PER_ARMY

ARMY_KIND = "army"
ARMY = Ref("army", ARMY_KIND)

Road = tuple[str, str]
Working = dict[str, int]
"""The parts of a sum, each under a label that says where it comes from."""


class Settlement(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A settlement. An occupation stores the whole of one, so its fields must never change."""

    id: str
    population: int
    fortification: int = 0
    colony_of: str = ""
    ruled_defence: int = 0


class Bonus(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One of an army's bonuses. Each adds 1 to its rolls."""

    kind: Literal["equipment", "beast", "siege engine", "hero", "tool", "DM's bonus"]
    name: str = ""

    def __str__(self) -> str:
        if self.kind == "beast":
            return self.name
        return f"{self.kind} {self.name}".strip()


class Army(Struct):
    id: str
    place: str = ""
    spot: str = ""
    """The name of the ground that it stands on, when that is not a settlement."""
    due: int = 0
    """While it marches: the month in which it reaches its place or spot."""
    bonuses: list[Bonus] = []
    arms_lost: int = 0

    def count(self, *kinds: str) -> int:
        return sum(bonus.kind in kinds for bonus in self.bonuses)

    def stands_at(self, place: str, spot: str = "") -> bool:
        return not self.due and self.place == place and slug(self.spot) == slug(spot)


class Producer(Struct):
    """A hero or a tool that makes a keyed point."""

    kind: str
    name: str
    action: str


class Nation(State):
    founded: bool = False
    player: str = ""
    capital: str = ""
    settlements: dict[str, Settlement] = {}
    colonies_built: int = 0
    roads: list[Road] = []
    foreign_roads: list[tuple[Road, Source]] = []
    """The roads in `roads` that another nation built, each with the entry that built it."""
    armies: dict[str, Army] = {}
    discoveries: list[str] = []
    told_of: list[str] = []
    beasts: list[str] = []
    lands: list[str] = []
    producers: list[Producer] = []
    had_income: bool = False
    free: int = 0
    keyed: dict[str, int] = {}
    purses: dict[str, int] = {}
    """The points in each noble's purse, by the noble's name."""
    ruled_income: int = 0
    ruled_army_limit: int = 0

    def population(self) -> int:
        return sum(town.population for town in self.settlements.values())

    def colonies(self) -> int:
        return sum(town.colony_of == self.id for town in self.settlements.values())

    def army_limit(self) -> int:
        return max(self.population() // PEOPLE_PER_ARMY + self.ruled_army_limit, 0)

    def garrison(self, town: Settlement) -> list[Army]:
        return [army for army in self.armies.values() if army.stands_at(town.id)]

    def defence(self, town: Settlement) -> Working:
        return {
            "base": BASE_DEFENCE,
            "fortification": town.fortification,
            "garrison": len(self.garrison(town)),
            "capital": int(town.id == self.capital),
            "ruling": town.ruled_defence,
        }

    def arms(self) -> int:
        """How far along the list ARMS it has come, counting from 1. With no arms, this is 0."""
        return max((n for n, arms in enumerate(ARMS, 1) if arms in self.discoveries), default=0)


def among(names: Iterable[str], typed: str) -> str | None:
    """Find a typed name among a nation's own names, such as those of its beasts or nobles."""
    return next((name for name in names if slug(name) == slug(typed)), None)


def living(view: View[Nation], nation: str) -> Nation:
    state = view.nation(nation)
    if not state.settlements:
        raise Refused(f"{view.name(state.id)} has fallen. Its history can still be read.")
    return state


def settlement_at(view: View[Nation], place: str) -> tuple[Nation, Settlement]:
    nation = view.nation(place)
    if place not in nation.settlements:
        fate = "has fallen" if place == nation.id else "was destroyed"
        raise Refused(f"{view.name(place)} {fate}. Its history can still be read.")
    return nation, nation.settlements[place]


def army_of(view: View[Nation], army: str) -> tuple[Nation, Army]:
    nation = view.nation(army)
    if army not in nation.armies:
        raise Refused(
            f"The army {view.name(army)} was destroyed. {view.name(nation.id)}'s sheet lists "
            "those that are left."
        )
    return nation, nation.armies[army]


def ground(view: View[Nation], army: Army) -> str:
    return army.spot or view.name(army.place)


def whereabouts(view: View[Nation], army: Army) -> str:
    if army.due:
        return f"marching to {ground(view, army)}, due in month {army.due}"
    return f"at {ground(view, army)}"
