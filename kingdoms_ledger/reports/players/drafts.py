"""Drafts, which open a form with its answers filled in, and the orders suggested to a player."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.messages import Call, for_player
from ...core.contract.fields import Typed, call_for, fields_of, unbind
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.language.quoting import split_words
from ...core.language.wording import answers_in, call_sentence
from ...core.parts.attendance import parts_that_warn
from ...core.parts.treaties.orders import MakeTreaty
from ...ledger.requests.parsing import ParsedRequest, read_request
from ...ledger.requests.rehearsal import Rehearsal, order_of
from . import loans
from .forms import bound_order, fill
from .questions import Asker

_TICKED = ["on"]


class Draft(Struct):
    """A form's verb, and as many of its answers as are known."""

    verb: str
    answers: dict[str, list[str]] = {}
    why: str = ""
    private: bool = False
    when_able: bool = False
    message: int | None = None
    """The request whose guess this form changes. Sending the form confirms the rest of it."""
    step: int = 0
    """Which line of that guess the form replaces, counted from 0."""
    shown: str | None = None
    """The `mark` that the request had when the form was opened."""
    ask: str = ""
    """The one question that the message left unanswered."""


class SuggestedOrder(Struct):
    sentence: str
    draft: Draft
    request: int | None = None
    """The open request whose warning it would mend. Without one, it mends the nation's sheet."""


class WouldFail(Refused):
    """A form was not sent, because its order would be refused. `instead` may clear the way."""

    instead: Sequence[SuggestedOrder] = ()


def draft_of(given: Order | Call | str, view: View[Any], nation: str) -> Draft | None:
    """The draft of an order, whole or not. It is None if no form of a player's can hold it."""
    if isinstance(given, str):
        return _from_line(given, view, nation)

    def name(thing: str) -> str:
        return view.name(thing) if thing in view.world.things else thing  # it may be a name already

    call = call_for(given, name) if isinstance(given, Order) else given
    if not (order := _players_order(call.verb, view)):
        return None
    return draft_of_typed(order, answers_in(call, fields_of(order)))


def _players_order(verb: str, view: View[Any]) -> type[Order] | None:
    order = view.game.verbs(view.world.addons).get(verb)
    return order if order and issubclass(order, Order) and order.permission else None


def draft_of_typed(order: type[Order], typed: Typed) -> Draft | None:
    answers = {name: words or _TICKED for name, words in typed.items()}
    if order.permission is None or answers.keys() & order.permission.dm_only:
        return None
    return Draft(order.verb, answers)


def _from_line(line: str, view: View[Any], nation: str) -> Draft | None:
    request = read_request(line, view, nation)
    if not request.choices:
        return None if request.fault else _from_words(line, view, nation)
    return draft_of_request(request, view)


def draft_of_request(request: ParsedRequest, view: View[Any]) -> Draft | None:
    first, *others = request.choices
    orders = [order_of(part, view) for part in first.parts]
    draft = None if others else _from_orders(orders, view)
    if draft:
        draft.why, draft.private = first.why, bool(first.known_to)
        draft.when_able = request.when_able
    return draft


def _from_orders(orders: Sequence[Order], view: View[Any]) -> Draft | None:
    """The draft of one order, or of the trade and the treaty that make a loan."""
    *before, last = orders
    draft = draft_of_typed(type(last), unbind(last, view.name))
    if not (draft and before):
        return draft
    trade = loans.trade_order(view)
    if not (trade and isinstance(last, MakeTreaty) and [type(each) for each in before] == [trade]):
        return None
    typed = unbind(before[0], view.name)
    draft.answers |= {name: typed[f] for name, f in loans.TRADE_FIELDS.items() if f in typed}
    again = loans.trade_answers(trade, draft.answers, view)
    # The form makes its trade between the treaty's two sides, so it cannot hold any other.
    is_same = {name: "".join(words) for name, words in again.items() if words} == {
        name: "".join(words) for name, words in typed.items()
    }
    return draft if is_same else None


def _from_words(line: str, view: View[Any], nation: str) -> Draft | None:
    """The draft of an unfinished line. Each word answers the first question that offers it."""
    try:
        verb, *words = split_words(line) or [""]
    except Refused:
        return None
    if not (order := _players_order(verb.lower(), view)) or not order.permission:
        return None
    fields = (field for field in fields_of(order) if field.name not in order.permission.dm_only)
    questions = [Asker(view, nation).ask(field, order.permission) for field in fields]
    draft = Draft(order.verb)
    for word in words:
        fits = (
            (question.name, choice)
            for question in questions
            for choice in (*question.own, *question.choices)
            if question.name not in draft.answers and choice.lower() == word.lower()
        )
        name, choice = next(fits, ("", ""))
        if not name:
            return None  # the form would lose this word
        draft.answers[name] = [choice]
    return draft


def mends_of(refusal: Refused) -> list[Call]:
    """The orders and commands that a refusal offers to a player."""
    offered = (*for_player(refusal.message), refusal.best_mend)
    return [call for call in offered if isinstance(call, Call)]


def suggested(
    mends: Iterable[Call | str], view: View[Any], rehearsal: Rehearsal, nation: str
) -> Iterator[SuggestedOrder]:
    """Those of the mends that this player could send next.

    A mend that lacks an answer cannot be tried, so it is always offered.
    """
    for mend in mends:
        if not (draft := draft_of(mend, view, nation) if mend else None):
            continue
        call = mend if isinstance(mend, Call) else Call(draft.verb)
        with suppress(Refused):
            order = fill(view, nation, draft.verb, draft.answers, rehearsal.view)
            bound = bound_order(order, view, rehearsal.view)
            if not rehearsal.allows(bound):
                continue
            call = call_for(bound, rehearsal.view.name)
        yield SuggestedOrder(call_sentence(call, view), draft)


def suggestions(view: View[Any], rehearsal: Rehearsal, nation: str) -> list[SuggestedOrder]:
    """The orders that would mend the nation's warnings, and those of its open requests."""
    concerns = (
        c
        for part in parts_that_warn(view, nation)
        for c in part.concerns(view, view.state_in(part, nation))
    )
    found = list(suggested((concern.mend for concern in concerns), view, rehearsal, nation))
    for number, warning in rehearsal.warnings.items():
        for each in suggested(mends_of(warning), view, rehearsal, nation):
            found.append(SuggestedOrder(each.sentence, each.draft, number))
    return found
