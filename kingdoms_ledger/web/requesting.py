"""Following requests: confirming or withdrawing one's own, and answering another nation's offer."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ..core.basics.errors import Refused
from ..reports.players.marks import mark, mark_of_all
from ..reports.players.requests import Request, Requests
from .answers import form_link
from .pages import link, number, page, player, status_of

routes = Blueprint("requesting", __name__)

_MONTHS_SHOWN = 2
_HEADINGS = ("Just sent", "Just answered", "Offers to you", "Waiting", "Settled")
_STATUS_AFTER = {
    "confirm": ("answered",),
    "withdraw": ("withdrawn",),
    "agree": ("offered", "waiting", "recorded"),
    "decline": ("declined",),
}


@routes.get("/requests")
def requests(fault: str = "") -> str:
    sent, answered = request.args.getlist("sent", int), number("answered")
    with player().reading() as seat:
        since = 0 if "all" in request.args else max(seat.about().month - _MONTHS_SHOWN, 0)
        groups: dict[str, list[Request]] = {heading: [] for heading in _HEADINGS}
        for each in seat.requests(from_month=since, by_urgency=True).requests:
            groups[_heading(each, sent, answered)].append(each)
        helpers = {"mark": mark, "form_link": form_link, "suggestions": seat.suggestions()}
        helpers["yes_to_all"] = _yes_to_all
        return page("requests.html", seat, groups=groups, since=since, fault=fault, **helpers)


def _yes_to_all(guessed: list[Request]) -> str:
    numbers = [str(each.number) for each in guessed]
    return link("confirm-all", request=numbers, shown=mark_of_all(guessed))


def _heading(found: Request, sent: list[int], answered: int | None) -> str:
    if found.number in sent:
        return "Just sent"
    if found.number == answered:
        return "Just answered"
    if "agree" in found.can:
        return "Offers to you"
    return "Waiting" if found.can else "Settled"


def show_sent(sent: Requests) -> ResponseReturnValue:
    return redirect(link("requests", sent=[str(each.number) for each in sent.requests]), 303)


@routes.post("/<any(confirm, withdraw, agree, decline):action>")
def answer(action: str) -> ResponseReturnValue:
    # A page from release 1.1 has no mark on its buttons.
    asked, shown = number("request") or 0, request.args.get("shown")
    try:
        with player().sending() as seat:
            done = getattr(seat, action)(asked, shown=shown)
        if action == "confirm":
            return show_sent(done)
    except Refused as refusal:
        # Confirming settles the guess, so the second tap of a pair always finds it changed.
        has_changed = "changed" in refusal.facts and action != "confirm"
        if has_changed or not _is_done(action, asked):
            return requests(str(refusal)), status_of(refusal)
    return redirect(link("requests", answered=asked), 303)


@routes.post("/confirm-all")
def confirm_all() -> ResponseReturnValue:
    asked, shown = request.args.getlist("request", int), request.args.get("shown", "")
    try:
        with player().sending() as seat:
            return show_sent(seat.confirm_all(asked, shown=shown))
    except Refused as refusal:
        if not (asked and _is_done("confirm", *asked)):
            return requests(str(refusal)), status_of(refusal)
    return redirect(link("requests", answered=asked[0]), 303)


def _is_done(action: str, *asked: int) -> bool:
    """Whether each request is already as the player asked.

    A double tap sends the form twice, and the browser shows only the second answer. That one is
    refused, but the player should see that it worked.
    """
    with player().reading() as seat:
        about = seat.about()
        recent = seat.requests(from_month=about.month).requests
    done = {
        each.number
        for each in recent
        if (each.nation == about.nation) == (action in ("withdraw", "confirm"))
        if each.status in _STATUS_AFTER[action] and action not in each.can
    }
    return done.issuperset(asked)
