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
    """The change since last month's end, which is also what the month's sheet shows."""
    text: str
    earlier_change: int = 0
    """How much it changed between last month's opening, which the last report told, and close."""
    earlier_text: str = ""


def figures(view: View[Any], nation: str, entries: Iterable[Entry]) -> list[Figure]:
    """The charted quantities of each place, sizes first, with their changes over `entries`.

    A quantity that is 0 and did not change is left out. A place that was lost counts as empty.
    """
    this_month, last_month = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for entry in entries:
        moved = this_month if entry.month == view.month else last_month
        for each in entry.changes:
            moved[each.place, each.quantity] += each.amount or 0
    places: dict[str, dict[str, int | str]] = {}
    for place, facts in view.facts(nation).items():  # a capital may share its nation's name
        places.setdefault(view.name(place), {}).update(facts)
    for place, _ in (*last_month, *this_month):
        places.setdefault(place, {})
    wording, found = Wording(view), []
    charted = [quantity.name for quantity in wording.charted()]
    for place, facts in places.items():
        for name in charted:
            amount = facts.get(name, 0)
            change, earlier = this_month[place, name], last_month[place, name]
            if isinstance(amount, int) and (amount or change or earlier):
                text = figure_text(wording, name, amount, change)
                then = amount - change
                earlier_text = wording.move(name, then - earlier, then) if earlier else ""
                found.append(Figure(place, name, amount, change, text, earlier, earlier_text))
    return found


def figure_text(wording: Wording, name: str, amount: int, change: int) -> str:
    """Word one figure, as "33 food (-8)" for goods or "population 7 → 9" for a level."""
    if not wording.is_goods(name):
        if change in (0, amount):
            return wording.level(name, amount)
        return wording.level(name, amount - change, amount)
    if not change:
        return wording.goods(name, amount)
    return f"{wording.goods(name, amount)} ({'+' if change > 0 else ''}{number_text(name, change)})"


def book_lines(found: Sequence[Figure]) -> Iterator[Line]:
    """Each place's figures. A place that was lost before this month has none."""
    return _by_place((each.place, each.text) for each in found if each.amount or each.change)


def earlier_lines(found: Sequence[Figure]) -> Iterator[Line]:
    return _by_place((each.place, each.earlier_text) for each in found if each.earlier_change)


def _by_place(texts: Iterable[tuple[str, str]]) -> Iterator[Line]:
    for place, same in groupby(texts, lambda pair: pair[0]):
        yield Line(f"{place}: {', '.join(text for _, text in same)}.")
