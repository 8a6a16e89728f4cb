"""The chronicle's figures: the sheet at each month's end, the stocks' balances and the charts."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.basics.page import Block, Line, Table
from ...core.contract.ruleset import Facts, Quantity
from ...core.contract.view import View
from ...core.model.events import split_stream
from ..html.charts import Chart, chart
from ..players.sheets import Standing, overview, sheet
from ..telling.changes import Change, compare, number_text, quantities, quantity_title, totals
from ..telling.entries import month_title
from ..telling.reader import Reader


class MonthEnd(Struct):
    month: int
    title: str
    blocks: list[Block]
    totals: dict[str, dict[str, int]]
    """The charted totals of each nation on the page that existed by then, by its name."""


class Balance(Struct):
    """A stock at the opening of a month and at its close."""

    title: str
    opening: str
    closing: str


def month_ends(reader: Reader, last: int) -> list[MonthEnd]:
    """Each month's end since the nation was founded. A page about all nations starts at month 0."""
    ends = []
    for view in _month_by_month(reader, last):
        if reader.nation and reader.nation not in view.world.things:
            continue
        if reader.nation:
            blocks = sheet(view, reader.nation).page()[1:]
        else:
            blocks = [_comparison(view, overview(view).standings)]
        nations = [reader.nation] if reader.nation else view.world.nations
        sums = {reader.name(nation): totals(view, view.facts(nation)) for nation in nations}
        title = month_title(view.month, view.ruleset.season(view, view.month))
        ends.append(MonthEnd(view.month, title, blocks, sums))
    return ends


def balances(
    ends: Sequence[MonthEnd], stocks: Sequence[str]
) -> dict[int, dict[str, list[Balance]]]:
    """Each stock's opening and closing amounts, by month and then by nation."""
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
    """What each entry changed, by its number and then by nation, for the DM's page."""
    point = reader.point
    aggregates = point.aggregates_at(0)
    view = reader.view(aggregates)
    facts: dict[str, Facts] = {}
    found: dict[int, dict[str, list[Change]]] = {}
    for written in point.journal.entries(point.months(0, last)):
        for stream, row in written.rows.items():
            aggregates.states.apply(stream, row)
        # An entry that belongs to no nation, such as a house rule, may change any of them.
        owners = {split_stream(stream)[1] for stream in written.rows} - {""}
        for nation in owners or view.world.nations:
            before, facts[nation] = facts.get(nation, {}), view.facts(nation)
            if changes := compare(view, before, facts[nation]):
                found.setdefault(written.record.number, {})[reader.name(nation)] = changes
    return found


def _month_by_month(reader: Reader, last: int) -> Iterator[View[Any]]:
    """Replay the game, and yield the reader's view at each month's end.

    This replays every nation, which a Replay does not, because a sheet may read a neighbour's
    state.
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
    declared = quantities(view)
    held = [name for name in declared if any(name in s.totals for s in standings)]

    def cell(standing: Standing, name: str) -> str:
        if declared[name].is_rank:
            return standing.sizes.get(name, "")
        return number_text(name, standing.totals.get(name, 0))

    rows = [
        (
            f"{s.name} (fallen)" if s.status == "fallen" else s.name,
            *(cell(s, name) for name in held),
        )
        for s in standings
    ]
    return Table(("Nation", *map(quantity_title, held)), rows)


def charts(quantities: Iterable[Quantity], ends: Sequence[MonthEnd], months: range) -> list[Chart]:
    """A chart for each size and then each stock, except those that were always 0."""
    quantities, drawn = list(quantities), []
    for quantity in (q for kind in ("size", "stock") for q in quantities if q.chart == kind):
        lines = {
            nation: {
                end.month: end.totals[nation].get(quantity.name, 0)
                for end in ends
                if nation in end.totals
            }
            for nation in ends[-1].totals
        }
        if any(any(line.values()) for line in lines.values()):
            title = quantity_title(quantity.label or quantity.name)
            if quantity.is_rank:
                title += " of the largest place"
            words = partial(number_text, quantity.name)
            drawn.append(chart(title, months, lines, words, stepped=quantity.chart == "size"))
    return drawn
