"""Quantities and dice as a player would say them."""

from collections.abc import Collection, Mapping

from ...core.goods import COPPER
from ...core.ruleset import Quantity
from ..telling.changes import number_text

_INITIALS = ("bp", "dc", "rp")


def quantity_title(quantity: str) -> str:
    """water-dc is "Water DC". Money is shown in coins, so its title does not say cp."""
    if quantity == COPPER:
        return "Money"
    words = quantity.removesuffix(f"-{COPPER}").replace("-", " ").split(" ")
    title = " ".join(word.upper() if word in _INITIALS else word for word in words)
    return title[:1].upper() + title[1:]


def fact_text(fact: str, value: int | str | None, declared: Mapping[str, Quantity]) -> str:
    if not isinstance(value, int):
        return value or "none"
    if fact in declared and (words := declared[fact].words):
        return words(value)
    return number_text(COPPER if fact.endswith(f"-{COPPER}") else fact, value)


def die_text(label: str, names: Collection[str]) -> str:
    """Camelot.food.farm is "Camelot: food, farm". A name may hold a full stop of its own."""
    stops = [at for at, letter in enumerate(label) if letter == "."]
    if not stops:
        return label
    cut = next((at for at in reversed(stops) if label[:at] in names), stops[0])
    return f"{label[:cut]}: {label[cut + 1 :].replace('.', ', ').replace('-', ' ')}"
