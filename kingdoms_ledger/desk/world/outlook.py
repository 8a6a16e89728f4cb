"""What the DM looks up about the whole game: what needs attention, the rules, and the odds."""

from collections.abc import Iterator

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Heading, Line
from ...core.basics.text import listing, plural
from ...reports.dm.todo import Todo
from ...reports.players.forecast import Forecast
from ...web.forecasting import SPANS, charts_of
from ..actions import refused
from ..offers import LinkedLine
from ..pages import campaign, link, number, page
from ..results import warning

routes = Blueprint("outlook", __name__)


@routes.get("/todo")
def todo() -> str:
    return page("world/todo.html", blocks=list(_to_do(campaign().todo())))


def _to_do(todo: Todo) -> Iterator[Block]:
    if waiting := todo.requests + todo.npc_offers:
        yield LinkedLine(f"{plural(waiting, 'request waits', 'requests wait')}", address="./")
    if todo.ready:
        yield Line(f"Ready for the month to close: {listing(todo.ready)}.", "good")
    if todo.no_orders:
        yield Line(f"No orders yet from {listing(todo.no_orders)}.")
    for nation in dict.fromkeys(alert.nation for alert in todo.warnings):
        yield Heading(nation or "")
        for alert in (alert for alert in todo.warnings if alert.nation == nation):
            yield from warning(alert)
    if todo.disputes:
        yield Heading("Open disputes")
    for each in todo.disputes:
        words = f"{each.by} contests entry {each.entry}: {each.claim}"
        yield LinkedLine(words, address=link("dispute", number=each.number))


@routes.get("/rules")
def rules() -> str:
    """All the rules, or one `topic`. A place as the topic gives the prices there."""
    forms = campaign().forms().forms
    return page(
        "world/rules.html",
        rulebook=campaign().rules(request.args.get("topic") or None),
        places=campaign().completions(),
        verbs={form.verb for form in forms},
    )


@routes.get("/forecast")
def forecast() -> ResponseReturnValue:
    """The odds take a while, so they are worked out only once the form has given its `months`."""
    nation, found, status = request.args.get("nation") or None, None, 200
    orders = [line for line in request.args.get("if", "").splitlines() if line.strip()]
    try:
        if orders and not nation:
            raise Refused("Choose the nation whose odds those orders might change.")
        if months := number("months"):
            secrets = "secrets" in request.args
            found = campaign().forecast(nation, months=months, orders=orders, dm=secrets)
    except Refused as refusal:
        status = refused(refusal)
    charts = list(charts_of(found)) if isinstance(found, Forecast) else []
    return page("world/forecast.html", forecast=found, charts=charts, spans=SPANS), status
