"""Which quantities get a chart."""

from collections.abc import Iterable, Sequence
from functools import partial

from ...core.contract.ruleset import Quantity
from ..html.charts import Chart, chart
from ..telling.changes import number_text
from .sheets import MonthEnd, is_rank
from .words import quantity_title


def charts(quantities: Iterable[Quantity], ends: Sequence[MonthEnd], months: range) -> list[Chart]:
    """Sizes, then stocks. What nobody ever had gets no chart."""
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
            if is_rank(quantity):
                title += " of the largest place"
            words = partial(number_text, quantity.name)
            drawn.append(chart(title, months, lines, words, stepped=quantity.chart == "size"))
    return drawn
