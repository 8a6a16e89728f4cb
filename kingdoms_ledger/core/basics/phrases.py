"""Sentences and phrases that every game's events use, so that all games word them alike."""

from collections.abc import Callable, Mapping

from .goods import COPPER, goods_text
from .text import slug

ABBREVIATIONS = ("dc", "bp", "rp", "npc")
"""The words that are stored in lower case, and that a reader sees in capitals."""


def sum_text(parts: Mapping[str, int], total: bool = False) -> str:
    """Show a sum's working, such as "people 2 + buildings 5 - tax 1". Parts of 0 are left out.

    With `total`, a sum of several parts ends in its result: " = 6".
    """
    terms = [f"{'-' if n < 0 else '+'} {what} {abs(n):,}" for what, n in parts.items() if n]
    text = " ".join(terms).removeprefix("+ ")
    return f"{text} = {sum(parts.values()):,}" if total and len(terms) > 1 else text


def gain_text(owner: str, amount: int, what: str) -> str:
    """The sentence for a ruling that gives or takes goods. `what` includes the amount: "3 food"."""
    return f"By the DM's ruling, {owner} {'gains' if amount > 0 else 'loses'} {what}."


def quantity_words(quantity: str) -> str:
    """A quantity's name as a reader sees it: water-dc is "water DC", and debt-cp is "debt"."""
    if quantity == COPPER:
        return "money"
    words = quantity.removesuffix(f"-{COPPER}").replace("-", " ").split()
    return " ".join(word.upper() if word in ABBREVIATIONS else word for word in words)


def change_text(owner: str, quantity: str, amount: int, value: str = "") -> str:
    """The sentence for a ruling that raises or lowers a score. `value` is the new score."""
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
    """The sentence for a trade, from `place`'s side. An empty `partner` means the merchants."""
    partner = partner or "the merchants"
    if not gave:
        return f"{place} receives {words(got)} from {partner}."
    for_what = f" for {words(got)}" if got else ""
    return f"{place} gives {partner} {words(gave)}{for_what}."


def numbered(kind: str, number: int) -> str:
    """The name of one of several buildings of a kind: "mine", then "mine-2" and "mine-3"."""
    return kind if number == 1 else f"{kind}-{number}"


def split_number(text: str) -> tuple[str, int]:
    """The reverse of `numbered`, for typed text: "Town Hall 2" gives ("town-hall", 2)."""
    whole = slug(text[:200])
    word, _, number = whole.rpartition("-")
    return (word, int(number)) if number.isascii() and number.isdigit() else (whole, 1)
