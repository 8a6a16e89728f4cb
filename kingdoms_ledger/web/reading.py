"""The pages that only read: the report, the sheet, a number's working, history and the rules."""

import re
from html import unescape

from flask import Blueprint, Response, abort, request

from ..campaign.seat import Seat
from .answers import form_link
from .pages import number, page, player, policy

routes = Blueprint("reading", __name__)

_HISTORY_MONTHS = 6
_OWN_POLICY = re.compile(r'http-equiv="Content-Security-Policy" content="([^"]+)"')


@routes.get("/")
def report() -> str:
    with player().reading() as seat:
        post = seat.report(month=number("month")).with_earlier_headlines()
        now = seat.figures()
        requests = seat.requests(from_month=now.month).requests
        offers = sum("agree" in each.can for each in requests)
        mends = any(each.sentence for each in post.warnings) and post.month == now.month
        links = (
            [(each.sentence, form_link(each.draft)) for each in seat.suggestions()] if mends else []
        )
        first = now.first_month
        return page("report.html", seat, post=post, first=first, offers=offers, suggested=links)


@routes.get("/catch-up")
def catch_up() -> str:
    with player().reading() as seat:
        first, since = seat.figures().first_month, number("month")
        found = seat.catch_up(first if since is None else since)
        return page("catch_up.html", seat, catch_up=found, first=first)


@routes.get("/sheet")
def sheet() -> str:
    with player().reading() as seat:
        figures = seat.figures(month=number("month"))
        return page("sheet.html", seat, figures=figures, sheet=seat.sheet(month=figures.month))


@routes.get("/map")
def map_() -> Response:
    with player().reading() as seat:
        known = seat.map(month=number("month"))
        drawn = page("map.html", seat, map=known, first=seat.figures().first_month)
    return Response(drawn, headers={"Content-Security-Policy": f"{policy()}; img-src 'self'"})


@routes.get("/map-picture")
def map_picture() -> Response:
    with player().reading() as seat:
        picture = seat.map(month=number("month")).picture_bytes()
    return Response(picture or abort(404), mimetype="image/webp")


@routes.get("/why")
def why() -> str:
    place, quantity = request.args.get("place", ""), request.args.get("quantity", "")
    with player().reading(place, quantity) as seat:
        found = seat.why(place, quantity, month=number("month"))
        return page("why.html", seat, why=found, first=seat.figures().first_month)


@routes.get("/history")
def history() -> str:
    everything = "all" in request.args
    with player().reading() as seat:
        span = history_span(seat)
        story = seat.history(from_month=span["first"], to_month=span["last"], everything=everything)
        return page("history.html", seat, story=story, everything=everything, **span)


def history_span(seat: Seat) -> dict[str, int]:
    """The months that a page of history shows, which end at the one in the address."""
    now, asked = seat.figures(), number("month")
    last = now.month if asked is None else asked
    first = max(last - _HISTORY_MONTHS + 1, 0)
    return {"first": first, "last": last, "founded": now.first_month, "step": _HISTORY_MONTHS}


@routes.get("/chronicle")
def chronicle() -> Response:
    with player().chronicling() as seat:
        response = Response(document := seat.chronicle())
    # It is made to be kept as a file, so it carries its own policy, by its script's hash.
    own = unescape(_OWN_POLICY.findall(document)[0])
    response.headers["Content-Security-Policy"] = f"{own}; frame-ancestors 'none'"
    if "keep" in request.args:
        response.headers["Content-Disposition"] = 'attachment; filename="chronicle.html"'
    return response


@routes.get("/rules")
def rules() -> str:
    with player().reading() as seat:
        return page("rules.html", seat, rulebook=seat.rules())
