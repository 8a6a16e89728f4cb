"""One small chart for each quantity. Every position is a percentage, so a chart fits any width."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from ...core.ruleset import Quantity
from ..telling.changes import number_text
from .sheets import MonthEnd, quantity_title

MARK_COLUMNS = 24
"""As many marks as fit side by side on a phone. Months closer than that share one."""


class Series(Struct):
    nation: str
    path: str
    readings: list[str]
    """One for each month of the slider."""


class Chart(Struct):
    title: str
    top: str
    bottom: str
    zero: float
    series: list[Series]
    description: str


class Mark(Struct):
    x: float
    months: list[int]


def across(index: int, count: int) -> float:
    """A lone month stands in the middle."""
    return round(100 * index / (count - 1), 2) if count > 1 else 50


def charts(quantities: Iterable[Quantity], ends: Sequence[MonthEnd]) -> list[Chart]:
    """Sizes, then stocks. What nobody ever had gets no chart."""
    quantities, drawn = list(quantities), []
    for quantity in (q for kind in ("size", "stock") for q in quantities if q.chart == kind):
        amounts = {
            nation: {
                index: end.totals[nation].get(quantity.name, 0)
                for index, end in enumerate(ends)
                if nation in end.totals
            }
            for nation in ends[-1].totals
        }
        if any(any(by_month.values()) for by_month in amounts.values()):
            drawn.append(_chart(quantity, amounts, ends))
    return drawn


def _chart(
    quantity: Quantity, amounts: Mapping[str, Mapping[int, int]], ends: Sequence[MonthEnd]
) -> Chart:
    every = [0, *(amount for by_month in amounts.values() for amount in by_month.values())]
    low, high = min(every), max(every)

    def down(amount: int) -> float:
        return round(100 * (high - amount) / (high - low), 1)

    series, told = [], []
    for nation, by_month in amounts.items():
        points = [(across(i, len(ends)), down(amount)) for i, amount in by_month.items()]
        words = {i: number_text(quantity.name, amount) for i, amount in by_month.items()}
        readings = [words.get(index, "–") for index in range(len(ends))]
        series.append(Series(nation, _path(points, quantity.chart == "size"), readings))
        moments = dict.fromkeys((min(words), max(by_month, key=by_month.__getitem__), max(words)))
        told.append(
            f"{nation}: " + ", ".join(f"{words[i]} in month {ends[i].month}" for i in moments)
        )
    title = quantity_title(quantity.name)
    top, bottom = (number_text(quantity.name, amount) for amount in (high, low))
    return Chart(title, top, bottom, down(0), series, f"{title}. {'. '.join(told)}.")


def _path(points: Sequence[tuple[float, float]], stepped: bool) -> str:
    (x, y), *rest = points
    if not rest:
        return f"M{x - 2:g} {y:g}h4"
    move = "H{:g}V{:g}" if stepped else "L{:g} {:g}"
    return f"M{x:g} {y:g}" + "".join(move.format(*point) for point in rest)


def marks(months: Iterable[int], ends: Sequence[MonthEnd]) -> list[Mark]:
    found: list[Mark] = []
    for month in sorted(month for month in months if month >= ends[0].month):
        x = across(month - ends[0].month, len(ends))
        if found and x - found[-1].x < 100 / MARK_COLUMNS:
            found[-1].months.append(month)
        else:
            found.append(Mark(x, [month]))
    return found
