"""What the slider shows: the sheet at each month's end, and the numbers that the charts draw."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.goods import COPPER
from ...core.page import Block, Line, Table
from ...core.view import View
from ..players.history import month_title
from ..players.sheets import Standing, overview, sheet
from ..telling.changes import number_text, quantities, totals
from ..telling.reader import Reader


class MonthEnd(Struct):
    month: int
    title: str
    blocks: list[Block]
    totals: dict[str, dict[str, int]]
    """By the name of each nation on the page that existed by then."""


def quantity_title(quantity: str) -> str:
    words = "money" if quantity == COPPER else quantity.replace("-", " ")
    is_initials = len(words) <= 2
    return words.upper() if is_initials else words[:1].upper() + words[1:]


def month_ends(reader: Reader, last: int) -> list[MonthEnd]:
    """From the nation's founding; for a comparison, from month 0."""
    ends = []
    for view in _month_by_month(reader, last):
        if reader.nation and reader.nation not in view.world.things:
            continue
        if reader.nation:
            blocks = sheet(view, reader.nation).page()[1:]
            sums = {reader.name(reader.nation): totals(view, view.facts(reader.nation))}
        else:
            standings = overview(view).standings
            blocks = [_comparison(view, standings)]
            sums = {standing.name: standing.totals for standing in standings}
        title = month_title(view.month, view.ruleset.season(view, view.month))
        ends.append(MonthEnd(view.month, title, blocks, sums))
    return ends


def _month_by_month(reader: Reader, last: int) -> Iterator[View[Any]]:
    """The reader's view, paused at each month's end.

    Unlike a Replay it follows every nation, because a sheet may read its neighbours' states.
    """
    point = reader.point
    aggregates = point.aggregates_at(0)
    entries = point.journal.entries(point.months(0, last))
    for _, month in groupby(entries, lambda written: written.record.month):
        for written in month:
            for stream, row in written.rows.items():
                aggregates.states.apply(stream, row)
        yield reader.view(aggregates)


def _comparison(view: View[Any], standings: list[Standing]) -> Block:
    if not standings:
        return Line("There are no nations yet.", "quiet")
    held = [name for name in quantities(view) if any(name in s.totals for s in standings)]
    rows = [
        (
            s.name + " (fallen)" * (s.status == "fallen"),
            *(number_text(name, s.totals.get(name, 0)) for name in held),
        )
        for s in standings
    ]
    return Table(("Nation", *map(quantity_title, held)), rows)
