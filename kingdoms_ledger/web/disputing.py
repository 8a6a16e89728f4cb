"""One entry with its dice, contesting it, and following the dispute."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ..core.basics.errors import Refused
from ..reports.players.marks import mark
from ..reports.telling.changes import by_place
from .pages import link, number, page, player, status_of, typed

routes = Blueprint("disputing", __name__)


@routes.get("/entry")
def entry(fault: str = "") -> str:
    asked = number("number") or 0
    with player().reading() as seat:
        story = seat.entry(asked)
        disputes = [each for each in seat.disputes().disputes if each.entry == asked]
        return page(
            "entry.html",
            seat,
            number=asked,
            story=story,
            shown=mark(story),
            disputes=disputes,
            claim=typed("claim"),
            fault=fault,
            by_place=by_place,
        )


@routes.post("/entry")
def contest() -> ResponseReturnValue:
    try:
        with player().sending(claim := typed("claim")) as seat:
            filed = seat.open_dispute(number("number") or 0, claim, shown=request.args.get("shown"))
    except Refused as refusal:
        return entry(str(refusal)), status_of(refusal)
    return redirect(link("dispute", number=filed.dispute), 303)


@routes.get("/disputes")
def disputes() -> str:
    with player().reading() as seat:
        return page("disputes.html", seat, disputes=seat.disputes().disputes)


@routes.get("/dispute")
def dispute() -> str:
    with player().reading() as seat:
        return page("dispute.html", seat, evidence=seat.evidence(number("number") or 0))
