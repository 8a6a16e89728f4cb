"""Buying and selling, and the debts that house rules may allow.

A nation deals with another nation's merchants, so that other nation's stores never change.
"""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from msgspec.structs import replace

from ...core import (
    COPPER,
    NATION,
    SWITCH,
    Arg,
    Call,
    Concern,
    Cue,
    HouseRule,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Rule,
    Sentence,
    Turn,
    View,
    call_for,
    goods_text,
    quote,
    shortfall,
    unknown,
)
from . import choices
from .goods import GOODS, among, deal_in_game, held_by_game, known_goods, proper_name, traders
from .pricing import listing_in, lot, total
from .state import Bought, Reckoned, Sold, Trader

DEBT = HouseRule(
    "market-debt", "off", SWITCH, "The market's purse may fall below nothing. A treasury may not."
)
SHORT_SELLING = HouseRule(
    "short-selling", "off", SWITCH, "A nation may sell cargo that it lacks, and owe it."
)


def may_owe(view: View[Any], good: str) -> bool:
    """Whether the purse, or that cargo, may fall below nothing."""
    return view.rule(DEBT if good == COPPER else SHORT_SELLING)


class _Deal(Order):
    buying: ClassVar[bool]

    nation: Annotated[str, Arg(NATION)]
    goods: Annotated[dict[str, int], Arg(GOODS, offers=choices.goods_on_sale)]
    market: Annotated[
        str,
        Opt(
            NATION,
            "Whose merchants it deals with.",
            flag="in",
            offers=choices.markets,
            label="Market",
        ),
    ]

    def carry_out(self, turn: Turn[Any]) -> None:
        dealer, market = turn.state(Trader, self.nation), turn.state(Trader, self.market)
        goods = self._listed_goods(turn, market)
        lots = [lot(turn, market, good, amount) for good, amount in goods.items()]
        copper, sign = total(lots, self.buying), 1 if self.buying else -1
        moves = {good: sign * amount for good, amount in goods.items()} | {COPPER: -sign * copper}
        in_game: dict[str, int] = {}
        kept: dict[str, int] = {}
        for good, amount in moves.items():
            if not amount:
                continue
            held = held_by_game(turn, dealer.id, good)
            has = dealer.kept.get(good, 0) if held is None else held
            if amount < 0 and has + amount < 0 and not (held is None and may_owe(turn, good)):
                raise self._shortfall(turn, goods, good, -amount, has)
            (kept if held is None else in_game)[good] = amount
        deal_in_game(turn, dealer.id, in_game, market.id != dealer.id)
        turn.emit(dealer, (Bought if self.buying else Sold)(market.id, goods, copper, kept))
        turn.emit(dealer, Reckoned(lots, copper))

    def own_side(self, turn: Turn[Any]) -> None:
        """A rehearsal knows the open prices abroad, so it can play the whole deal."""
        prices = turn.state(Trader, self.market).prices
        goods = {among(word, prices) or word: amount for word, amount in self.goods.items()}
        replace(self, goods=goods).carry_out(turn)

    def _listed_goods(self, turn: Turn[Any], market: Trader) -> dict[str, int]:
        goods: dict[str, int] = {}
        for word, amount in self.goods.items():
            good = proper_name(turn, self.nation, word)
            if good == COPPER:
                raise Refused(f'Name only the goods to {self.verb}, as "20 silk", and no money.')
            known = [*dict.fromkeys([*known_goods(turn), *market.prices])]
            if known and good not in known and held_by_game(turn, self.nation, good) is None:
                missing = unknown("good", good, known)
                raise Refused(missing.message, " A new good needs a price first.", wraps=missing)
            listing_in(turn, market, good)
            goods[good] = goods.get(good, 0) + amount
        return goods

    def _shortfall(
        self, turn: Turn[Any], goods: dict[str, int], good: str, needs: int, has: int
    ) -> Refused:
        way = "Buy less, or sell something first" if self.buying else "Sell less, or buy some first"
        return shortfall(
            turn.name(self.nation),
            {good: needs},
            {good: has},
            f"{turn.name(self.nation)} cannot {self.verb} {goods_text(goods)} in "
            f"{turn.name(self.market)}: it needs {goods_text({good: needs})} and has "
            f"{goods_text({good: has})}. {way}.",
        )


class Buy(_Deal):
    """Buy from a nation's merchants, at that nation's prices.

    The total rounds up to a copper. Goods that the game has go to its own stores, and any
    others to the buyer's cargo.
    """

    verb = "buy"
    example = 'buy Avalon "20 silk" --in Zahir'
    sentence = Sentence("buy {goods} from [the merchants of {market}|the merchants at home]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "buy, purchase, import, procure",
        "get, grab, pick up, acquire, order, stock up on, want, source, snag, bring in",
        "merchant, market, trader, bazaar, marketplace",
        {"market": Cue(before="in, at, from, on, off, of", default="home")},
        extras="market price, going rate, local, open market",
    )
    buying = True


class Sell(_Deal):
    """Sell to a nation's merchants, at that nation's prices.

    The total rounds down to a copper.
    """

    verb = "sell"
    example = 'sell Avalon "20 silk" --in Avalon'
    sentence = Sentence("sell {goods} to [the merchants of {market}|the merchants at home]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "sell, sell off, export, offload, unload, dump, flog, hawk, peddle, liquidate",
        "take, send, ship, bring, put, trade, cash in",
        "merchant, market, trader, bazaar, marketplace",
        {"market": Cue(before="in, at, to, on, of", default="home")},
        extras="market price, going rate, local, open market",
    )
    buying = False

    goods: Annotated[dict[str, int], Arg(GOODS, offers=choices.goods_to_sell)]


def concerns(view: View[Any], trader: Trader) -> Iterator[Concern]:
    name = view.name(trader.id)
    for good, amount in trader.kept.items():
        if amount < 0:
            owed = goods_text({good: -amount})
            yield Concern(
                f"{name} owes the merchants {owed}.", _way_to_settle(view, trader, good, -amount)
            )


def _way_to_settle(view: View[Any], trader: Trader, good: str, amount: int) -> Call | str:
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
