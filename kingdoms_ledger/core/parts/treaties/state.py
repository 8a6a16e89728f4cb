"""The treaties in force. The campaign keeps one list, so that two sides can never disagree."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ...contract.view import View
from ...model.events import STORED, State
from ...model.names import Source


class Side(Struct, **STORED):
    nation: str
    place: str
    pays: dict[str, int] = {}
    words: str = ""
    """What it pays, as the game wrote it on the day."""


class Terms(Struct, **STORED):
    """What was agreed. Events store it whole, so its fields and their defaults never change."""

    number: int
    source: Source
    sides: tuple[Side, Side]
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

    def seen_by(self, nation: str) -> tuple[Side, Side]:
        """That nation's side, then the other."""
        return self.sides if self.sides[0].nation == nation else self.sides[::-1]


class Treaty(Struct):
    terms: Terms
    paid: int = 0
    missed: int = 0
    fallen: str = ""
    """The side whose fall ended it. It stays listed until the close has told the other."""

    @property
    def next(self) -> int | None:
        """The month at whose close a payment falls due."""
        terms = self.terms
        if terms.first is None or self.paid == terms.times:
            return None
        month = terms.first + (self.paid + self.missed) * terms.every
        return month if terms.until is None or month <= terms.until else None


class Treaties(State):
    listed: dict[int, Treaty] = {}
    """By number, oldest first. An inserted treaty is older than its number says."""


def in_force(view: View[Any], nation: str = "") -> Iterator[Treaty]:
    """One nation's or everyone's, oldest first, without those that are secret from the reader."""
    for treaty in view.shared(Treaties).listed.values():
        concerned = not nation or nation in treaty.terms.nations
        if concerned and not treaty.fallen and view.may_know(treaty.terms.source):
            yield treaty
