"""Change: the DM's own reading of a request, given on its player's form or as a typed line."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...reports.players.requests import Request
from ...web.answers import form_link, linked_controls, posted_draft
from ..actions import preview_then_confirm
from ..pages import campaign, link, page, typed
from .answering import Accepted, asked
from .front_page import place

routes = Blueprint("changing", __name__)


@routes.get("/change-request")
def start_change() -> ResponseReturnValue:
    """Open the form of the order or the guess, filled in. Several orders open as a typed line."""
    waiting = _waiting()
    if "verb" not in request.args and not waiting.guess[1:]:
        line = waiting.order or next(iter(waiting.guess), waiting.text)
        if draft := campaign().seat(waiting.nation).draft(line):
            answers = form_link(draft).partition("?")[2]
            return redirect(f"{link('change-request', at=waiting.number)}&{answers}")
    return _change_page(waiting)


@routes.post("/change-request")
def change() -> ResponseReturnValue:
    def record(dry_run: bool) -> Accepted:
        line = typed("line")
        if verb := request.args.get("verb"):
            seat = campaign().seat(_waiting().nation)
            draft = posted_draft(seat.form(verb))
            line = seat.compose(verb, draft.answers, why=draft.why, private=draft.private)
        return Accepted(campaign().accept(asked(), line, dry_run=dry_run))

    return preview_then_confirm(
        record, then=place(asked()), again=lambda found: _change_page(_waiting(), found)
    )


def _change_page(waiting: Request, preview: Accepted | None = None) -> str:
    seat = campaign().seat(waiting.nation)
    form = seat.form(verb) if (verb := request.args.get("verb")) else None
    forms = seat.forms().forms
    verbs = {each.verb for each in forms}
    orders = [line for line in waiting.guess if line.partition(" ")[0] in verbs]
    return page(
        "today/change.html",
        waiting=waiting,
        forms=forms,
        form=form,
        given=request.form or (linked_controls(form) if form else {}),
        line=typed("line") or waiting.order or " plus ".join(orders),
        preview=preview,
    )


def _waiting() -> Request:
    for each in campaign().inbox().requests:
        if each.number == asked():
            return each
    raise Refused(f"Request {asked()} no longer waits for you.")
