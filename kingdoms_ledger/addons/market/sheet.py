"""The market's part of a nation's sheet."""

from typing import Any

from ...core import COPPER, Block, Heading, Line, Readable, Table, View, goods_text, money_text
from .goods import held_by_game
from .pricing import asking_price
from .state import Trader


class MarketSheet(Readable):
    purse_cp: int
    """The money that it can spend. In a game that has a treasury, this repeats the treasury."""
    cargo: dict[str, int]
    prices_cp: dict[str, int]
    """The DM sees today's prices, as moods shift them. A player sees the listed prices."""
    listed_cp: dict[str, int]
    secondary: list[str]
    """The goods that are marked as secondary."""

    def in_brief(self) -> list[Block]:
        held = {good: amount for good, amount in self.cargo.items() if amount}
        return [Line(f"Cargo: {goods_text(held)}.")] if held else []

    def page(self) -> list[Block]:
        blocks: list[Block] = [
            Heading("Market"),
            Line(f"To spend: {money_text(self.purse_cp)}. Cargo: {goods_text(self.cargo)}."),
        ]
        if not self.listed_cp:
            return [*blocks, Line("Its merchants list no prices.", "quiet")]
        columns = ("Good", "Kind", "Listed", "Today")[: 3 + (self.prices_cp != self.listed_cp)]
        rows = [
            (
                good,
                "secondary" if good in self.secondary else "base",
                money_text(copper),
                money_text(self.prices_cp[good]),
            )[: len(columns)]
            for good, copper in self.listed_cp.items()
        ]
        return [*blocks, Table(columns, rows)]


def sheet(view: View[Any], trader: Trader) -> MarketSheet:
    treasury = held_by_game(view, trader.id, COPPER)
    listed = {good: trader.prices[good].cp for good in sorted(trader.prices)}
    today = {good: asking_price(view, trader, good) for good in listed} if view.dm else listed
    return MarketSheet(
        purse_cp=trader.kept.get(COPPER, 0) if treasury is None else treasury,
        cargo={good: amount for good, amount in sorted(trader.kept.items()) if good != COPPER},
        prices_cp=today,
        listed_cp=listed,
        secondary=[good for good in listed if trader.prices[good].secondary],
    )
