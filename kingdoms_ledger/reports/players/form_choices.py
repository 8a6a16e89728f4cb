"""What one form says about its choices: their prices, and which of them would be refused today.

Both come from the player's rehearsal, so they count the orders that already wait.
"""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.page import Table
from ...core.contract.declarations import Command
from ...core.contract.fields import bind
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...ledger.requests.rehearsal import Rehearsal
from .forms import Form
from .questions import Question
from .rules import price_list

_MOST_TRIALS = 300
_NEW_NAME = "An unused name"


def add_prices(form: Form, ahead: View[Any], nation: str) -> None:
    """Note beside a choice the price that the game's price list gives it."""
    places = [place for place in ahead.facts(nation) if place != nation] or [nation]
    found: dict[tuple[str, str], dict[str, str]] = {}
    for place in places:
        tables = (block for block in price_list(ahead, place) if isinstance(block, Table))
        for columns, row in ((each.columns, row) for each in tables for row in each.prices):
            if row.verb == form.verb and len(row.cells) > 2:  # a name, a price and a verdict
                price = row.cells[1]
                words = f"{price:,} {columns[1]}" if isinstance(price, int) else str(price)
                for answer in row.answers.items():
                    found.setdefault(answer, {}).setdefault(words, ahead.name(place))
    for question in form.questions:
        for choice in question.choices if question.kind == "choice" and not question.own else ():
            prices = found.get((question.name, choice), {})
            by_place = "; ".join(f"{price} at {place}" for price, place in prices.items())
            if prices:
                question.notes.setdefault(choice, by_place if len(prices) > 1 else min(prices))


def sort_out(form: Form, view: View[Any], rehearsal: Rehearsal) -> None:
    """Fill in each required list's `not_now`, by trying every way to finish the form.

    A form that needs an amount, or that has too many ways, is left as it is.
    """
    order = view.game.verbs(view.world.addons)[form.verb]
    required = [question for question in form.questions if question.required]
    options = [_answers_to_try(question) for question in required]
    flags = (question.name for question in form.questions if question.kind == "flag")
    ticks: list[dict[str, list[str]]] = [{}]
    ticks += [{flag: []} for flag in flags]
    if not 0 < prod(map(len, options)) * len(ticks) <= _MOST_TRIALS:
        return
    working: set[tuple[str, str]] = set()
    for words in product(*options):
        answers = list(zip((question.name for question in required), words, strict=True))
        typed = {name: [word] for name, word in answers}
        if not working.issuperset(answers) and any(
            _may_work(order, typed | ticked, view, rehearsal) for ticked in ticks
        ):
            working.update(answers)
    for question in (question for question in required if question.kind == "choice"):
        question.not_now = [
            each for each in _listed(question) if (question.name, each) not in working
        ]


def _listed(question: Question) -> Iterator[str]:
    yield from (*question.own, *question.choices)


def _answers_to_try(question: Question) -> list[str]:
    if question.kind in ("self", "choice"):
        return list(_listed(question))
    is_a_name = question.kind == "text" and not (question.choices or question.example)
    return [_NEW_NAME] if is_a_name and not question.coins else []


def _may_work(
    order: type[Command], typed: dict[str, list[str]], view: View[Any], rehearsal: Rehearsal
) -> bool:
    """Whether the order works, or lacks only an answer that is usually optional."""
    try:
        bound = bind(order, typed, view, rehearsal.view)
    except Refused:
        return True  # a made-up name proves nothing about a field that wants something else
    assert isinstance(bound, Order)
    refusal = rehearsal.refusal(bound)
    return refusal is None or refusal.kind in ("incomplete", "ambiguous")
