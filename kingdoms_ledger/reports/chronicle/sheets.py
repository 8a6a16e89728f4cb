"""What the slider shows: the sheet at each month's end, and the numbers that the charts draw."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.page import Block, Line, Table
from ...core.ruleset import Facts
from ...core.streams import split_stream
from ...core.view import View
from ..players.history import month_title
from ..players.sheets import Standing, overview, sheet
from ..telling.changes import Change, compare, number_text, quantities, totals
from ..telling.reader import Reader
from .words import quantity_title


class MonthEnd(Struct):
    month: int
    title: str
    blocks: list[Block]
    totals: dict[str, dict[str, int]]
    """By the name of each nation on the page that existed by then."""


class Balance(Struct):
    """A stock at the opening of a month and at its close."""

    title: str
    opening: str
    closing: str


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


def balances(
    ends: Sequence[MonthEnd], stocks: Sequence[str]
) -> dict[int, dict[str, list[Balance]]]:
    """By month and nation. A month opens with what the last one closed with."""
    found: dict[int, dict[str, list[Balance]]] = {}
    opened: dict[str, dict[str, int]] = {}
    for end in ends:
        for nation, closed in end.totals.items():
            for stock in stocks:
                amounts = opened.get(nation, {}).get(stock, 0), closed.get(stock, 0)
                if any(amounts):
                    words = (number_text(stock, amount) for amount in amounts)
                    balance = Balance(quantity_title(stock), *words)
                    found.setdefault(end.month, {}).setdefault(nation, []).append(balance)
        opened = end.totals
    return found


def every_nations_changes(reader: Reader, last: int) -> dict[int, dict[str, list[Change]]]:
    """For the DM's comparison: what each entry did to each nation, by number and name."""
    point = reader.point
    aggregates = point.aggregates_at(0)
    view = reader.view(aggregates)
    facts: dict[str, Facts] = {}
    found: dict[int, dict[str, list[Change]]] = {}
    for written in point.journal.entries(point.months(0, last)):
        for stream, row in written.rows.items():
            aggregates.states.apply(stream, row)
        # An entry that is no nation's, such as a house rule, may move them all.
        owners = {split_stream(stream)[1] for stream in written.rows} - {""}
        for nation in owners or view.world.nations:
            before, facts[nation] = facts.get(nation, {}), view.facts(nation)
            if changes := compare(view, before, facts[nation]):
                found.setdefault(written.record.number, {})[reader.name(nation)] = changes
    return found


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
            f"{s.name} (fallen)" if s.status == "fallen" else s.name,
            *(number_text(name, s.totals.get(name, 0)) for name in held),
        )
        for s in standings
    ]
    return Table(("Nation", *map(quantity_title, held)), rows)
