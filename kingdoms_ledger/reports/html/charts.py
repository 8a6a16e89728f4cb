"""A chart by month, for chart.html to draw. Positions are percentages, so it fits any width."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count

from msgspec import Struct

MARK_COLUMNS = 24
"""The number of marks that fit side by side on a phone. Months closer than that share a mark."""

_ROUND = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25)


class Series(Struct):
    name: str
    path: str
    readings: list[str]
    """The value in words for each month of the chart."""


class Chart(Struct):
    title: str
    levels: list[tuple[float, str]]
    """The height and the label of each grid line, from the top down."""
    months: list[tuple[float, int]]
    """The position and the number of each month that gets a label."""
    zero: float
    series: list[Series]
    band: str
    """The SVG path around the range of low and high values, or "" if there is none."""
    description: str


class ChartMark(Struct):
    x: float
    months: list[int]


def chart(
    title: str,
    months: range,
    lines: Mapping[str, Mapping[int, int]],
    words: Callable[[int], str],
    *,
    stepped: bool = False,
    band: Mapping[int, tuple[int, int]] | None = None,
) -> Chart:
    """Lay out a chart. `lines` has the amounts by month under each line's name.

    `words` writes an amount as a label. `band` gives a low and a high value for each month.
    """
    band = band or {}
    every = [amount for line in lines.values() for amount in line.values()]
    levels = _levels([0, *every, *(amount for ends in band.values() for amount in ends)])

    def down(amount: int) -> float:
        return round(100 * (levels[0] - amount) / (levels[0] - levels[-1]), 1)

    def path(amounts: Iterable[tuple[int, int]]) -> str:
        return _path([(_across(month, months), down(n)) for month, n in amounts], stepped)

    series, told = [], [title]
    for name, line in lines.items():
        readings = [words(line[month]) if month in line else "–" for month in months]
        series.append(Series(name, path(line.items()), readings))
        moments = dict.fromkeys((min(line), max(line, key=line.__getitem__), max(line)))
        told.append(f"{name}: " + ", ".join(f"{words(line[m])} in month {m}" for m in moments))
    outline = ""
    if band:
        highs = [(month, high) for month, (_, high) in band.items()]
        lows = [(month, low) for month, (low, _) in band.items()]
        outline = path([*highs, *reversed(lows)]) + "z"
        low, high = band[max(band)]
        told.append(f"From {words(low)} to {words(high)} in month {max(band)}")
    labelled = dict.fromkeys((months[0], months[len(months) // 2], months[-1]))
    return Chart(
        title,
        [(down(level), words(level)) for level in levels],
        [(_across(month, months), month) for month in labelled],
        down(0),
        series,
        outline,
        ". ".join(told) + ".",
    )


def marks(marked: Iterable[int], months: range) -> list[ChartMark]:
    found: list[ChartMark] = []
    for month in sorted(month for month in marked if month in months):
        x = _across(month, months)
        if found and x - found[-1].x < 100 / MARK_COLUMNS:
            found[-1].months.append(month)
        else:
            found.append(ChartMark(x, [month]))
    return found


def _levels(amounts: Sequence[int]) -> range:
    """A few round numbers that span the amounts, highest first."""
    low, high = min(amounts), max(*amounts, min(amounts) + 1)
    gaps = 3 if low < 0 < high else 2
    steps = (round_ * 10**power for power in count() for round_ in _ROUND)
    step = next(s for s in steps if -(-high // s) - low // s <= gaps)
    return range(-(-high // step) * step, low // step * step - 1, -step)


def _across(month: int, months: range) -> float:
    """A month's distance from the left, in percent. A chart's only month is in the middle."""
    return round(100 * months.index(month) / (len(months) - 1), 2) if len(months) > 1 else 50


def _path(points: Sequence[tuple[float, float]], stepped: bool) -> str:
    (x, y), *rest = points
    if not rest:
        return f"M{x - 2:g} {y:g}h4"
    move = "H{:g}V{:g}" if stepped else "L{:g} {:g}"
    return f"M{x:g} {y:g}" + "".join(move.format(*point) for point in rest)
