"""Goods and money as people write them: "3 Wood and 2 animal products", "1,250 gp"."""

import re
from collections.abc import Callable, Mapping

from . import limits
from .errors import Refused
from .messages import Message
from .text import checked_text, excerpt, listing, over_limit, slug

COPPER = "cp"
"""Money is one good, counted in copper."""

COINS = {"gp": 100, "sp": 10, "cp": 1}
_METALS = re.compile(r"(gold|silver|copper)(?: (?:piece|coin)s?)?\b", re.I)
# What separates two goods. The comma in "1,250" does not.
_BETWEEN = re.compile(
    r"(?: ?[;+&] ?| ?,(?!\d{3}(?!\d)) ?|(?<!\d),| |(?<=\d[gsc]p))(?:and )?(?=[-−–]?\d)", re.I
)
# An amount and then its kind. The kind may not end in a dash, because "3 lumber - 2 stone" would
# then be read as a gain of both.
_ITEM = re.compile(
    r"([1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.(\d\d?))? ?(?:[x×] )?([^\W\d_][^,;]*)(?<![-–—])", re.I
)
# A kind starts with a letter. This is checked after normalising, since before that ² counts as a
# letter. The rest is left free, because a kind may hold a number or a name: "housing-2 level".
_KIND = re.compile(r"[^\W\d_].*(?<![.+&/*−])")
# Shorthand such as 1k, 1e3 or 1d6 is refused. Otherwise "1k food" would be 1 of a good "k food".
_SHORTHAND = re.compile(r"[\d.,]+(?:m|[de]\d+| ?(?:k|hundred|thousand|million))(?= |$)", re.I)


class NoGoods(Refused):
    """Every amount that was typed is 0. A field that allows this catches it and reads `kinds`."""

    def __init__(self, text: str, kinds: list[str]) -> None:
        super().__init__(f"Amounts are whole and above 0, and {excerpt(text)} is not.")
        self.kinds = kinds


def _items(text: str) -> list[str]:
    return _BETWEEN.split(" ".join(checked_text(text).split()).lstrip("+ ").rstrip(",;"))


def parse_goods(text: str) -> dict[str, int]:
    """Read a list of goods as positive amounts by slug. All coins are added up under COPPER."""
    goods: dict[str, int] = {}
    for item in _items(text):
        if number := _SHORTHAND.match(item):
            raise Refused(
                f"Cannot read the number {excerpt(number[0])}. Write it in full, in digits, "
                "such as 1,000."
            )
        found = _ITEM.fullmatch(item.rstrip(". "))
        good = slug(found[3]) if found else ""
        if not found or not _KIND.fullmatch(good) or _BETWEEN.search(good):
            raise Refused(
                f"Cannot read {excerpt(item)} as goods. Write a positive amount and then "
                'what it is, such as "3 lumber, 2 metal" or "5 gp 2 sp".'
            )
        digits, hundredths = found[1].replace(",", ""), found[2] or ""
        if len(digits) > 15 or int(digits) > limits.AMOUNT:
            raise over_limit(
                limits.AMOUNT, f"{excerpt(item)} is too much: the limit is {limits.AMOUNT:,}."
            )
        amount, rest = divmod(int(digits + hundredths.ljust(2, "0")) * COINS.get(good, 1), 100)
        if rest:
            raise Refused(f"Amounts are whole and above 0, and {excerpt(item)} is not.")
        good = COPPER if good in COINS else good
        goods[good] = goods.get(good, 0) + amount
        if goods[good] > limits.AMOUNT * (100 if good == COPPER else 1):
            raise over_limit(
                limits.AMOUNT, f"That adds up to too much {good}: the limit is {limits.AMOUNT:,}."
            )
    if not any(goods.values()):
        raise NoGoods(text, list(goods))
    return {good: amount for good, amount in goods.items() if amount}


def parse_values(text: str) -> list[tuple[str, int]]:
    """Read a list as `parse_goods` does, but allow amounts of 0 and below.

    In "-5 gp 2 sp" the minus sign applies to the whole sum of money.
    """
    values: list[tuple[str, int]] = []
    sign = 1
    for item in _items(text):
        unsigned = re.sub("^[-−–]", "", item)
        try:
            ((good, amount),) = parse_goods(unsigned).items()
        except NoGoods as none:
            good, amount = none.kinds[0], 0
        if good == COPPER and values and values[-1][0] == COPPER and unsigned == item:
            values[-1] = COPPER, values[-1][1] + sign * amount
        else:
            sign = 1 if unsigned == item else -1
            values.append((good, sign * amount))
    return values


def parse_money(text: str) -> int:
    """Read a sum of money as copper pieces. Only 0 may be written without naming a coin."""
    # Among goods, gold may be a metal. Here it can only be the coin.
    coins = _METALS.sub(lambda metal: f"{metal[1][0]}p", " ".join(checked_text(text).split()))
    if re.fullmatch(r"0 ?([gsc]p)?", coins, re.I):
        return 0
    goods = parse_goods(coins) if re.search(r"[gsc]p", coins, re.I) else {}
    if set(goods) != {COPPER}:
        raise Refused(
            f'Cannot read {excerpt(text)} as money. Name the coins: "1,250 gp" or "5 sp 6 cp".'
        )
    return goods[COPPER]


def money_text(copper: int) -> str:
    """Write an amount of copper as coins: 550 is "5 gp 5 sp"."""
    gold, rest = divmod(abs(copper), 100)
    coins = zip((gold, *divmod(rest, 10)), COINS, strict=True)
    words = " ".join(f"{count:,} {coin}" for count, coin in coins if count) or "0 gp"
    return f"-{words}" if copper < 0 else words


def shortfall_text(
    owed: Mapping[str, int], has: Mapping[str, int], words: Callable[[Mapping[str, int]], str]
) -> str:
    """Say what is short, as in "needs 2 coal and has 1". Return "" if nothing is."""
    short = [good for good in owed if has[good] < owed[good]]
    needs = listing(words({good: owed[good]}) for good in short)
    held = listing(money_text(has[good]) if good == COPPER else str(has[good]) for good in short)
    return f"needs {needs} and has {held}" if short else ""


def shortfall(
    place: str, needs: Mapping[str, int], has: Mapping[str, int], *message: Message
) -> Refused:
    """Return a `Refused` error for the caller to raise when a place cannot pay.

    `place` is a name, not an id. `needs` is the price, and `has` is what the place holds. The
    error's `facts` list only the goods that fall short.
    """
    lacking = {good: amount for good, amount in needs.items() if has.get(good, 0) < amount}
    held = {good: has.get(good, 0) for good in lacking}
    return Refused(*message, kind="short", facts={"place": place, "needs": lacking, "has": held})


def goods_text(goods: Mapping[str, int]) -> str:
    """Write goods for a sentence: "3 lumber, 2 stone", or "nothing"."""
    items = (money_text(n) if good == COPPER else f"{n} {good}" for good, n in goods.items())
    return ", ".join(items) or "nothing"
