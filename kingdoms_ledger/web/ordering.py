"""Sending orders, from a form or as free text, and what the nation can afford."""

import json
from hashlib import sha256

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..reports.players.forms import Form, Question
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
            return _submit(seat, text)
    except Refused as refusal:
        return orders(str(refusal)), status_of(refusal)


@routes.get("/order")
def order(fault: str = "") -> str:
    with player().reading() as seat:
        form = _form(seat)
        given = request.form or _picked(form, request.args.getlist("pick"))
        return page("order.html", seat, form=form, given=given, fault=fault)


@routes.post("/order")
def send_form() -> ResponseReturnValue:
    try:
        with player().sending(" ".join(v for _, v in request.form.items(multi=True))) as seat:
            form = _form(seat)
            answers = {question.name: _answer(question) for question in form.questions}
            line = seat.compose(
                form.verb, answers, why=typed("why"), private=bool(typed("private"))
            )
            if typed("action") == "forecast":
                return redirect(link("forecast", **{"if": line}), 303)
            return _submit(seat, f"{line} --when-able" if typed("when-able") else line)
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


def _submit(seat: Seat, text: str) -> ResponseReturnValue:
    """A form that is sent twice is kept once. One that was changed in between is new."""
    sent = json.dumps(list(request.form.lists())).encode()
    key = sha256(sent).hexdigest() if typed("key") else None
    numbers = [str(each.number) for each in seat.submit(text, key=key).requests]
    return redirect(link("requests", sent=numbers), 303)


def _form(seat: Seat) -> Form:
    verb = request.args.get("verb")
    return next((form for form in seat.forms().forms if form.verb == verb), None) or abort(404)


def _picked(form: Form, words: list[str]) -> MultiDict[str, str]:
    """Each word of a link, as the answer to the first question that offers it."""
    given: MultiDict[str, str] = MultiDict()
    for word in words:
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
