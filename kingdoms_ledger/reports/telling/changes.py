"""The difference between two sets of a nation's facts."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.goods import COPPER, money_text
from ...core.ruleset import Facts, Quantity
from ...core.view import View


class Change(Struct, frozen=True):
    place: str
    quantity: str
    before: int | str | None
    after: int | str | None
    amount: int | None
    """None when it is not a number."""
    text: str


def quantities(view: View[Any]) -> dict[str, Quantity]:
    return view.quantities()


def number_text(quantity: str, amount: int) -> str:
    return money_text(amount) if quantity == COPPER else f"{amount:,}"


def amount_text(quantity: str, amount: int, sign: str = "+") -> str:
    if quantity == COPPER:
        return (sign if amount > 0 else "") + money_text(amount)
    return f"{amount:{sign},} {quantity}"


def compare(view: View[Any], before: Facts, after: Facts) -> list[Change]:
    changes = []
    for place in {**before, **after}:
        was, now = before.get(place, {}), after.get(place, {})
        if was == now:
            continue
        differing = {fact for fact, _ in was.items() ^ now.items()}
        for fact in filter(differing.__contains__, was | now):
            old, new = was.get(fact), now.get(fact)
            if (old or 0) != (new or 0):
                changes.append(_change(view, view.name(place), fact, old, new))
    return changes


def _change(
    view: View[Any], place: str, fact: str, old: int | str | None, new: int | str | None
) -> Change:
    if isinstance(old, str) or isinstance(new, str):
        if old is None or new is None:
            text = f"gains {fact} ({new})" if old is None else f"loses {fact} ({old})"
        else:
            text = f"{fact}: {old} → {new}"
        return Change(place, fact, old, new, None, text)
    old, new = old or 0, new or 0
    words = next((q.words for p in view.parts() for q in p.quantities if q.name == fact), None)
    text = f"{words(old)} → {words(new)}" if words else amount_text(fact, new - old)
    return Change(place, fact, old, new, new - old, text)


def by_place(changes: Iterable[Change]) -> list[str]:
    """Karrak: Hamlet → Village, +12 food"""
    return [
        f"{place}: {', '.join(change.text for change in group)}"
        for place, group in groupby(changes, lambda change: change.place)
    ]


def amounts(changes: Iterable[Change]) -> list[Change]:
    """All that players are told of a secret."""
    return [change for change in changes if change.amount is not None]


def totals(view: View[Any], facts: Facts) -> dict[str, int]:
    """Each declared quantity, summed over the nation's places."""
    found = {
        name: [value for place in facts.values() if isinstance(value := place.get(name), int)]
        for name in quantities(view)
    }
    return {name: sum(values) for name, values in found.items() if values}
