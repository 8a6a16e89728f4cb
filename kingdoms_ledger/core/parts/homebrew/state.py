"""What the DM has defined, and what a nation has of it where its game keeps none."""

from typing import Any, Literal

from msgspec import Struct

from ...contract.view import View
from ...model.events import STORED, State
from ...model.names import Source
from ...stock.amounts import Amounts

PART = "core.homebrew"
Kind = Literal["good", "building", "table"]


class Row(Struct, **STORED):
    faces: tuple[tuple[int, int], ...]
    """Each run of faces, by its first and its last."""
    text: str
    amounts: Amounts = {}


class Definition(Struct, **STORED):
    """Its event stores it whole, so its fields and their defaults never change."""

    name: str
    kind: Kind
    source: Source
    text: str = ""
    cost: dict[str, int] = {}
    yields: Amounts = {}
    upkeep: dict[str, int] = {}
    gives: dict[str, int] = {}
    die: int = 0
    rows: tuple[Row, ...] = ()
    every: int = 0
    since: int = 0
    """The month that `every` is counted from."""


class Inventions(State):
    versions: dict[str, list[Definition]] = {}
    """By name, oldest first. A player goes by the last that is no secret from them."""
    given: dict[str, dict[str, dict[str, int]]] = {}
    """What --gives has added so far: by whatever has the number, the building, the quantity.

    It is the campaign's, because a settlement takes its numbers along to a new owner.
    """


class Holdings(State):
    stock: dict[str, int] = {}
    buildings: dict[str, dict[str, str]] = {}
    """By place, the kind of each by its name."""
    unpaid: dict[str, str] = {}
    """What each building lacked at the latest opening, by `BuildingInPlay.key`."""


def definitions(view: View[Any], kind: Kind | None = None) -> dict[str, Definition]:
    """The DM's own goods, buildings or tables that this reader knows of, oldest first."""
    found = {}
    for name, versions in view.shared(Inventions).versions.items():
        if kind in (None, versions[0].kind):
            known = (each for each in reversed(versions) if view.may_know(each.source))
            if latest := next(known, None):
                found[name] = latest
    return found
