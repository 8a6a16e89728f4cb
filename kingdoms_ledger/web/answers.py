"""Between a form's answers and the controls that hold them on a page, in both directions.

A question called `give` has the control `q-give`. Its goods have `q-give-food` and so on, its coin
has `q-give.coin`, and a list of ticks that may be typed instead has `q-give.typed`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

from flask import request
from werkzeug.datastructures import MultiDict

from ..reports.players.drafts import Draft
from ..reports.players.forms import Form, Question
from .pages import link, typed

_NUMBER = re.compile(r"[0-9][0-9,]*(\.[0-9]+)?")
_AMOUNT = re.compile(r"([0-9][0-9,]*) (.+)")


def form_link(draft: Draft) -> str:
    """The address of a form that opens with the draft's answers."""
    pairs = [(name, word) for name, words in draft.answers.items() for word in words]
    return link(
        "order",
        verb=draft.verb,
        field=[name for name, _ in pairs],
        pick=[word for _, word in pairs],
        why=draft.why or None,
        private="on" if draft.private else None,
        **{"when-able": "on" if draft.when_able else None},
    )


def linked_controls(form: Form) -> MultiDict[str, str]:
    """What the address fills in. Each `pick` answers the `field` in the same position.

    In a link that names no fields, each answers the first question that offers it.
    """
    fields, words = request.args.getlist("field"), request.args.getlist("pick")
    answers = MultiDict(zip(fields, words, strict=False))
    for word in words[len(fields) :]:
        offering = (q for q in form.questions if word in (*q.own, *q.choices))
        if question := next((q for q in offering if q.name not in answers), None):
            answers[question.name] = word
    given = controls_for(form, answers.to_dict(flat=False))
    given.update({name: request.args.get(name, "") for name in ("why", "private", "when-able")})
    return given


def controls_for(form: Form, answers: Mapping[str, Sequence[str]]) -> MultiDict[str, str]:
    """What a form's controls hold when it has these answers."""
    given: MultiDict[str, str] = MultiDict()
    for question in (*form.questions, *form.loan):
        if question.name in answers:
            given.update(list(_controls(question, answers[question.name])))
    return given


def _controls(question: Question, words: Sequence[str]) -> Iterable[tuple[str, str]]:
    name = f"q-{question.name}"
    if question.kind == "goods":
        amounts = [_AMOUNT.fullmatch(item) for item in ", ".join(words).split(", ")]
        counted = {each[2]: each[1].replace(",", "") for each in amounts if each}
        if len(counted) == len(amounts) and counted.keys() <= {*question.choices}:
            return [(f"{name}-{kind}", count) for kind, count in counted.items()]
    elif question.kind == "choice" and question.example:
        ticked = ",".join(words).replace(" ", "").split(",")
        if ticked != [choice for choice in question.choices if choice in ticked]:
            return [(f"{name}.typed", ", ".join(ticked))]
        words = ticked
    elif question.kind == "text" and question.many:
        words = ["\n".join(words)]
    elif (amount := _AMOUNT.fullmatch(words[0])) and amount[2] in question.coins:
        return [(name, amount[1]), (f"{name}.coin", amount[2])]
    return [(name, word) for word in words]


def posted_draft(form: Form) -> Draft:
    """The answers in the form that was sent."""
    answers = {question.name: _posted(question) for question in (*form.questions, *form.loan)}
    ticks = bool(typed("private")), bool(typed("when-able"))
    return Draft(form.verb, answers, typed("why"), *ticks)


def _posted(question: Question) -> list[str]:
    name = f"q-{question.name}"
    text = typed(name).strip()
    if question.kind == "goods":
        # The kinds come from what was sent, because the form's list may have changed meanwhile.
        controls = (each for each in request.form if each.startswith(f"{name}-"))
        counts = ((typed(each).strip(), each.removeprefix(f"{name}-")) for each in controls)
        blank = "" if question.least == 0 else "0"
        goods = [f"{count} {kind}" for count, kind in counts if count.strip(blank)]
        return [", ".join(filter(None, [*goods, text]))]
    if question.kind == "text" and question.many:
        return text.splitlines()
    if _NUMBER.fullmatch(text) and (coin := typed(f"{name}.coin")):
        return [f"{text} {coin}"]
    in_order = typed(f"{name}.typed").strip()
    return [in_order] if in_order else request.form.getlist(name)
