"""What a nation is shown of its treaties: its sheet, its facts, and warnings of what is due."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from msgspec import Struct, field

from ...basics.errors import Refused
from ...basics.page import Block, Heading, Line
from ...contract.ruleset import Concern, Facts, Risk
from ...contract.standard import SheetList
from ...contract.view import View
from ...model.events import Event, State
from . import goods
from .closing import lack_text, paying_place
from .events import Missed, clauses, own_words, payment_text
from .state import Treaties, Treaty, TreatySide, TreatyTerms, in_force


class TreatyRow(Struct, kw_only=True):
    """A treaty as one of its nations sees it."""

    number: int
    with_: str = field(name="with")
    place: str
    """Where it pays and is paid, as things stand."""
    give: dict[str, int]
    get: dict[str, int]
    ally: bool
    paid: int
    missed: int
    next: int | None
    """The month of the next payment."""
    every: int
    times: int | None
    until: int | None
    terms: str


class _Rows(SheetList[TreatyRow]):
    def in_brief(self) -> list[Block]:
        """The daily report leaves out the treaties' own words, which never change."""
        return [block for block in self.page() if not (isinstance(block, Line) and block.indent)]


def treaties(view: View[Any], nation: str) -> SheetList[TreatyRow]:
    rows, lines = [], []
    for treaty in in_force(view, nation):
        rows.append(row := _row(view, treaty, nation))
        sentences = [f"Treaty {row.number} with {row.with_}.", *clauses(treaty.terms, view.name)]
        lines.append(Line(" ".join([*sentences, _progress(treaty)]).strip()))
        if row.terms:
            lines.append(Line(own_words(treaty.terms), "quiet", 1))
    return _Rows(rows, [Heading("Treaties"), *lines] if rows else [])


def _row(view: View[Any], treaty: Treaty, nation: str) -> TreatyRow:
    terms = treaty.terms
    own, other = terms.seen_by(nation)
    return TreatyRow(
        number=terms.number,
        with_=view.name(other.nation),
        place=view.name(paying_place(view, own)),
        give=dict(own.pays),
        get=dict(other.pays),
        ally=terms.ally,
        paid=treaty.paid,
        missed=treaty.missed,
        next=treaty.next,
        every=terms.every,
        times=terms.times,
        until=terms.until,
        terms=terms.text,
    )


def _progress(treaty: Treaty) -> str:
    if treaty.terms.first is None:
        return ""
    missed = f", missed {treaty.missed:,}" if treaty.missed else ""
    due = "" if treaty.next is None else f"; next due at the close of month {treaty.next}"
    return f"Paid {treaty.paid:,}{missed}{due}."


def facts(view: View[Any], nation: State) -> Facts:
    """A nation's treaties as facts. One ended by a fall stays until the close has told of it."""
    found: dict[str, int | str] = {}
    for terms in (treaty.terms for treaty in view.shared(Treaties).listed.values()):
        if nation.id in terms.nations and view.may_know(terms.source):
            partner = view.name(terms.seen_by(nation.id)[1].nation)
            found[f"treaty {terms.number}"] = f"{'allied ' if terms.ally else ''}with {partner}"
    return {nation.id: found} if found else {}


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
    """Works through this month's payments in order, to see which will be missed.

    In a player's view, every other side is assumed to pay.
    """

    def __init__(self, view: View[Any], nation: str) -> None:
        self._view, self._nation = view, nation
        self._facts = cache(view.facts)
        self._moved: Counter[tuple[str, str]] = Counter()

    def settle(self, terms: TreatyTerms) -> dict[str, str]:
        """Return why each side cannot pay, by nation. If both can, count the goods as moved."""
        view = self._view
        sides = [side for side in terms.sides if view.dm or side.nation == self._nation]
        faults = {side.nation: self._fault(terms, side) for side in sides}
        if not any(faults.values()):
            for side in sides:
                for sign, payer in zip((-1, 1), terms.seen_by(side.nation), strict=True):
                    for good, amount in payer.pays.items():
                        self._moved[self._store(side, good)] += sign * amount
        return faults

    def _fault(self, terms: TreatyTerms, side: TreatySide) -> str:
        view, place = self._view, paying_place(self._view, side)
        with suppress(Refused):  # a game that will not say what a place holds
            if terms.limited and (fault := goods.size_fault(view, place, side.pays)):
                return fault
            moved = {good: self._moved[self._store(side, good)] for good in side.pays}
            has = {good: goods.held(view, place, good) + moved[good] for good in side.pays}
            if short := lack_text(view, place, side.pays, has):
                after = " after older treaties" if any(moved.values()) else ""
                return f"{view.name(place)} {short}{after}."
        return ""

    def _store(self, side: TreatySide, good: str) -> tuple[str, str]:
        """Where a side keeps a good: at its paying place, or in one store for the whole nation."""
        place = paying_place(self._view, side)
        return place if good in self._facts(side.nation).get(place, ()) else side.nation, good


def forewarnings(view: View[Any], nation: State) -> Iterator[str]:
    """Warn of a payment next month, unless it comes every month, and of a treaty's last month."""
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
