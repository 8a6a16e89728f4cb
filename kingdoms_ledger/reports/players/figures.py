"""A nation's numbers at a month's end, named so that each can be passed to `why`."""

from typing import Any

from msgspec import Struct

from ...core.basics.page import Block, Readable, Table
from ...core.contract.view import View
from ...core.model.names import NATION, SETTLEMENT, kind_of
from ..telling.changes import Wording, fact_text


class Figure(Struct):
    quantity: str
    title: str
    value: int
    text: str
    change: str
    """The change since the previous month's end, with its sign, or "" if there is none."""
    charted: bool
    large: bool = False
    """Whether a sheet leads with it, as it does with sizes and with what a player can spend."""


class Figures(Readable):
    month: int
    first_month: int
    """The month in which the nation was founded."""
    places: dict[str, list[Figure]]
    """The figures by the name of their place. A nation and a capital of one name share a list."""
    lost: dict[str, list[Figure]] = {}
    """The same for the places that the nation lost in this month, where every number is now 0."""

    def page(self) -> list[Block]:
        places = self.places | self.lost
        rows = [(p, f.title, f.text, f.change) for p, each in places.items() for f in each]
        return [Table(("Place", "What", "Now", "Change"), rows)]


def figures(view: View[Any], before: View[Any] | None, nation: str) -> Figures:
    """`before` is the view a month earlier. An uncharted number is left out while it stays 0."""
    wording, now = Wording(view), view.facts(nation)
    earlier = before.facts(nation) if before else {}
    held: dict[str, list[Figure]] = {}
    lost: dict[str, list[Figure]] = {}
    for place in sorted(now | earlier, key=lambda place: place != nation):
        if kind_of(place) not in (NATION, SETTLEMENT):
            continue
        facts = now[place] if place in now else dict.fromkeys(earlier[place], 0)
        for fact, value in facts.items():
            was = earlier[place].get(fact, 0) if place in earlier else value
            if isinstance(value, int) and isinstance(was, int):
                figure = _figure(wording, fact, was, value)
                if value or was or (place in now and (figure.charted or figure.large)):
                    (held if place in now else lost).setdefault(view.name(place), []).append(figure)
    for each in (*held.values(), *lost.values()):
        each.sort(key=lambda figure: not wording.is_spent(figure.quantity))
    return Figures(view.month, view.founded(nation), held, lost)


def _figure(wording: Wording, fact: str, was: int, value: int) -> Figure:
    declared, label = wording.declared.get(fact), wording.label(fact)
    moved = fact_text(fact, abs(value - was), {})
    change = "" if value == was else f"{'+' if value > was else '−'}{moved}"
    chart = declared.chart if declared else None
    title, text = label[:1].upper() + label[1:], fact_text(fact, value, wording.declared)
    large = chart == "size" or wording.is_spent(fact)
    return Figure(fact, title, value, text, change, chart is not None, large)
