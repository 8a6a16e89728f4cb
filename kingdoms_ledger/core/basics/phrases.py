"""Words that every game's events need: a sum, a ruling, a trade, a numbered building."""

from collections.abc import Callable, Mapping

from .goods import COPPER, goods_text
from .text import slug


def sum_text(parts: Mapping[str, int], total: bool = False) -> str:
    """people 2 + buildings 5 - tax 1. With `total`, a sum of several parts ends in = 6."""
    terms = [f"{'-' if n < 0 else '+'} {what} {abs(n):,}" for what, n in parts.items() if n]
    text = " ".join(terms).removeprefix("+ ")
    return f"{text} = {sum(parts.values()):,}" if total and len(terms) > 1 else text


def gain_text(owner: str, amount: int, what: str) -> str:
    """A ruling on something that is held. `what` has its size: "3 food"."""
    return f"By the DM's ruling, {owner} {'gains' if amount > 0 else 'loses'} {what}."


def quantity_words(quantity: str) -> str:
    """water-dc is "water DC". Money is told in coins, so its name does not say cp."""
    if quantity == COPPER:
        return "money"
    words = quantity.removesuffix(f"-{COPPER}").replace("-", " ").split()
    return " ".join(word.upper() if word in ("dc", "bp", "rp") else word for word in words)


def change_text(owner: str, quantity: str, amount: int, value: str = "") -> str:
    """A ruling on a score."""
    what = quantity_words(quantity)
    way, to = "raises" if amount > 0 else "lowers", f", to {value}" if value else ""
    return f"The DM's ruling {way} {owner}'s {what} by {abs(amount):,}{to}."


def trade_text(
    place: str,
    partner: str,
    gave: Mapping[str, int],
    got: Mapping[str, int],
    words: Callable[[Mapping[str, int]], str] = goods_text,
) -> str:
    """One side of a trade. With no `partner`, it is with a market's merchants."""
    partner = partner or "the merchants"
    if not gave:
        return f"{place} receives {words(got)} from {partner}."
    for_what = f" for {words(got)}" if got else ""
    return f"{place} gives {partner} {words(gave)}{for_what}."


def numbered(kind: str, number: int) -> str:
    """mine, mine-2, mine-3"""
    return kind if number == 1 else f"{kind}-{number}"


def split_number(text: str) -> tuple[str, int]:
    """The kind as typed, and its number: "Town Hall 2" is town-hall and 2."""
    whole = slug(text[:200])
    word, _, number = whole.rpartition("-")
    return (word, int(number)) if number.isascii() and number.isdigit() else (whole, 1)
