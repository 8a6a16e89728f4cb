"""Change: the DM's own reading of a request, given on its player's form or as a typed line."""

from flask import Blueprint, g, redirect, request
from flask.typing import ResponseReturnValue

from ...core.basics.command_line import flag
from ...core.basics.errors import Refused
from ...reports.players.requests import Request
from ...web.answers import form_link, linked_controls, posted_draft
from ..actions import preview_then_confirm
from ..pages import campaign, link, page, typed
from ..results import InWords
from .answering import asked
from .front_page import place

routes = Blueprint("changing", __name__)


@routes.get("/change-request")
def start_change() -> ResponseReturnValue:
    """Open the form of the order or the guess, filled in. Several orders open as a typed line."""
    waiting = _waiting()
    if "verb" not in request.args and not waiting.guess[1:]:
        line = waiting.order or next(iter(waiting.guess), waiting.text)
        seat = campaign().seat(waiting.nation)
        half_filled = seat.changes(waiting.number) if waiting.question else []
        if draft := half_filled[0].draft if half_filled else seat.draft(line):
            answers = form_link(draft).partition("?")[2]
            return redirect(f"{link('change-request', at=waiting.number)}&{answers}")
    return _change_page(waiting)


@routes.post("/change-request")
def change() -> ResponseReturnValue:
    def record(dry_run: bool) -> InWords:
        return InWords(campaign().accept(asked(), _posted_line(), dry_run=dry_run))

    return preview_then_confirm(
        record, then=place(asked()), again=lambda found: _change_page(_waiting(), found)
    )


def _posted_line() -> str:
    """The order on the form, the line that was typed, or else a guess at the typed words."""
    nation, line = _waiting().nation, typed("line")
    if verb := request.args.get("verb"):
        seat = campaign().seat(nation)
        draft = posted_draft(seat.form(verb))
        return seat.compose(verb, draft.answers, why=draft.why, private=draft.private)
    try:
        campaign().accept(asked(), line, dry_run=True)
    except Refused:
        # A line with options was meant exactly, so its own refusal is the better answer.
        if flag("") in line or not (guessed := campaign().guess(nation, line)):
            raise
        g.is_guessed = True
        return guessed
    return line


def _change_page(waiting: Request, preview: InWords | None = None) -> str:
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
