"""The page Today, and the box in which the DM pastes a player's post."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...core.basics.text import plural
from ...reports.dm.inbox import Inbox
from ...reports.players.requests import Request
from ..actions import press
from ..offers import outcome_in_words
from ..pages import campaign, link, page, typed

routes = Blueprint("front_page", __name__)


@routes.get("/")
def today(**context: object) -> str:
    """Draw Today. In the query, `at` says where it opens: a request's number, or a box's name."""
    inbox, at = campaign().inbox(), request.args.get("at", "")
    numbers = sorted([each.number for each in inbox.requests] + list(inbox.npc_offers))
    # Once a request is answered it leaves the page, and the DM's place passes to the next one.
    if at.isdecimal():
        at = str(next((n for n in numbers if n >= int(at[:9])), numbers[-1] if numbers else "top"))
    context = {"preview": None, "old_notes": old_notes(inbox)} | context
    return page(
        "today/today.html",
        inbox=inbox,
        outcome_in_words=outcome_in_words,
        todo=campaign().todo(),
        at=at,
        **context,
    )


def old_notes(inbox: Inbox) -> list[Request]:
    """The requests of earlier months in which no order was found. Most are left-over chat."""
    notes = (each for each in inbox.requests if not (each.order or each.guess or each.question))
    return [each for each in notes if each.month < inbox.month]


def place(at: int | str) -> str:
    """The address of Today that opens at a request or at a box."""
    return link("./", at=at)


@routes.post("/paste")
def paste() -> ResponseReturnValue:
    def send() -> str:
        seat = campaign().seat(typed("nation"))
        sent = seat.submit(typed("post"), key=typed("key") or None).requests
        said = [f"Added {plural(len(sent), 'request')} from {typed('nation')}."]
        said += (f"“{r.text}” was refused: {r.reason}" for r in sent if r.status == "refused")
        return "\n".join(said)

    return press(send, then=place("paste"), again=today)
