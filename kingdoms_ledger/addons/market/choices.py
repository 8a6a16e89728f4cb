"""What the Buy and Sell forms offer: the goods that merchants list, with their prices."""

from typing import Any

from ...core import View, money_text
from .goods import held_by_game
from .state import Trader


def _markets(view: View[Any]) -> list[Trader]:
    """The merchants who list anything. A rehearsal has other nations only among its things."""
    nations = (thing for thing in view.world.things if thing.startswith("nation:"))
    return [trader for nation in nations if (trader := view.state(Trader, nation)).prices]


def markets(view: View[Any], nation: str) -> list[str]:
    return [view.name(market.id) for market in _markets(view)]


def goods_on_sale(view: View[Any], nation: str) -> dict[str, str]:
    prices: dict[str, list[str]] = {}
    for market in _markets(view):
        for good, listed in market.prices.items():
            prices.setdefault(good, []).append(f"{money_text(listed.cp)} in {view.name(market.id)}")
    return {good: "; ".join(each) for good, each in prices.items()}


def goods_to_sell(view: View[Any], nation: str) -> dict[str, str]:
    """Every good that merchants list, with how much of it the nation has."""
    kept, found = view.state(Trader, nation).kept, {}
    for good, prices in goods_on_sale(view, nation).items():
        held = held_by_game(view, nation, good)
        found[good] = f"you have {kept.get(good, 0) if held is None else held:,}; {prices}"
    return found
