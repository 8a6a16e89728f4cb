"""What a nation owes, at a table whose house rules let it owe."""

from collections.abc import Iterator
from typing import Any

from ...core import COPPER, Call, Concern, Rule, View, call_for, goods_text, quote
from .dealing import Buy
from .goods import held_by_game, traders
from .pricing import lot, total
from .state import Trader


def concerns(view: View[Any], trader: Trader) -> Iterator[Concern]:
    name = view.name(trader.id)
    for good, amount in trader.kept.items():
        if amount < 0:
            owed = goods_text({good: -amount})
            yield Concern(f"{name} owes the merchants {owed}.", _mend(view, trader, good, -amount))


def _mend(view: View[Any], trader: Trader, good: str, amount: int) -> Call | str:
    if not view.dm:  # who sells what abroad is not on a player's sheet
        return ""
    money = held_by_game(view, trader.id, COPPER)
    offers = [
        (
            total([lot(view, market, good, amount)], buying=True),
            quote(view.name(market.id)),
            market.id,
        )
        for market in traders(view)
        if good in market.prices
    ]
    if offers and min(offers)[0] <= (trader.kept.get(COPPER, 0) if money is None else money):
        return call_for(Buy(trader.id, {good: amount}, min(offers)[2]), view.name)
    return call_for(Rule(trader.id, gain={good: amount}), view.name, why="the debt is settled")
