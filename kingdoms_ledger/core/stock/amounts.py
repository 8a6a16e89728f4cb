"""Amounts with dice or shares, as in "d4+1 lumber, half food": reading and working them out."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from ..basics import limits
from ..basics.errors import Refused
from ..basics.goods import COINS, COPPER, goods_text, parse_goods, parse_values
from ..basics.text import checked_text, excerpt, over_limit, slug
from ..contract.turn import Turn
from ..contract.values import Value
from ..contract.view import View
from ..dice import notation
from ..model.events import STORED
from .moving import amount_at, find_quantity, held_at, most_of, move

_NAMED_SHARES = {"half": 50, "all": 100}


class Share(Struct, rename={"percent": "% held"}, **STORED):
    """A share of what a place holds at the time, rounded down. It is negative for a loss.

    Its field is stored under a key that no good can have, by which formats.py finds it.
    """

    percent: int

    def __str__(self) -> str:
        size = abs(self.percent)
        word = next((word for word, n in _NAMED_SHARES.items() if n == size), f"{size}%")
        return f"-{word}" if self.percent < 0 else word


Amount = int | str | Share
Amounts = dict[str, Amount]
"""Each quantity's amount: a number, dice or a share. "-d4+1" means a loss of the whole of d4+1.

Dice for money are listed under their coin, such as "gp", because they roll whole coins.
"""

# Division and exploding dice are left out, since they can fail and a month must never be refused.
_TERM = r"(?:[0-9]{0,2}d[0-9]{1,7}(?:k[hl][0-9]{1,2})?(?: ?[*x×] ?[0-9]{1,9})?|[0-9]{1,9})"
_ROLLED = re.compile(rf"([-+]?) ?({_TERM}(?: ?[-+] ?{_TERM}){{0,9}}) ([^\W\d_].*)", re.I)
_A_DIE = re.compile(r"(?:^|[ ,;(+*-])[0-9]*d[0-9%]", re.I)
_A_SHARE = re.compile(r"(?:^|[,;] ?| and )[-+]? ?(?:half|all) |(?<![d0-9])[0-9]+ ?%", re.I)
_SHARE = re.compile(
    r"([-+]?) ?(?:(half|all) |([0-9]{1,9}) ?% ?)(?:of )?(?:the |its |their )?([^\W\d_][^%]*)", re.I
)
_BETWEEN = re.compile(
    r" ?(?:;|,(?![0-9]{3}(?![0-9d]))|(?<![0-9]),| and(?= -?(?:d?[0-9]|half |all ))) ?(?:and )?",
    re.I,
)
_DASHES = str.maketrans("−–—", "---")


class AmountsOf(Value[Amounts]):
    """A field that takes amounts of any quantities. With `losses`, an amount may be negative."""

    metavar = "AMOUNTS"

    def __init__(self, losses: bool = False) -> None:
        self._losses = losses

    def read(self, text: str, view: View[Any]) -> Amounts:
        text = " ".join(checked_text(text).translate(_DASHES).split())
        found: Amounts = {}
        is_plain = not (_A_DIE.search(text) or _A_SHARE.search(text))
        for piece in [text] if is_plain else filter(None, _BETWEEN.split(text)):
            for word, amount in self._items(piece):
                quantity = find_quantity(view, COPPER if word in COINS else word)[1]
                key = word if word in COINS else quantity
                was = found.get(key, 0)
                if isinstance(was, int) and isinstance(amount, int):
                    amount += was
                elif was:
                    raise Refused(f'That names {key} twice. Give it once, as in "d4+2 {key}".')
                found[key] = amount
        if not any(found.values()):
            raise Refused(f"{excerpt(text)} comes to nothing. Leave it out.")
        return {key: amount for key, amount in found.items() if amount}

    def _items(self, piece: str) -> list[tuple[str, Amount]]:
        if _A_SHARE.search(piece):
            return [self._share(piece)]
        if not _A_DIE.search(piece):
            return [*(parse_values(piece) if self._losses else parse_goods(piece).items())]
        rolled = _ROLLED.fullmatch(piece)
        if not rolled or _A_DIE.search(rolled[3]) or re.search(r"[+&] ?[0-9]", rolled[3]):
            raise Refused(
                f"Cannot read {excerpt(piece)} as an amount. Write dice and then what they give, "
                'with commas between: "d4+1 lumber, 2d6*10 gp". Only +, -, *, kh and kl are read.'
            )
        self._check_sign(rolled[1], piece)
        dice = rolled[1].strip("+") + notation.tidy(rolled[2])
        return [(slug(rolled[3].rstrip(". ")), dice)]

    def _share(self, piece: str) -> tuple[str, Share]:
        found = _SHARE.fullmatch(piece.rstrip(". "))
        if not found:
            raise Refused(
                f"Cannot read {excerpt(piece)} as a share. Write a whole percentage, half or all, "
                'and then of what, with commas between: "25% food, half lumber".'
            )
        sign, word, digits, what = found.groups()
        self._check_sign(sign, piece)
        percent = _NAMED_SHARES[word.lower()] if word else int(digits)
        if not 1 <= percent <= limits.PERCENT:
            raise over_limit(
                limits.PERCENT, f"A share is from 1% to {limits.PERCENT:,}%, not {excerpt(piece)}."
            )
        return slug(what), Share(-percent if sign == "-" else percent)

    def _check_sign(self, sign: str, piece: str) -> None:
        if sign == "-" and not self._losses:
            raise Refused(f"Leave out the minus in {excerpt(piece)}. The option says which way.")

    def write(self, value: Amounts, name: Callable[[str], str]) -> str:
        return amounts_text(value)


def amounts_text(amounts: Mapping[str, Amount]) -> str:
    return ", ".join(
        goods_text({key: amount}) if isinstance(amount, int) else f"{amount} {key}"
        for key, amount in amounts.items()
    )


def quantity_of(key: str) -> str:
    """The quantity that a key of `Amounts` moves. Every coin is counted in copper."""
    return COPPER if key in COINS else key


def roll_amount(
    turn: Turn[Any], place: str, key: str, amount: Amount, purpose: str, of: str
) -> tuple[int, str]:
    """Work out one item of `Amounts`. Return its signed size, and the working if there is any."""
    if isinstance(amount, int):
        return amount, ""
    if isinstance(amount, Share):
        # The working leaves out what was held, which may be a hidden score.
        size = max(held_at(turn, place, quantity_of(key)), 0) * abs(amount.percent) // 100
        return -size if amount.percent < 0 else size, str(amount).removeprefix("-")
    total, working = notation.evaluate(
        amount.removeprefix("-"), lambda sides: turn.roll(place, purpose, sides, of=of)
    )
    size = min(max(total, 0), limits.AMOUNT) * COINS.get(key, 1)
    return -size if amount.startswith("-") else size, working


def within_reach(turn: Turn[Any], place: str, quantity: str, amount: int) -> int:
    """Cut a rolled gain or loss down to what the game allows.

    A loss of goods takes only what is there, even in a game that allows debt.
    """
    declared = (q for part in turn.parts() for q in part.quantities if q.name == quantity)
    if amount < 0 and next((q.chart for q in declared), "stock") == "stock":
        try:
            amount = -min(-amount, max(amount_at(turn, place, quantity), 0))
        except Refused:
            return 0
    return most_of(turn, place, quantity, amount)


def shift(turn: Turn[Any], place: str, quantity: str, amount: int, cause: str) -> int:
    """Gain or lose as much of `amount` as the game allows, and return that. It never refuses.

    The story reads, for example, "gains 3 food" followed by `cause`.
    """
    # A ruling on a hidden number makes its entry secret, but a whole month must not become so.
    secret = turn.secret
    if amount := within_reach(turn, place, quantity, amount):
        what = goods_text({quantity: abs(amount)})
        move(turn, place, quantity, amount, f"{'gains' if amount > 0 else 'loses'} {what} {cause}")
    turn.secret = secret
    return amount


def gain_or_lose(
    turn: Turn[Any], place: str, key: str, amount: Amount, purpose: str, of: str, what: str
) -> None:
    """Roll one amount of a building's yield or a table's row, and gain or lose it."""
    size, working = roll_amount(turn, place, key, amount, purpose, of)
    cause = f"{'from' if size > 0 else 'to'} {what}" + (f" ({working})" if working else "")
    shift(turn, place, quantity_of(key), size, cause)
