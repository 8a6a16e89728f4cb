"""Sending orders, from a form or as free text, and what the nation can afford."""

import json
from hashlib import sha256

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..reports.players.drafts import WouldFail
from ..reports.players.forms import Form
from . import changing
from .answers import form_link, linked_controls, posted_draft
from .pages import link, page, player, status_of, typed
from .requesting import show_sent

routes = Blueprint("ordering", __name__)
routes.register_blueprint(changing.routes)


@routes.get("/orders")
def orders(fault: str = "") -> str:
    with player().reading() as seat:
        return page(
            "orders.html",
            seat,
            forms=seat.forms().forms,
            suggestions=seat.suggestions(),
            text=typed("text") or request.args.get("text", ""),
            fault=fault,
            form_link=form_link,
        )


@routes.post("/orders")
def send_text() -> ResponseReturnValue:
    try:
        with player().sending(text := typed("text")) as seat:
            return show_sent(seat.submit(text, key=_form_key()))
    except Refused as refusal:
        return orders(str(refusal)), status_of(refusal)


@routes.get("/order")
def order() -> ResponseReturnValue:
    """A form, by its verb. Given a `line` instead, it leads to that order's form, filled in."""
    if not (line := request.args.get("line")):
        return _form_page()
    with player().reading(line) as seat:
        draft = seat.draft(line)
    return redirect(form_link(draft) if draft else link("orders", text=line))


def _form_page(refusal: Refused | None = None) -> str:
    with player().reading() as seat:
        form = _form(seat)
        return page(
            "order.html",
            seat,
            form=form,
            message=changing.message_in_hand(seat),
            given=request.form or linked_controls(form),
            fault=str(refusal or ""),
            would_fail=refusal if isinstance(refusal, WouldFail) else None,
            form_link=form_link,
        )


@routes.post("/order")
def send_form() -> ResponseReturnValue:
    action = typed("action")
    try:
        with player().sending(" ".join(v for _, v in request.form.items(multi=True))) as seat:
            draft = posted_draft(_form(seat))
            if action == "forecast":
                line = seat.compose(draft.verb, draft.answers, why=draft.why, private=draft.private)
                seat.forecast(months=1, runs=1, orders=[line])  # a refusal comes back to the form
                return redirect(link("forecast", filled=line), 303)
            changing.note_message(draft)
            draft.when_able |= action == "wait"
            # A page from release 1.1 does not ask for the check, and has no way to overrule it.
            check = bool(typed("check")) and action != "anyway"
            return show_sent(seat.submit_form(draft, key=_form_key(), check=check))
    except Refused as refusal:
        return _form_page(refusal), status_of(refusal)


@routes.get("/prices")
def prices() -> str:
    with player().reading(asked := request.args.get("place", "")) as seat:
        places = list(seat.figures().places)
        place = asked or next(iter(places), seat.about().nation)
        forms = {form.verb: form for form in seat.forms().forms if not form.closed}
        rulebook = seat.rules(place=place)
        return page("prices.html", seat, rulebook=rulebook, places=places, at=place, forms=forms)


def _form_key() -> str | None:
    """A hash of the whole form, so that it is kept once if sent twice, but is new if changed."""
    sent = json.dumps(list(request.form.lists())).encode()
    return sha256(sent).hexdigest() if typed("key") else None


def _form(seat: Seat) -> Form:
    try:
        return seat.form(request.args.get("verb", ""))
    except Refused as refusal:
        if refusal.kind == "unknown":
            abort(404)
        raise
