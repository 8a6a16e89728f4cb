"""`everyone` and `everywhere`, which the DM may give as the place of some orders.

Such an order is never recorded as it stands. The ledger records one order for each place by name,
so that a later correction adds no place and one place's entry can be overturned alone.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from msgspec.structs import replace

from ..basics import limits
from ..basics.errors import Malformed, Refused
from ..basics.text import slug
from ..model.names import NATION, SETTLEMENT, kind_of
from .fields import references
from .orders import Order
from .standard import PREFIX
from .values import Ref
from .view import View

EVERYONE, EVERYWHERE = "everyone", "everywhere"
EVERY_PLACE = (EVERYONE, EVERYWHERE)
"""The values that stand for many places. Neither can be an id, since an id has a colon."""


class _PlaceOrAll(Ref):
    """A place, or a word for all of them. If a place has that name, ours takes the prefix core-."""

    def has_word(self, text: str) -> bool:
        return slug(text[: limits.NAME]).removeprefix(PREFIX) in EVERY_PLACE

    def read(self, text: str, view: View[Any]) -> str:
        if self.has_word(text) and not _is_place(view, text):
            return slug(text).removeprefix(PREFIX)
        return super().read(text, view)

    def write(self, value: str, name: Callable[[str], str]) -> str:
        return value if value in EVERY_PLACE else name(value)

    def choices(self, view: View[Any]) -> Sequence[str]:
        words = (PREFIX + word if _is_place(view, word) else word for word in EVERY_PLACE)
        return [*super().choices(view), *words]


def _is_place(view: View[Any], name: str) -> bool:
    return any(kind_of(thing) in (NATION, SETTLEMENT) for thing in view.name.find(name))


PLACE_OR_ALL = _PlaceOrAll("place", SETTLEMENT)


class AtEveryPlace(Order):
    """An order whose field `place` is a `PLACE_OR_ALL`."""

    def for_each_place(self, view: View[Any], word: str) -> list[Self]:
        """The orders that this one stands for, when its place is `word`."""
        return [replace(self, place=place) for place in _places(view, word)]


def spread(order: Order, view: View[Any]) -> Sequence[Order]:
    """The orders to record for one that was given. Most orders stand only for themselves."""
    if not (word := word_for_all(order)):
        return [order]
    assert isinstance(order, AtEveryPlace)
    if orders := order.for_each_place(view, word):
        return orders
    raise Refused(f"{word} means no nation here, as it leaves out the fallen and the paused.")


def word_for_all(order: Order) -> str:
    """The word that an order has for every place, or "" if it names one place."""
    place = getattr(order, "place", "") if isinstance(order, AtEveryPlace) else ""
    return place if place in EVERY_PLACE else ""


@contextmanager
def naming_the_place(order: Order, view: View[Any], among_several: bool) -> Iterator[None]:
    """If one of several places refuses its order, say which, and that the rest got nothing."""
    try:
        yield
    except Refused as refusal:
        if not among_several or isinstance(refusal, Malformed):
            raise
        place = view.name(next(references(order)))
        lead = f"That cannot be done for {place}, so it was done nowhere. "
        raise Refused(lead, refusal.message, wraps=refusal) from None


def _places(view: View[Any], word: str) -> Iterator[str]:
    for nation in view.nations():
        if view.ruleset.has_fallen(nation) or view.is_paused(nation.id):
            continue
        # A nation with no capital is one place, though it may own named things such as inns.
        capital = view.ruleset.capital(view, nation)
        held = view.ruleset.facts(view, nation) if capital and word == EVERYWHERE else {}
        towns = view.oldest_first({p: p for p in held if kind_of(p) == SETTLEMENT})
        yield from towns or [capital or nation.id]
