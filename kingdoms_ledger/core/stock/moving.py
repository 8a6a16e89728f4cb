"""Reading and moving any quantity at a place, for a cause other than a ruling.

It works in every game, add-on and plug-in, since it needs only their `amount_of` and `adjust`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from ..basics.errors import Refused
from ..basics.goods import COPPER
from ..basics.text import slug, unknown
from ..contract.ruleset import Part
from ..contract.turn import Turn
from ..contract.view import View
from ..model.events import Event, Prominence
from ..model.names import Source
from ..model.retold import Retold, can_retell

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
    return part.amount_of(view, place, quantity)


def move(turn: Turn[Any], place: str, good: str, amount: int, text: str, partner: str = "") -> None:
    """Gain that much, or lose it, or be refused. It is told as place, `text`, partner."""
    part, quantity = find_quantity(turn, good)
    texts = iter([text])
    with _wrapping(turn, lambda e: Retold(NO_SECRET, e, "", place, next(texts, ""), partner)):
        part.adjust(turn, place, quantity, amount)


def most_of(turn: Turn[Any], place: str, good: str, amount: int) -> int:
    """As much of a gain or a loss as the game allows there. It never refuses."""
    if not amount or _allows(turn, place, good, amount):
        return amount
    allowed, refused = 0, amount
    while abs(refused - allowed) > 1:
        middle = (allowed + refused) // 2
        allowed, refused = (
            (middle, refused) if _allows(turn, place, good, middle) else (allowed, middle)
        )
    return allowed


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


def _allows(turn: Turn[Any], place: str, good: str, amount: int) -> bool:
    def stop(nation: str, event: Event) -> Event:
        raise _Allowed

    try:
        with turn.rewording(stop):
            move(turn, place, good, amount, "")
    except (_Allowed, Refused) as outcome:
        return isinstance(outcome, _Allowed)
    return True


@contextmanager
def _wrapping(turn: Turn[Any], wrap: Callable[[Event], Event]) -> Iterator[None]:
    def reword(nation: str, event: Event) -> Event:
        return wrap(event) if nation and can_retell(type(event)) else event

    with turn.rewording(reword):
        yield
