"""The market's numbers on a sheet, and how the DM's `rule` moves each."""

from typing import Any

from ...core import COPPER, Facts, Quantity, Refused, Stock, Turn, View, goods_text, money_text
from .dealing import may_owe
from .goods import PRICE_SUFFIX, among, held_by_game, known_goods
from .pricing import HIGHEST_PRICE, asking_price, listing_in
from .state import CargoRuled, Priced, Trader

PURSE = Quantity(COPPER, ("money", "purse", "purse-cp"), "stock")


def good_quantity(view: View[Any], word: str) -> str | None:
    """The standard name of a cargo or its price, or None unless the word is a known good."""
    good = among(word.removesuffix(PRICE_SUFFIX), known_goods(view))
    return good and good + (PRICE_SUFFIX if word.endswith(PRICE_SUFFIX) else "")


def facts(view: View[Any], trader: Trader) -> Facts:
    found: dict[str, int | str] = {}
    if held_by_game(view, trader.id, COPPER) is None:
        found[COPPER] = 0
    found |= trader.kept
    for good, listed in trader.prices.items():
        words = money_text(listed.cp) + (", secondary" if listed.secondary else "")
        if view.dm and (asking := asking_price(view, trader, good)) != listed.cp:
            words += f", shifted to {money_text(asking)}"
        found[good + PRICE_SUFFIX] = words
    return {trader.id: found}


class Cargo(Stock[Any]):
    """The purse and the goods that the market keeps for a nation, and the prices that it lists."""

    def is_good(self, view: View[Any], place: str, quantity: str) -> bool:
        return not quantity.endswith(PRICE_SUFFIX)

    def amount(self, view: View[Any], place: str, quantity: str) -> int:
        if good := quantity.endswith(PRICE_SUFFIX) and quantity.removesuffix(PRICE_SUFFIX):
            return listing_in(view, view.state(Trader, place), good).cp
        return super().amount(view, place, quantity)

    def change(self, turn: Turn[Any], place: str, quantity: str, amount: int) -> None:
        trader = turn.state(Trader, place)
        if quantity.endswith(PRICE_SUFFIX):
            _move_price(turn, trader, quantity.removesuffix(PRICE_SUFFIX), amount)
            return
        name, has = turn.name(trader.id), trader.kept.get(quantity, 0)
        if amount < 0 and has + amount < 0 and not may_owe(turn, quantity):
            raise Refused(
                f"{name} cannot lose {goods_text({quantity: -amount})}: it has "
                f"{goods_text({quantity: has})}. Take less.",
                kind="limit",
                facts={"allowed": -max(has, 0)},
            )
        turn.emit(trader, CargoRuled(quantity, amount))


def _move_price(turn: Turn[Any], market: Trader, good: str, copper: int) -> None:
    listed = listing_in(turn, market, good)
    if not 1 <= listed.cp + copper <= HIGHEST_PRICE:
        raise Refused(
            f"{turn.name(market.id)} lists {good} at {listed.cp:,} cp, and {copper:+,} would make "
            f"it {listed.cp + copper:,}. A price runs from 1 cp to {money_text(HIGHEST_PRICE)}.",
            kind="limit",
            facts={"allowed": (1 if copper < 0 else HIGHEST_PRICE) - listed.cp},
        )
    turn.emit(market, Priced(good, listed.cp + copper, listed.secondary))
