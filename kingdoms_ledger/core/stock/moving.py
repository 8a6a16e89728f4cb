"""Reading and moving any quantity at a place, whichever part keeps it.

A treaty or a defined building moves a number just as a ruling does, through `Stock.change`. The
game's event is then reworded, so that the story gives the real cause instead of a ruling.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from ..basics.errors import Refused
from ..basics.goods import COPPER, goods_text, shortfall, shortfall_text
from ..basics.messages import Call, ForDM
from ..basics.text import slug, unknown
from ..contract.released_hooks import HookedStock
from ..contract.ruleset import Part
from ..contract.turn import Turn
from ..contract.view import View
from ..model.events import Event, Prominence, Reworded, can_reword
from ..model.names import Source
from .protocol import stock_of

NO_SECRET = Source(0, False)
"""The source of an event that no earlier entry caused. It is as secret as its own entry."""


def find_quantity(view: View[Any], word: str) -> tuple[Part[Any], str]:
    """Find the quantity that a typed word means. Return the part that keeps it, and its name."""
    # A defined good keeps its name, whatever an add-on comes to call by it later.
    for part in (*view.game.standard, *view.parts()):
        if quantity := part.quantity(view, slug(word)):
            return part, quantity
    if word == COPPER:
        way = ForDM((" The market add-on brings it: ", Call("enable", ["market"])))
        raise Refused("This game has no money.", way)
    raise unknown("quantity", word, view.quantities())


def amount_at(view: View[Any], place: str, good: str) -> int:
    part, quantity = find_quantity(view, good)
    return stock_of(part).amount(view, place, quantity)


def move(turn: Turn[Any], place: str, good: str, amount: int, text: str, partner: str = "") -> None:
    """Add `amount` to a quantity at a place, or refuse. A loss is negative.

    The story then reads: the place's name, `text`, and the name of `partner` if there is one.
    """
    part, quantity = find_quantity(turn, good)
    texts = iter([text])
    with _wrapping(turn, lambda e: Reworded(NO_SECRET, e, "", place, next(texts, ""), partner)):
        stock_of(part).change(turn, place, quantity, amount)


def most_of(turn: Turn[Any], place: str, good: str, amount: int) -> int:
    """Return as much of a gain or a loss as the game allows at `place`, without making it.

    This never raises Refused.
    """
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
    """Mark the events emitted in the `with` block as caused by the earlier entry `source`.

    They are then as secret as that entry. `lead` goes before each event's sentence, and `weight`
    sets how prominent the event is in a report.
    """

    def wrap(event: Event) -> Event:
        if isinstance(event, Reworded):
            return replace(event, source=source, lead=lead, weight=weight)
        return Reworded(source, event, lead, weight=weight)

    with _wrapping(turn, wrap):
        yield


@contextmanager
def silently(turn: Turn[Any], place: str) -> Iterator[None]:
    """Let the events emitted in the `with` block take effect with no sentence in reports."""
    with _wrapping(turn, lambda event: Reworded(NO_SECRET, event, place=place)):
        yield


class _Allowed(Exception):
    """Raised to stop the trial move in `_refusal_of` before it changes anything.

    A game checks a move before it emits an event, so the first event shows that it is allowed.
    """


def _refusal_of(turn: Turn[Any], place: str, good: str, amount: int) -> Refused | None:
    return refusal_of(turn, lambda: move(turn, place, good, amount, ""))


def refusal_of(turn: Turn[Any], change: Callable[[], None]) -> Refused | None:
    """Ask whether a change would be refused, without making it."""

    def stop(nation: str, event: Event) -> Event:
        raise _Allowed

    try:
        with suppress(_Allowed), turn.rewording(stop):
            change()
    except Refused as refusal:
        return refusal
    return None


@contextmanager
def _wrapping(turn: Turn[Any], wrap: Callable[[Event], Event]) -> Iterator[None]:
    def reword(nation: str, event: Event) -> Event:
        return wrap(event) if nation and can_reword(type(event)) else event

    with turn.rewording(reword):
        yield


def lacks(view: View[Any], place: str, goods: Mapping[str, int]) -> str:
    """Say what a place lacks, as in "needs 2 coal and has 1". Return "" if it lacks nothing."""
    return shortfall_text(goods, {good: held_at(view, place, good) for good in goods}, goods_text)


def held_at(view: View[Any], place: str, good: str) -> int:
    """As `amount_at`, but 0 where that would refuse."""
    try:
        return amount_at(view, place, good)
    except Refused:  # a cargo that the market has forgotten, or a number that this place lacks
        return 0


def pay_for(turn: Turn[Any], place: str, cost: Mapping[str, int], building: str) -> None:
    """Take a building's cost, in whatever part keeps each good, or refuse."""
    cost = {good: amount for good, amount in cost.items() if amount}
    held = {good: held_at(turn, place, good) for good in cost}
    if short := shortfall_text(cost, held, goods_text):
        raise shortfall(
            turn.name(place),
            cost,
            held,
            f"{turn.name(place)} cannot build the {building}: it {short}. It can trade for more, "
            "or wait for next month.",
        )
    for good, amount in cost.items():
        move(turn, place, good, -amount, f"pays {goods_text({good: amount})} for its {building}")
