"""The "books" of a report: what a nation has at each place, and how much that has changed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.basics.page import Line
from ...core.contract.view import View
from ..telling.changes import Wording, number_text
from ..telling.entries import Entry


class Figure(Struct):
    place: str
    quantity: str
    amount: int
    change: int
    text: str


def figures(view: View[Any], nation: str, entries: Iterable[Entry]) -> list[Figure]:
    """The charted quantities of each place, sizes first, with their change over `entries`.

    A quantity that is 0 and did not change is left out.
    """
    moved = Counter[tuple[str, str]]()
    for change in (change for entry in entries for change in entry.changes):
        moved[change.place, change.quantity] += change.amount or 0
    wording = Wording(view)
    charted = [
        q.name for kind in ("size", "stock") for q in wording.declared.values() if q.chart == kind
    ]
    places: dict[str, dict[str, int | str]] = {}
    for place, facts in view.facts(nation).items():  # a capital may share its nation's name
        places.setdefault(view.name(place), {}).update(facts)
    return [
        Figure(
            place,
            name,
            amount,
            moved[place, name],
            _text(wording, name, amount, moved[place, name]),
        )
        for place, facts in places.items()
        for name in charted
        if isinstance(amount := facts.get(name), int) and (amount or moved[place, name])
    ]


def _text(wording: Wording, name: str, amount: int, change: int) -> str:
    """Word one figure, as "33 food (-8)" for goods or "population 7 → 9" for a level."""
    has_moved = change not in (0, amount)
    if not wording.is_goods(name):
        return (
            wording.level(name, amount - change, amount)
            if has_moved
            else wording.level(name, amount)
        )
    if not change:
        return wording.goods(name, amount)
    return f"{wording.goods(name, amount)} ({'+' if change > 0 else ''}{number_text(name, change)})"


def book_lines(found: Sequence[Figure]) -> Iterator[Line]:
    for place, same in groupby(found, lambda figure: figure.place):
        yield Line(f"{place}: {', '.join(figure.text for figure in same)}.")
