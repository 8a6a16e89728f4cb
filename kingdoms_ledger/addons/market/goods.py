"""What a word means as a good, and whether the game or the market keeps it."""

from collections.abc import Iterable
from typing import Any

from ...core import COPPER, WORD, Goods, Refused, Turn, Value, View, defined, move, stock_of
from .state import Priced, PriceWithdrawn, Trader

PRICE_SUFFIX = "-price"
"""To `rule` and `why`, silk is the cargo and silk-price is its price."""


def traders(view: View[Any]) -> list[Trader]:
    """Each nation's merchants. A player knows only the open prices of the nations they know of."""
    every = [view.state(Trader, nation) for nation in view.world.nations]
    if view.dm:
        return every
    known = (trader for trader in every if view.name.is_known(trader.id))
    return [t if t.id == view.name.reader else seen_from_abroad(view, t.id) for t in known]


def seen_from_abroad(view: View[Any], nation: str) -> Trader:
    """Another nation's merchants as a player knows them: their open prices, and no cargo."""
    trader = view.state(Trader, nation)
    changes = view.past(f"market/{trader.id}", Priced, PriceWithdrawn)
    if not changes:
        return Trader(trader.id, prices=trader.prices)
    seen = Trader(trader.id)
    for change, known in changes:
        if known and isinstance(change, Priced):
            change.apply(seen)
        elif known and isinstance(change, PriceWithdrawn):
            seen.prices.pop(change.good, None)  # it may have been listed in secret
    return seen


def known_goods(view: View[Any]) -> list[str]:
    """Every good that any nation prices or carries, as far as the reader knows."""
    goods = (good for trader in traders(view) for good in (*trader.prices, *trader.kept))
    return [good for good in dict.fromkeys(goods) if good != COPPER]


def among(word: str, goods: Iterable[str]) -> str | None:
    """The good that a slug means, in the singular or the plural."""
    return next((good for good in goods if good.removesuffix("s") == word.removesuffix("s")), None)


def held_by_game(view: View[Any], nation: str, good: str) -> int | None:
    """How much of a good the game holds for a nation, or None if the market has to keep it."""
    held = stock_of(view.ruleset).for_sale(view, nation, good)
    if held is None and (found := defined(view, good, "good")):
        return int(view.facts(nation).get(nation, {}).get(found.name, 0))
    return held


def deal_in_game(turn: Turn[Any], nation: str, goods: dict[str, int], abroad: bool) -> None:
    """Move goods in the game's own stores. The core moves any defined good that the game lacks."""
    stock = stock_of(turn.ruleset)
    own = {g: n for g, n in goods.items() if stock.for_sale(turn, nation, g) is not None}
    if own:
        stock.trade_with_merchants(turn, nation, own, abroad)
    for good in (good for good in goods if good not in own):
        move(turn, nation, good, goods[good], "")


def proper_name(view: View[Any], nation: str, word: str) -> str:
    """One name for each good, so that wood sells at the price of lumber."""
    if found := defined(view, word, "good"):
        return found.name
    if held_by_game(view, nation, word) is not None:
        word = view.ruleset.quantity(view, word) or word
    return among(word, known_goods(view)) or word


def require_good(view: View[Any], nation: str, good: str) -> None:
    """A new good must not take a name that `rule` and `why` already know as something else."""
    if good in known_goods(view):
        return
    is_number = any(part.quantity(view, good) for part in view.parts())
    is_stock = good != COPPER and held_by_game(view, nation, good) is not None
    if good.endswith(PRICE_SUFFIX) or (is_number and not is_stock):
        raise Refused(
            f"In this game {good} is a number on the sheet, and not something that merchants "
            f"carry. Give the good another name, such as {good}-goods."
        )


class _Good(Value[str]):
    metavar = "GOOD"

    def read(self, text: str, view: View[Any]) -> str:
        good = WORD.read(text, view)
        # `buy` reads a good after an amount, so the name must still mean this good there.
        try:
            if good != COPPER and GOODS.read(f"1 {good}", view) == {good: 1}:
                return good
        except Refused:
            pass
        raise Refused(
            f'"{good}" will not do as a good. Its name starts with a letter, has no comma and '
            'is not a coin: silk, or "salt fish".'
        )

    def choices(self, view: View[Any]) -> Iterable[str]:
        return known_goods(view)


GOOD = _Good()
GOODS = Goods()
