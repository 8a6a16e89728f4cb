"""A nation's treaties, on its sheet and among its facts."""

from typing import Any

from msgspec import Struct, field

from ...basics.page import Block, Heading, Line
from ...contract.ruleset import Facts
from ...contract.standard import Listed
from ...contract.view import View
from ...model.events import State
from .payments import paying_place
from .state import Treaties, Treaty, in_force
from .wording import clauses, own_words


class TreatyRow(Struct, kw_only=True):
    """From one nation's side."""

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
    every: int
    times: int | None
    until: int | None
    terms: str


class _Rows(Listed[TreatyRow]):
    def in_brief(self) -> list[Block]:
        """The daily report leaves out the treaties' own words, which never change."""
        return [block for block in self.page() if not (isinstance(block, Line) and block.indent)]


def treaties(view: View[Any], nation: str) -> Listed[TreatyRow]:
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
    """One whose other side has fallen stays until the entry that tells the nation so."""
    found: dict[str, int | str] = {}
    for terms in (treaty.terms for treaty in view.shared(Treaties).listed.values()):
        if nation.id in terms.nations and view.may_know(terms.source):
            partner = view.name(terms.seen_by(nation.id)[1].nation)
            found[f"treaty {terms.number}"] = f"{'allied ' if terms.ally else ''}with {partner}"
    return {nation.id: found} if found else {}
