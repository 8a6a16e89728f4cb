"""The DM's forms at any moment of the game, and the answers that a written order gives them."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.text import unknown
from ...core.contract.declarations import Command
from ...core.contract.fields import Typed, bind, fields_of, with_names
from ...core.contract.orders import Query
from ...core.contract.view import View
from ...core.language.quoting import split_words
from ...core.language.sentences import draft_sentence
from ...core.language.syntax import assembled, segments_of
from ...ledger.corrections.correction import standing_position
from ...ledger.replay.point_in_time import PointInTime
from ..players.forms import FormAnswers, typed_answers

_BLANKS = ("NAME", "N", "REASON", "…")
"""What a suggested order has in place of a word that the DM must choose."""


class OrderDraft(Struct):
    """A written order, whole or not, as its sentence and as the answers to the DM's form."""

    verb: str
    sentence: str
    answers: dict[str, list[str]]
    why: str
    dice: list[str]
    secret: bool
    known_to: list[str]


def view_for_order(point: PointInTime, month: int | None, before: int | None) -> View[Any]:
    """The game in which an order is given: now, at the end of a month, or before an entry."""
    if before is not None:
        position = standing_position(point, before, "changed") - 1
    elif point.check_month(month) < point.world.month:
        position = point.end_of_month(point.check_month(month)) - 1  # before the month's close
    else:
        return point.view()
    return View(point.journal.game, point.aggregates_at(position), point.names())


def draft_of_line(line: str, view: View[Any]) -> OrderDraft | None:
    """The draft of a line in the exact syntax. It is None if no one form can hold the line."""
    try:
        verb, *words = split_words(line) or [""]
        command = view.game.verbs(view.world.addons).get(verb)
        typed = _by_field(command, words) if command else None
    except Refused:
        return None
    if command is None or typed is None:
        return None
    blanks = {*_BLANKS}
    for field in fields_of(command):
        blanks.update((field.spec.metavar, field.name.upper()))
    given = {
        name: words
        for name, words in typed.items()
        if not any(word in blanks and not view.name.find(word) for word in words)
    }
    parsed = assembled(command, given)
    return OrderDraft(
        verb,
        _sentence(command, parsed.typed),
        {name: words or ["on"] for name, words in parsed.typed.items()},
        parsed.why,
        list(parsed.dice),
        parsed.secret,
        list(parsed.known_to),
    )


def _sentence(command: type[Command], typed: Typed) -> str:
    """An order's sentence, which begins with who acts unless it names them anyway."""
    sentence, permission = draft_sentence(command, typed), getattr(command, "permission", None)
    actor = ", ".join(typed.get(permission.actor, ())) if permission else ""
    is_named = re.search(rf"(?<!\w){re.escape(actor)}(?!\w)", sentence[1:])
    return f"{actor}: {sentence}" if actor and not is_named else sentence


def _by_field(command: type[Command], words: Sequence[str]) -> dict[str, list[str]] | None:
    """Give each word to its field, as `parse` does, but let any field go without."""
    typed: dict[str, list[str]] = {}
    loose: list[str] = []
    for option, given in segments_of(command, words):
        if option:
            typed.setdefault(option.name, []).extend([str(given[0])] if option.spec.value else [])
        loose += map(str, given[1:] if option else given)
    for field in fields_of(command):
        if loose and not field.option:
            count = len(loose) if field.spec.many else 1
            typed[field.name], loose = loose[:count], loose[count:]
    return None if loose else typed


def filled_question(view: View[Any], verb: str, answers: FormAnswers) -> Query:
    """The question that the answers to its form give."""
    verbs = view.game.verbs(view.world.addons)
    questions = {name: each for name, each in verbs.items() if issubclass(each, Query)}
    if verb not in questions:
        raise unknown("question", verb, questions)
    question = questions[verb]
    bound = bind(question, typed_answers(question, fields_of(question), answers), view)
    assert isinstance(bound, Query)
    return with_names(bound, view.name)
