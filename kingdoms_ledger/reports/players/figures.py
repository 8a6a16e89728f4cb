"""A nation's numbers at a month's end, named so that each can be passed to `why`."""

from typing import Any

from msgspec import Struct

from ...core.basics.page import Block, Readable, Table
from ...core.contract.view import View
from ...core.model.names import NATION, SETTLEMENT, kind_of
from ..telling.words import fact_text, quantity_title


class Figure(Struct):
    quantity: str
    title: str
    value: int
    text: str
    change: str
    """The change since the previous month's end, with its sign, or "" if there is none."""
    charted: bool


class Figures(Readable):
    month: int
    first_month: int
    """The month in which the nation was founded."""
    places: dict[str, list[Figure]]
    """The figures by the name of their place. A nation and a capital of one name share a list."""

    def page(self) -> list[Block]:
        rows = [(p, f.title, f.text, f.change) for p, each in self.places.items() for f in each]
        return [Table(("Place", "What", "Now", "Change"), rows)]


def figures(view: View[Any], before: View[Any] | None, nation: str) -> Figures:
    """`before` is the view a month earlier. An uncharted number is left out while it stays 0."""
    declared, now = view.quantities(), view.facts(nation)
    earlier = before.facts(nation) if before else {}
    places: dict[str, list[Figure]] = {}
    for place in sorted(now, key=lambda place: place != nation):
        if kind_of(place) not in (NATION, SETTLEMENT):
            continue
        for fact, value in now[place].items():
            was = earlier[place].get(fact, 0) if place in earlier else value
            charted = fact in declared and declared[fact].chart is not None
            if isinstance(value, int) and isinstance(was, int) and (charted or value or was):
                moved = fact_text(fact, abs(value - was), {})
                change = "" if value == was else f"{'+' if value > was else '−'}{moved}"
                text = fact_text(fact, value, declared)
                figure = Figure(fact, quantity_title(fact), value, text, change, charted)
                places.setdefault(view.name(place), []).append(figure)
    return Figures(view.month, view.founded(nation), places)
