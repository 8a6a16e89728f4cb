"""Comparing two sets of a nation's facts, and putting facts and their changes into words."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.basics.goods import COPPER, goods_text, money_text
from ...core.basics.phrases import quantity_words
from ...core.contract.ruleset import Facts, Quantity
from ...core.contract.view import View
from ...core.stock.protocol import stock_of


class Change(Struct, frozen=True):
    """One fact of one place that differs between two moments."""

    place: str
    quantity: str
    before: int | str | None
    after: int | str | None
    amount: int | None
    """How far the number moved. It is None for a fact in words, such as a building's state."""
    text: str


def quantities(view: View[Any]) -> dict[str, Quantity]:
    return view.quantities()


def number_text(quantity: str, amount: int) -> str:
    is_money = quantity == COPPER or quantity.endswith(f"-{COPPER}")
    return money_text(amount) if is_money else f"{amount:,}"


def amount_text(quantity: str, amount: int, sign: str = "+") -> str:
    if quantity == COPPER:
        return (sign if amount > 0 else "") + money_text(amount)
    return f"{amount:{sign},} {quantity_words(quantity)}"


class Wording:
    """Words a campaign's numbers as its players would say them."""

    def __init__(self, view: View[Any]) -> None:
        self.declared = quantities(view)
        self._stock = stock_of(view.ruleset)
        self._own = {quantity.name for quantity in view.ruleset.quantities}
        self._named = [part.named_numbers for part in view.parts() if part.named_numbers]

    def label(self, fact: str) -> str:
        if fact in self.declared:
            return self.declared[fact].label or quantity_words(fact)
        labels = (named.label(fact) for named in self._named if named.label and named.match(fact))
        return next(labels, quantity_words(fact))

    def value(self, fact: str, amount: int) -> str:
        words = fact in self.declared and self.declared[fact].words
        return words(amount) if words else number_text(fact, amount)

    def level(self, fact: str, *amounts: int) -> str:
        """Words a score, as "water DC 15", or its move, as "water DC 23 → 15".

        A size that has a name, such as "Village", is given without its label.
        """
        values = " → ".join(self.value(fact, amount) for amount in amounts)
        declared = self.declared.get(fact)
        if declared and declared.is_rank:
            return values
        return f"{self.label(fact)} {values}"

    def move(self, fact: str, old: int, new: int) -> str:
        """Words a change, as "+3 food" for goods or "population 7 → 9" for a score."""
        if self.is_goods(fact):
            return self.goods(fact, new - old, "+")
        return self.level(fact, old, new)

    def charted(self) -> list[Quantity]:
        """The quantities that sum up a nation: its sizes, and then its stocks."""
        return [q for kind in ("size", "stock") for q in self.declared.values() if q.chart == kind]

    def is_spent(self, fact: str) -> bool:
        """Whether a player pays for orders with it."""
        return self.is_goods(fact) or (fact in self.declared and self.declared[fact].spent)

    def is_goods(self, fact: str) -> bool:
        """Whether a number counts something that is gained and spent. Any other is a score."""
        if declared := self.declared.get(fact):
            return declared.chart == "stock" and not (declared.label or declared.words)
        return fact == COPPER

    def goods(self, fact: str, amount: int, sign: str = "") -> str:
        """Words an amount of a good in the game's own terms, as "+1 resource" or "-3 BP"."""
        theirs = self._stock.words({fact: abs(amount)})
        if fact in self._own and theirs != goods_text({fact: abs(amount)}):
            return ("-" if amount < 0 else sign) + theirs
        return amount_text(fact, amount, sign)


def compare(view: View[Any], before: Facts, after: Facts) -> list[Change]:
    """Every fact that differs, place by place. A number that is missing counts as 0."""
    if before is after:
        return []
    changes, wording = [], Wording(view)
    for place in {**before, **after}:
        was, now = before.get(place, {}), after.get(place, {})
        if was == now:
            continue
        differing = {fact for fact, _ in was.items() ^ now.items()}
        for fact in filter(differing.__contains__, was | now):
            old, new = was.get(fact), now.get(fact)
            if (old or 0) != (new or 0):
                changes.append(_change(wording, view.name(place), fact, old, new))
    return changes


def _change(
    wording: Wording, place: str, fact: str, old: int | str | None, new: int | str | None
) -> Change:
    if isinstance(old, str) or isinstance(new, str):
        if old is None or new is None:
            text = f"gains {fact} ({new})" if old is None else f"loses {fact} ({old})"
        else:
            text = f"{fact}: {old} → {new}"
        return Change(place, fact, old, new, None, text)
    old, new = old or 0, new or 0
    return Change(place, fact, old, new, new - old, wording.move(fact, old, new))


def by_place(changes: Iterable[Change]) -> list[str]:
    """One line for each place, such as "Karrak: Hamlet → Village, +12 food"."""
    return [
        f"{place}: {', '.join(change.text for change in group)}"
        for place, group in groupby(changes, lambda change: change.place)
    ]


def amounts(changes: Iterable[Change]) -> list[Change]:
    """Keeps the changes to numbers, which are all that a player is told of a secret entry."""
    return [change for change in changes if change.amount is not None]


def totals(view: View[Any], facts: Facts) -> dict[str, int]:
    """Each declared quantity's total over the nation's places."""
    declared = quantities(view)
    found = {
        name: [value for place in facts.values() if isinstance(value := place.get(name), int)]
        for name in declared
    }
    return {name: declared[name].total(values) for name, values in found.items() if values}


def quantity_title(quantity: str) -> str:
    title = quantity_words(quantity)
    return title[:1].upper() + title[1:]


def fact_text(fact: str, value: int | str | None, declared: Mapping[str, Quantity]) -> str:
    if not isinstance(value, int):
        return value or "none"
    if fact in declared and (words := declared[fact].words):
        return words(value)
    return number_text(fact, value)
