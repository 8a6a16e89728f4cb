"""Sending orders, from a form or as free text, and what the nation can afford."""

import json
from hashlib import sha256

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..reports.players.forms import Form, Question
from ..reports.players.requests import Requests
from .pages import link, page, player, status_of, typed

routes = Blueprint("ordering", __name__)


@routes.get("/orders")
def orders(fault: str = "") -> str:
    with player().reading() as seat:
        return page("orders.html", seat, forms=seat.forms().forms, text=typed("text"), fault=fault)


@routes.post("/orders")
def send_text() -> ResponseReturnValue:
    try:
        with player().sending(text := typed("text")) as seat:
            return _show_sent(seat.submit(text, key=_form_key()))
    except Refused as refusal:
        return orders(str(refusal)), status_of(refusal)


@routes.get("/order")
def order(fault: str = "") -> str:
    with player().reading() as seat:
        form = _form(seat)
        given = request.form or _picked(form)
        return page("order.html", seat, form=form, given=given, fault=fault)


@routes.post("/order")
def send_form() -> ResponseReturnValue:
    try:
        with player().sending(" ".join(v for _, v in request.form.items(multi=True))) as seat:
            form = _form(seat)
            answers = {question.name: _answer(question) for question in form.questions}
            why, private = typed("why"), bool(typed("private"))
            if typed("action") == "forecast":
                line = seat.compose(form.verb, answers, why=why, private=private)
                return redirect(link("forecast", **{"if": line}), 303)
            sent = seat.submit_order(
                seat.fill(form.verb, answers),
                why=why,
                private=private,
                when_able=bool(typed("when-able")),
                key=_form_key(),
            )
            return _show_sent(sent)
    except Refused as refusal:
        return order(str(refusal)), status_of(refusal)


@routes.get("/prices")
def prices() -> str:
    with player().reading(asked := request.args.get("place", "")) as seat:
        places = list(seat.figures().places)
        place = asked or next(iter(places), seat.about().nation)
        verbs = {form.verb for form in seat.forms().forms}
        rulebook = seat.rules(place=place)
        return page("prices.html", seat, rulebook=rulebook, places=places, at=place, verbs=verbs)


def _form_key() -> str | None:
    """A hash of the whole form, so that it is kept once if sent twice, but is new if changed."""
    sent = json.dumps(list(request.form.lists())).encode()
    return sha256(sent).hexdigest() if typed("key") else None


def _show_sent(sent: Requests) -> ResponseReturnValue:
    return redirect(link("requests", sent=[str(each.number) for each in sent.requests]), 303)


def _form(seat: Seat) -> Form:
    verb = request.args.get("verb")
    return next((form for form in seat.forms().forms if form.verb == verb), None) or abort(404)


def _picked(form: Form) -> MultiDict[str, str]:
    """The answers that a link fills in. Each `pick` answers the `field` in the same position.

    In a link that names no fields, each answers the first question that offers it.
    """
    fields, words = request.args.getlist("field"), request.args.getlist("pick")
    given = MultiDict((f"q-{field}", word) for field, word in zip(fields, words, strict=False))
    for word in words[len(fields) :]:
        offering = (q for q in form.questions if word in (*q.own, *q.choices))
        if question := next((q for q in offering if f"q-{q.name}" not in given), None):
            given[f"q-{question.name}"] = word
    return given


def _answer(question: Question) -> list[str]:
    name = f"q-{question.name}"
    if question.kind == "goods":
        counts = ((typed(f"{name}-{kind}").strip(), kind) for kind in question.choices)
        goods = [f"{count} {kind}" for count, kind in counts if count.strip("0")]
        return [", ".join(filter(None, [*goods, typed(name).strip()]))]
    if question.kind == "text" and question.many:
        return typed(name).splitlines()
    return request.form.getlist(name)
