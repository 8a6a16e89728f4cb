"""The DM's definitions, what each nation has of them, and finding one by its name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

from ...basics import limits
from ...basics.errors import Refused
from ...basics.messages import Call
from ...basics.text import slug, unknown
from ...contract.values import Choice
from ...contract.view import View
from ...model.events import STORED, State
from ...model.names import Source
from ...stock.amounts import Amounts

PART = "core.homebrew"
Kind = Literal["good", "building", "table"]
TableDie = int | str
"""The sides of a single die, or text for several dice: "2d6" or "d66"."""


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
    die: TableDie = 0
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


def _stem(word: str) -> str:
    return slug(word[: limits.TEXT]).replace("-", "").removesuffix("s")


@lru_cache(maxsize=16)
def _names_by_stem(names: tuple[str, ...]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(_stem(name), []).append(name)
    return found


def defined(view: View[Any], word: str, kind: Kind | None = None) -> Definition | None:
    """The definition that a word names, in the singular or the plural, if the reader knows it."""
    if not (versions := view.shared(Inventions).versions):
        return None
    if exact := _latest_known(view, versions.get(word, ()), kind):
        return exact
    alike = _names_by_stem(tuple(versions)).get(_stem(word), ())
    return next(filter(None, (_latest_known(view, versions[name], kind) for name in alike)), None)


class Defined(Choice):
    """A field that takes one of the game's `own` choices, or a name defined as that `kind`."""

    def __init__(self, kind: Kind, own: Choice | None = None) -> None:
        super().__init__(own.what if own else kind, own.names if own else ())
        self._kind, self._own = kind, own

    def match(self, text: str) -> str | None:
        """Match the text against the game's own choices only."""
        return self._own.match(text) if self._own else None

    def find(self, text: str, view: View[Any]) -> str | None:
        if own := self.match(text):
            return own
        found = defined(view, text, self._kind)
        return found.name if found else None

    def read(self, text: str, view: View[Any]) -> str:
        if found := self.find(text, view):
            return found
        if known := list(self.choices(view)):
            raise unknown(self.what, text, known)
        way = Call("define", [self._kind, "NAME"]) if view.dm else ""
        raise Refused(
            f"The DM has defined no {self._kind} yet.",
            suggestion=way,
            kind="unknown",
            facts={"what": self._kind, "typed": text, "near": []},
        )

    def choices(self, view: View[Any]) -> Iterable[str]:
        return [*self.names, *definitions(view, self._kind)]

    def definition(self, view: View[Any], name: str) -> Definition:
        """The definition that an order has stored by name. Refuse if a correction removed it."""
        versions = view.shared(Inventions).versions.get(name, ())
        if found := _latest_known(view, versions, self._kind):
            return found
        raise Refused(f"No {self._kind} called {name} is defined at that point.")
