"""Buying and selling. The other side is a nation's merchants, so its stores never move."""

from typing import Annotated, Any, ClassVar

from ...core import (
    COPPER,
    NATION,
    Arg,
    Opt,
    Order,
    Permission,
    Refused,
    Turn,
    View,
    goods_text,
    shortfall,
    unknown,
)
from .events import Bought, Reckoned, Sold
from .goods import GOODS, deal_in_game, held_by_game, known_goods, proper_name
from .house_rules import DEBT, SHORT_SELLING
from .pricing import listing_in, lot, total
from .state import Trader


def may_owe(view: View[Any], good: str) -> bool:
    """Whether the purse, or that cargo, may fall below nothing."""
    return view.rule(DEBT if good == COPPER else SHORT_SELLING)


class _Deal(Order):
    buying: ClassVar[bool]

    nation: Annotated[str, Arg(NATION)]
    goods: Annotated[dict[str, int], Arg(GOODS)]
    market: Annotated[str, Opt(NATION, "Whose merchants it deals with.", flag="in")]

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

    def _listed_goods(self, turn: Turn[Any], market: Trader) -> dict[str, int]:
        goods: dict[str, int] = {}
        for word, amount in self.goods.items():
            good = proper_name(turn, self.nation, word)
            if good == COPPER:
                raise Refused(f'Name only the goods to {self.verb}, as "20 silk", and no money.')
            known = known_goods(turn)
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
    permission = Permission("nation")
    buying = True


class Sell(_Deal):
    """Sell to a nation's merchants, at that nation's prices.

    The total rounds down to a copper.
    """

    verb = "sell"
    example = 'sell Avalon "20 silk" --in Avalon'
    permission = Permission("nation")
    buying = False

    def own_side(self, turn: Turn[Any]) -> None:
        for word, amount in self.goods.items():
            good = proper_name(turn, self.nation, word)
            held = held_by_game(turn, self.nation, good)
            has = turn.state(Trader, self.nation).kept.get(good, 0) if held is None else held
            if has < amount and not (held is None and may_owe(turn, good)):
                raise self._shortfall(turn, self.goods, good, amount, has)
