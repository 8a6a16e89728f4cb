"""The odds, in sentences and as charts with their range."""

from collections.abc import Iterator
from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ..core.basics.errors import Refused
from ..reports.html.charts import Chart, chart
from ..reports.players.forecast import Forecast
from ..reports.telling.changes import quantity_title
from .pages import number, page, player, status_of

routes = Blueprint("forecasting", __name__)

SPANS = (3, 6, 12)
"""How many months ahead a forecast's form offers to look."""


@routes.get("/forecast")
def forecast() -> ResponseReturnValue:
    months = number("months") or SPANS[1]
    # An order from a form is kept apart, so that the player is never shown its line.
    filled, written = request.args.get("filled", ""), request.args.get("if", "")
    tried = "\n".join(filter(None, (filled, written)))
    orders = [line for line in tried.splitlines() if line.strip()]
    found, fault, status = None, "", 200
    try:
        if orders:  # a mistake is found here, so that it does not use up one of the few forecasts
            with player().reading(tried) as seat:
                seat.forecast(months=1, runs=1, orders=orders)
        with player().forecasting(months, orders) as seat:
            found = seat.forecast(months=months, orders=orders)
    except Refused as refusal:
        fault, status = str(refusal), status_of(refusal)
    form = {"months": months, "spans": SPANS, "tried": tried, "fault": fault}
    form |= {"filled": filled, "written": written}
    charts = list(charts_of(found)) if found else []
    with player().reading() as seat:
        return page("forecast.html", seat, forecast=found, charts=charts, **form), status


def charts_of(found: Forecast) -> Iterator[Chart]:
    for quantity, ends in found.quantities.items():
        if any(end.low or end.high for end in ends):
            yield chart(
                quantity_title(found.title(quantity)),
                range(ends[0].month, ends[-1].month + 1),
                {"Middle": {end.month: end.median for end in ends}},
                partial(found.words, quantity),
                band={end.month: (end.low, end.high) for end in ends},
            )
