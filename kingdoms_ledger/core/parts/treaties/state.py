"""The treaties in force. The campaign keeps one list, so that two sides can never disagree."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...contract.view import View
from ...model.events import STORED, Event, State
from ...model.names import Source

PART = "core.treaties"


class TreatySide(Struct, **STORED):
    nation: str
    place: str
    pays: dict[str, int] = {}
    words: str = ""
    """`pays` in the game's words, stored so that a later change of wording alters no history."""


class TreatyTerms(Struct, **STORED):
    """What was agreed. Events store it whole, so its fields and their defaults never change."""

    number: int
    source: Source
    sides: tuple[TreatySide, TreatySide]
    first: int | None = None
    """The month of its first payment, if it has payments."""
    every: int = 1
    times: int | None = None
    until: int | None = None
    ally: bool = False
    text: str = ""
    limited: bool = True

    @property
    def nations(self) -> tuple[str, str]:
        return self.sides[0].nation, self.sides[1].nation

    def seen_by(self, nation: str) -> tuple[TreatySide, TreatySide]:
        """The two sides, with that nation's first."""
        return self.sides if self.sides[0].nation == nation else self.sides[::-1]


class Treaty(Struct):
    terms: TreatyTerms
    paid: int = 0
    missed: int = 0
    fallen: str = ""
    """The side whose fall ended it. It stays listed until the close has told the other."""

    @property
    def next(self) -> int | None:
        """The month at whose close the next payment falls due, or None if none will."""
        terms = self.terms
        if terms.first is None or self.paid == terms.times:
            return None
        month = terms.first + (self.paid + self.missed) * terms.every
        return month if terms.until is None or month <= terms.until else None


class Treaties(State):
    listed: dict[int, Treaty] = {}
    """By number, oldest first. A treaty inserted into the past can precede a lower number."""


class SideFell(Event, tag="treaty-side-fell"):
    """One side of a treaty has fallen. Only the DM reads it, or else every nation would."""

    audience = "dm"
    treaty: int
    nation: str

    def apply(self, treaties: Treaties) -> None:
        treaties.listed[self.treaty].fallen = self.nation


def in_force(view: View[Any], nation: str = "") -> Iterator[Treaty]:
    """The treaties of one nation, or of all, that the reader may know of, oldest first."""
    for treaty in view.shared(Treaties).listed.values():
        concerned = not nation or nation in treaty.terms.nations
        if not (concerned and view.may_know(treaty.terms.source)):
            continue
        if not treaty.fallen:
            yield treaty
        elif treaty.fallen != view.name.reader and _fell_in_secret(view, treaty):
            yield replace(treaty, fallen="")


def _fell_in_secret(view: View[Any], treaty: Treaty) -> bool:
    """Whether the reader has yet to learn of a side's fall. The month's close will tell them."""
    falls = view.past(PART, SideFell)
    return any(fall.treaty == treaty.terms.number and not known for fall, known in falls)
