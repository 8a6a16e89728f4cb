"""What a nation owes, at a table whose house rules let it owe."""

from collections.abc import Iterator
from typing import Any

from ...core import COPPER, Concern, View, goods_text, quote
from .goods import held_by_game, traders
from .pricing import lot, total
from .state import Trader


def concerns(view: View[Any], trader: Trader) -> Iterator[Concern]:
    name = view.name(trader.id)
    for good, amount in trader.kept.items():
        if amount < 0:
            owed = goods_text({good: -amount})
            yield Concern(f"{name} owes the merchants {owed}.", _mend(view, trader, good, -amount))


def _mend(view: View[Any], trader: Trader, good: str, amount: int) -> str:
    if not view.dm:  # who sells what abroad is not on a player's sheet
        return ""
    name, owed = quote(view.name(trader.id)), quote(goods_text({good: amount}))
    money = held_by_game(view, trader.id, COPPER)
    offers = [
        (total([lot(view, market, good, amount)], buying=True), quote(view.name(market.id)))
        for market in traders(view)
        if good in market.prices
    ]
    if offers and min(offers)[0] <= (trader.kept.get(COPPER, 0) if money is None else money):
        return f"buy {name} {owed} --in {min(offers)[1]}"
    return f'rule {name} --gain {owed} --why "the debt is settled"'
