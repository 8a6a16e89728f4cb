"""Reading and moving any quantity at a place, for a cause other than a ruling.

It works in every game, add-on and plug-in, since it needs only `amount` and `change` of a `Stock`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from ..basics.errors import Refused
from ..basics.goods import COPPER
from ..basics.text import slug, unknown
from ..contract.released_hooks import HookedStock
from ..contract.ruleset import Part
from ..contract.turn import Turn
from ..contract.view import View
from ..model.events import Event, Prominence
from ..model.names import Source
from ..model.retold import Retold, can_retell
from .protocol import stock_of

NO_SECRET = Source(0, False)
"""For what is only as secret as the entry that holds it."""


def find_quantity(view: View[Any], word: str) -> tuple[Part[Any], str]:
    """The first part that has such a quantity, and its proper name."""
    # A defined good keeps its name, whatever an add-on comes to call by it later.
    for part in (*view.game.standard, *view.parts()):
        if quantity := part.quantity(view, slug(word)):
            return part, quantity
    if word == COPPER:
        raise Refused("This game has no money. The market add-on brings it: enable market")
    raise unknown("quantity", word, view.quantities())


def amount_at(view: View[Any], place: str, good: str) -> int:
    part, quantity = find_quantity(view, good)
    return stock_of(part).amount(view, place, quantity)


def move(turn: Turn[Any], place: str, good: str, amount: int, text: str, partner: str = "") -> None:
    """Gain that much, or lose it, or be refused. It is told as place, `text`, partner."""
    part, quantity = find_quantity(turn, good)
    texts = iter([text])
    with _wrapping(turn, lambda e: Retold(NO_SECRET, e, "", place, next(texts, ""), partner)):
        stock_of(part).change(turn, place, quantity, amount)


def most_of(turn: Turn[Any], place: str, good: str, amount: int) -> int:
    """As much of a gain or a loss as the game allows at that place. It never refuses."""
    while amount and (refusal := _refusal_of(turn, place, good, amount)):
        allowed = refusal.facts.get("allowed")
        if isinstance(allowed, int) and 0 <= allowed / amount < 1:
            amount = allowed  # which may still break another limit
        elif _has_older_hooks(turn, good):
            return HookedStock.search_for_limit(
                amount, lambda less: not _refusal_of(turn, place, good, less)
            )
        else:
            return 0
    return amount


def _has_older_hooks(view: View[Any], good: str) -> bool:
    try:
        stock: object = stock_of(find_quantity(view, good)[0])
    except Refused:
        return False
    return isinstance(stock, HookedStock)


@contextmanager
def because(
    turn: Turn[Any], source: Source, lead: str = "", weight: Prominence | None = None
) -> Iterator[None]:
    """What nations are told inside is as secret as `source`, and has `lead` before it."""

    def wrap(event: Event) -> Event:
        if isinstance(event, Retold):
            return replace(event, source=source, lead=lead, weight=weight)
        return Retold(source, event, lead, weight=weight)

    with _wrapping(turn, wrap):
        yield


@contextmanager
def unsaid(turn: Turn[Any], place: str) -> Iterator[None]:
    """What happens inside is bookkeeping."""
    with _wrapping(turn, lambda event: Retold(NO_SECRET, event, place=place)):
        yield


class _Allowed(Exception):
    """A rule has got as far as its first event, which is then not emitted."""


def _refusal_of(turn: Turn[Any], place: str, good: str, amount: int) -> Refused | None:
    """Ask whether a change would be refused, without making it."""

    def stop(nation: str, event: Event) -> Event:
        raise _Allowed

    try:
        with suppress(_Allowed), turn.rewording(stop):
            move(turn, place, good, amount, "")
    except Refused as refusal:
        return refusal
    return None


@contextmanager
def _wrapping(turn: Turn[Any], wrap: Callable[[Event], Event]) -> Iterator[None]:
    def reword(nation: str, event: Event) -> Event:
        return wrap(event) if nation and can_retell(type(event)) else event

    with turn.rewording(reword):
        yield
