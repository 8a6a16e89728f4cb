"""What the DM has defined, and what a nation has of it where its game keeps none."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from ...contract.view import View
from ...model.events import STORED, State
from ...model.names import Source
from ...stock.amounts import Amounts

PART = "core.homebrew"
Kind = Literal["good", "building", "table"]


class TableRow(Struct, **STORED):
    faces: tuple[tuple[int, int], ...]
    """The faces that give this row, as ranges: 1-2 and 5 are (1, 2) and (5, 5)."""
    text: str
    amounts: Amounts = {}


class Definition(Struct, **STORED):
    """A good, building or table that the DM defined. It is stored, so never change its fields."""

    name: str
    kind: Kind
    source: Source
    text: str = ""
    cost: dict[str, int] = {}
    yields: Amounts = {}
    upkeep: dict[str, int] = {}
    gives: dict[str, int] = {}
    die: int = 0
    rows: tuple[TableRow, ...] = ()
    every: int = 0
    since: int = 0
    """The month that `every` is counted from."""


class Inventions(State):
    """The campaign's definitions."""

    versions: dict[str, list[Definition]] = {}
    """Each name's definitions, oldest first. A player sees the latest that is no secret."""
    given: dict[str, dict[str, dict[str, int]]] = {}
    """The lasting bonuses given so far, by place or nation, then building kind, then quantity.

    They are kept for the whole campaign, because a settlement takes its bonuses to a new owner.
    """


class Holdings(State):
    """A nation's defined goods and buildings, as far as its game does not keep them itself."""

    stock: dict[str, int] = {}
    buildings: dict[str, dict[str, str]] = {}
    """Each building's kind, by its place and then its name."""
    unpaid: dict[str, str] = {}
    """What each building lacked at the latest opening, by `BuildingInPlay.key`."""


def definitions(view: View[Any], kind: Kind | None = None) -> dict[str, Definition]:
    """The DM's own goods, buildings or tables that this reader knows of, oldest first."""
    versions = view.shared(Inventions).versions
    found = (_latest_known(view, each, kind) for each in versions.values())
    return {definition.name: definition for definition in found if definition}


def _latest_known(
    view: View[Any], versions: Sequence[Definition], kind: Kind | None
) -> Definition | None:
    if versions and kind in (None, versions[0].kind):
        for version in reversed(versions):
            if view.may_know(version.source):
                return version
    return None
