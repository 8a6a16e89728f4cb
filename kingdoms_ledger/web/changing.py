"""Changing a guess: on a form that is already filled in, or by saying it in other words."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..reports.players.drafts import Draft
from ..reports.players.requests import Request
from .answers import form_link
from .pages import link, number, page, player, status_of, typed
from .requesting import requests, show_sent

routes = Blueprint("changing", __name__)


@routes.get("/change")
def change() -> ResponseReturnValue:
    """A guess of one order leads straight to its form. Any other gets a page to choose from."""
    try:
        with player().reading() as seat:
            forms = seat.changes(number("message") or 0, shown=request.args.get("shown"))
            message = message_in_hand(seat)
            if message and len(forms) == 1 and (len(message.guess) == 1 or message.question):
                return redirect(_change_link(forms[0].draft))
            return page("change.html", seat, message=message, forms=forms, form_link=_change_link)
    except Refused as refusal:
        return requests(str(refusal)), status_of(refusal)


@routes.post("/change")
def reword() -> ResponseReturnValue:
    old, shown, text = number("message"), request.args.get("shown"), typed("text")
    try:
        with player().sending(text) as seat:
            return show_sent(seat.submit(text, key=typed("key"), instead_of=old, shown=shown))
    except Refused as refusal:
        return requests(f"{refusal} You wrote: {text}"), status_of(refusal)


def _change_link(draft: Draft) -> str:
    query = link("", message=draft.message, step=draft.step, shown=draft.shown, ask=draft.ask)
    return f"{form_link(draft)}&{query.removeprefix('?')}"


def message_in_hand(seat: Seat) -> Request | None:
    """The player's open request that the address says is being changed."""
    if (asked := number("message")) is None:
        return None
    recent = seat.requests(from_month=seat.about().month).requests
    return next((r for r in recent if r.number == asked and "withdraw" in r.can), None)


def note_message(draft: Draft) -> None:
    """Tell a posted form which guess it changes, if its address names one."""
    draft.message, draft.step = number("message"), number("step") or 0
    draft.shown = request.args.get("shown")
