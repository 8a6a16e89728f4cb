"""Reading one cell of a spreadsheet as a number, a sum of money or a list of buildings."""

import math
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from msgspec import Struct

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.goods import parse_money
from ...core.basics.text import checked_name, checked_text, excerpt, normalise, over_limit, slug
from ...core.contract.numbers import Quantity

COINS = {"gp": 100, "sp": 10, "cp": 1}
DASHES = ("-", "–", "—", "−")
"""A dash alone in a cell means none, because accounting formats show 0 that way."""
THOUSANDS_MARKS = {"comma": ",", "point": "."}
ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "down": math.floor,
    "nearest": lambda number: math.floor(number + Fraction(1, 2)),
    "up": math.ceil,
}

_SIGNED = re.compile(r"(?:(?P<minus>[-−–])|\+)? ?(?P<rest>.*)")
_PLAIN = re.compile(r"(?P<whole>[0-9]+)(?:[.,](?P<part>[0-9]+))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[ ',.])(?:[0-9]{2,3}(?P=mark))*[0-9]{3})"
    r"(?:(?!(?P=mark))[.,](?P<part>[0-9]+))?"
)
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[.,])[0-9]{3}")
_DECIMAL_COMMA = re.compile(r"[0-9]+(\.[0-9]{3}){2,}|[0-9. ]+,[0-9]{1,2}|[0-9]+\.[0-9]{3},[0-9]+")
_DECIMAL_POINT = re.compile(r"[0-9]+(,[0-9]{3}){2,}|[0-9, ]+\.[0-9]{1,2}")
_COUNTED = re.compile(r"(?i)([0-9]{1,9})(?: ?[x×] |× ?| )(.+)|(.+?)(?: x| ?×) ?([0-9]{1,9})")


class AmbiguousNumber(Refused):
    """A number such as 12,000 could be twelve or twelve thousand."""

    kind = "ambiguous"


class NumberStyle(Struct):
    """How one sheet's numbers are read, and which of them had to be rounded."""

    mark: str
    """The mark that separates thousands, or "" if it is not known."""
    is_stated: bool
    """Whether the DM named the mark, which makes the other one a decimal point."""
    rounding: Callable[[Fraction], int]
    rounded: int = 0


def thousands_mark(cells: Iterable[str], separator: str) -> str:
    """Work out from a file's numbers whether "," or "." separates its thousands.

    A number such as 12,5 or 1.234.567 shows which it is, and the answer is "" if the file uses
    both. With no such number it is the comma, except in a file with semicolons between its cells.
    Spreadsheets write those where the comma is the decimal point, so the answer there is "".
    """
    numbers = [_unsigned(cell)[1] for cell in cells if len(cell) <= limits.NAME]
    has_point = any(map(_DECIMAL_POINT.fullmatch, numbers))
    if any(map(_DECIMAL_COMMA.fullmatch, numbers)):
        return "" if has_point else "."
    return "," if has_point or separator != ";" else ""


def whole_number(cell: str, style: NumberStyle, quantity: Quantity | None = None) -> int:
    """Read a cell as an integer."""
    if (named := _by_its_word(cell, quantity)) is not None:
        return named
    return _whole(cell, _number(cell, style), limits.AMOUNT, style)


def copper(cell: str, style: NumberStyle, coin: str) -> int:
    """Read a sum of money in copper pieces. A bare number counts in `coin`, the column's unit."""
    sign, rest = _unsigned(cell)
    if one_coin := re.fullmatch(r"([^a-z]+?) ?([gsc]p)", rest):
        amount = sign * _number(one_coin[1], style) * COINS[one_coin[2]]
    elif re.search("[a-df-z]", rest):
        return sign * parse_money(rest)
    elif (amount := _number(cell, style)) and not coin:
        raise Refused(
            f'{excerpt(cell)} could be gold, silver or copper. Write "{cell} gp", or end the '
            'column\'s title with "(gp)".'
        )
    else:
        amount *= COINS.get(coin, 1)
    return _whole(cell, amount, limits.AMOUNT * COINS["gp"], style)


def buildings(cell: str) -> list[str]:
    """List each building in a cell. "2 mines", "2 x mine" and "mine x2" each give two items."""
    found: list[str] = []
    for item in re.split(r"(?i)[,;\r\n](?! *level \d)", checked_text(cell)):
        item, count = " ".join(item.split()), 1
        if not item or slug(item) in ("", "none"):
            continue
        if counted := _COUNTED.fullmatch(checked_name(item)):
            item, count = counted[2] or counted[3], int(counted[1] or counted[4])
        if len(found) + count > limits.SHEET_BUILDINGS:
            raise over_limit(
                limits.SHEET_BUILDINGS, f"A row lists at most {limits.SHEET_BUILDINGS} buildings."
            )
        found += [item] * count
    return found


def _unsigned(cell: str) -> tuple[int, str]:
    """Split a cell into its sign, 1 or -1, and the rest. Brackets mean a negative number."""
    text = normalise(checked_text(cell)).removeprefix("'")
    if text.startswith("(") and text.endswith(")"):
        return -1, text[1:-1].strip()
    signed = _SIGNED.fullmatch(text)
    assert signed
    return -1 if signed["minus"] else 1, signed["rest"]


def _number(cell: str, style: NumberStyle) -> Fraction:
    if cell in DASHES:
        return Fraction(0)
    sign, text = _unsigned(cell)
    if (either := _EITHER_WAY.fullmatch(text)) and either["mark"] != style.mark:
        plain, fraction = re.sub(r"\D", "", text), Decimal(text.replace(",", "."))
        if style.is_stated:
            return sign * Fraction(fraction)
        raise AmbiguousNumber(
            f"{excerpt(cell)} is ambiguous: it is {plain} if that mark groups thousands, and "
            f"about {fraction:.0f} if it is a decimal point. Write it with digits alone."
        )
    found = len(text) <= limits.NAME and (_GROUPED.fullmatch(text) or _PLAIN.fullmatch(text))
    if not found:
        rounded = re.fullmatch(r"[0-9.,]+e[-+]?[0-9]+", text)
        way = "The spreadsheet may have rounded it: show it in full." if rounded else "Use digits."
        raise Refused(f"{excerpt(cell)} is not a number. {way}")
    return sign * Fraction(re.sub(r"\D", "", found["whole"]) + "." + (found["part"] or "0"))


def _whole(cell: str, number: Fraction, most: int, style: NumberStyle) -> int:
    if abs(number) > most:
        raise over_limit(
            limits.AMOUNT, f"{excerpt(cell)} is too much: the limit is {limits.AMOUNT:,}."
        )
    style.rounded += number.denominator != 1
    return style.rounding(number)


def _by_its_word(cell: str, quantity: Quantity | None) -> int | None:
    """The number that a word such as "Village" stands for, if the game names its values."""
    if quantity and quantity.words and cell[0].isalpha():
        for number in range(-20 if quantity.least is None else quantity.least, 21):
            with suppress(LookupError):
                if slug(quantity.words(number)) == slug(checked_text(cell)):
                    return number
    return None
