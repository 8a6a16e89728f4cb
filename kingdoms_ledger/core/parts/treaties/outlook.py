"""What the coming closes hold for a nation's treaties."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from ...basics.errors import Refused
from ...contract.ruleset import Concern, Risk
from ...contract.view import View
from ...model.events import Event, State
from . import goods
from .events import Missed
from .payments import paying_place, shortfall
from .state import Side, Terms, in_force
from .wording import payment_text


def concerns(view: View[Any], nation: State) -> Iterator[Concern]:
    if not any(treaty.next == view.month for treaty in in_force(view, nation.id)):
        return
    close = _ComingClose(view, nation.id)
    for treaty in in_force(view, "" if view.dm else nation.id):
        if treaty.next == view.month and (fault := close.settle(treaty.terms).get(nation.id)):
            partner = view.name(treaty.terms.seen_by(nation.id)[1].nation)
            yield Concern(
                f"{view.name(nation.id)} will miss its payment to {partner} under treaty "
                f"{treaty.terms.number} at the close: {fault}",
                urgent=True,
            )


class _ComingClose:
    """The payments in their order. A player's view takes it that every other side pays."""

    def __init__(self, view: View[Any], nation: str) -> None:
        self._view, self._nation = view, nation
        self._facts = cache(view.facts)
        self._moved: Counter[tuple[str, str]] = Counter()

    def settle(self, terms: Terms) -> dict[str, str]:
        """Each side's fault. With none, later treaties find the goods moved."""
        view = self._view
        sides = [side for side in terms.sides if view.dm or side.nation == self._nation]
        faults = {side.nation: self._fault(terms, side) for side in sides}
        if not any(faults.values()):
            for side in sides:
                for sign, payer in zip((-1, 1), terms.seen_by(side.nation), strict=True):
                    for good, amount in payer.pays.items():
                        self._moved[self._store(side, good)] += sign * amount
        return faults

    def _fault(self, terms: Terms, side: Side) -> str:
        view, place = self._view, paying_place(self._view, side)
        with suppress(Refused):  # a game that will not say what a place holds
            if terms.limited and (fault := goods.size_fault(view, place, side.pays)):
                return fault
            moved = {good: self._moved[self._store(side, good)] for good in side.pays}
            has = {good: goods.held(view, place, good) + moved[good] for good in side.pays}
            if short := shortfall(view, place, side.pays, has):
                after = " after older treaties" if any(moved.values()) else ""
                return f"{view.name(place)} {short}{after}."
        return ""

    def _store(self, side: Side, good: str) -> tuple[str, str]:
        """Some goods are kept by each place, and some by the nation."""
        place = paying_place(self._view, side)
        return place if good in self._facts(side.nation).get(place, ()) else side.nation, good


def forewarnings(view: View[Any], nation: State) -> Iterator[str]:
    """A payment that comes every month needs none."""
    for treaty in in_force(view, nation.id):
        terms = treaty.terms
        monthly = terms.every == 1 and treaty.paid + treaty.missed
        if treaty.next == view.month + 1 and not monthly:
            payment = payment_text(terms, view.name)
            yield f"Treaty {terms.number} falls due at the close of month {treaty.next}: {payment}."
        if terms.until == view.month:
            partner = view.name(terms.seen_by(nation.id)[1].nation)
            yield f"Treaty {terms.number} with {partner} ends at this month's close."


def risks(nation: State, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        if isinstance(event, Missed):
            yield Risk("missing a treaty payment" if event.fault else "not being paid by treaty")
