"""The world: every nation side by side, each one's sheet and history, and its player's pages."""

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...reports.formats import render
from ...reports.players.sheets import Standing
from ...reports.telling.changes import number_text, quantity_title
from ...web.onlooking import as_seen_by
from ...web.reading import history_span
from ..pages import campaign, download, link, number, page
from ..results import sentences
from . import maps, outlook

routes = Blueprint("world", __name__)
routes.register_blueprint(maps.routes)
routes.register_blueprint(outlook.routes)


@routes.get("/world")
def world() -> str:
    then = campaign().overview(month=number("month"))
    columns = list(dict.fromkeys(name for each in then.standings for name in each.totals))
    columns = [name for name in columns if any(each.totals.get(name) for each in then.standings)]
    rows = [(each, [_cell(each, name) for name in columns]) for each in then.standings]
    return page("world/world.html", then=then, titles=[*map(quantity_title, columns)], rows=rows)


def _cell(standing: Standing, quantity: str) -> str:
    if quantity not in standing.totals:
        return ""
    text = number_text(quantity, standing.totals[quantity])
    size = standing.sizes.get(quantity, text)
    return text if size.startswith(text) else size  # the column's title already names the number


@routes.get("/sheet")
def sheet() -> str:
    nation, month = request.args.get("nation", ""), number("month")
    whole, seat = campaign().sheet(nation, month=month, dm=True), campaign().seat(nation)
    figures = seat.figures(month=month)
    return page("world/sheet.html", nation=seat.about().nation, sheet=whole, figures=figures)


@routes.get("/why")
def why() -> str:
    place, quantity = request.args.get("place", ""), request.args.get("quantity", "")
    nation = request.args.get("nation", "")
    found = campaign().why(place, quantity, nation=nation, month=number("month"), dm=True)
    first = campaign().seat(nation).figures().first_month
    return page("world/why.html", nation=nation, why=found, first=first)


@routes.get("/history")
def history() -> str:
    nation = request.args.get("nation", "")
    span = history_span(campaign().seat(nation))
    story = campaign().history(nation, from_month=span["first"], to_month=span["last"], dm=True)
    # An order that changed nothing has no story, and its summary is the line as it was typed.
    silent = [entry for entry in story.entries if not any(event.text for event in entry.events)]
    for entry, sentence in zip(silent, sentences(silent), strict=True):
        entry.summary = sentence
    return page("world/history.html", nation=nation, story=story, **span)


@routes.get("/history-csv")
def history_csv() -> Response:
    """A nation's history as its player knows it, with a row for each entry or for each month."""
    story = campaign().history(request.args.get("nation", ""))
    name, rows = ("months", story.monthly()) if "monthly" in request.args else ("history", story)
    return download(f"{name}.csv", render(rows, "csv"), "text/csv")


@routes.get("/changes")
def changes() -> str:
    """What changed between the ends of two months, and a catch-up on the same span."""
    nation, first, last = request.args.get("nation", ""), number("from"), number("to")
    last = campaign().overview().month if last is None else last
    first = max(last - 1, 0) if first is None else first
    diff = campaign().diff(nation, first, last, dm=True)
    missed = campaign().catch_up(nation, first + 1, month=last) if first < last else None
    return page("world/changes.html", diff=diff, catch_up=missed and render(missed, "discord"))


@routes.get("/chronicle")
def chronicle() -> Response:
    return download("chronicle-with-secrets.html", campaign().chronicle(dm=True), "text/html")


@routes.get("/player")
def player() -> ResponseReturnValue:
    """Leads to a player's own pages: their report, a month's sheet, or a dispute."""
    key = campaign().seat(request.args.get("nation", "")).key
    if dispute := number("dispute"):
        return redirect(f"as/{key}/{link('dispute', number=dispute)}")
    month = number("month")
    return redirect(f"as/{key}/{'' if month is None else link('sheet', month=month)}")


@routes.route("/as/<key>/", methods=["GET", "POST"])
@routes.route("/as/<key>/<name>", methods=["GET", "POST"])
def players_page(key: str, name: str = "") -> ResponseReturnValue:
    if request.method == "POST":
        raise Refused("You are only looking at the player's pages, so nothing was sent.")
    return as_seen_by(campaign().seat_by_key(key), name, request.environ)
