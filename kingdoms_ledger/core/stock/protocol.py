"""`Stock`: the one way in which the core reads and moves a part's goods and other numbers."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, cast

from ..basics.errors import Refused
from ..basics.goods import goods_text, shortfall, shortfall_text
from ..basics.text import slug
from ..contract.numbers import PartNumbers
from ..contract.ruleset import Part
from ..contract.turn import Turn
from ..contract.view import View
from ..model.events import State

S = TypeVar("S", bound=State)
Goods = Mapping[str, int]


class Stock(PartNumbers, Generic[S]):
    """The interface through which the core reads and changes a game's goods and other numbers.

    A ruleset or an add-on subclasses this, and names the subclass as its `stock`.

    `amount` and `change` serve rulings and homebrew, and work as they are if the part has tables of
    `Numbers`. A game whose goods can be traded also writes `held` and `trade`, which serve its own
    trades, treaties and the market. Everything else is optional.
    """

    keeps_defined_goods = False
    """Whether the game keeps the DM's own goods among its own. If not, the core keeps them.

    A game that keeps them writes `stores`, and its `held`, `trade` and `change` must know them.
    """

    def amount(self, view: View[S], place: str, quantity: str, /) -> int:
        """The value of one of the part's quantities. Refuse if the place has no such number."""
        return super().amount(view, place, quantity)

    def change(self, turn: Turn[S], place: str, quantity: str, amount: int, /) -> None:
        """Emit the event that adds `amount` to a quantity, free of cost. A loss is negative.

        To refuse too large a change, use `moved`, or put the largest possible change among the
        refusal's facts as "allowed". A rolled gain or loss then stops at that limit.
        """
        super().change(turn, place, quantity, amount)

    def is_good(self, view: View[S], place: str, quantity: str, /) -> bool:
        """Whether a quantity that `held` does not know can be a payment. `change` then moves it."""
        return False

    def held(self, view: View[S], place: str, good: str, /) -> int | None:
        """How much of a good a place can trade, or None if the game has no such good."""
        return None

    def trade(
        self,
        turn: Turn[S],
        place: str,
        partner: str,
        gave: dict[str, int],
        got: dict[str, int],
        counted: bool,
        /,
    ) -> None:
        """Emit one side of a trade. The core has already checked that the place can pay.

        An empty `partner` means the merchants. If `counted`, it uses one of the month's trades.
        """

    def trade_fault(self, view: View[S], place: str, gave: Goods, counted: bool, /) -> str:
        """Why the game's limits on trade forbid a place to give these goods, or else ""."""
        return ""

    def words(self, goods: Goods, /) -> str:
        """Return the goods as text for a message, in the game's words: "2 resources"."""
        return goods_text(goods)

    def stores(self, nation: S, /) -> Mapping[str, Goods]:
        """The goods in each of a nation's stores, by the id of the place or nation that has it."""
        return {}

    def for_sale(self, view: View[S], nation: str, good: str, /) -> int | None:
        """Return how much of a good a whole nation can sell at the market.

        Return None if the game has no such good. This method must never raise Refused.
        """
        return self.held(view, nation, good)

    def trade_with_merchants(
        self, turn: Turn[S], place: str, goods: Goods, abroad: bool, /
    ) -> None:
        """Buy goods, and sell those with a negative amount. Limits on trade apply only abroad."""
        named = {self.part.quantity(turn, slug(word)) or word: n for word, n in goods.items()}
        gave = {good: -amount for good, amount in named.items() if amount < 0}
        got = {good: amount for good, amount in named.items() if amount > 0}
        if fault := self.trade_fault(turn, place, gave if abroad else {}, abroad):
            raise CannotGive(fault, nation=turn.holder(place))
        require_enough(turn, place, gave, {g: self.held(turn, place, g) or 0 for g in gave})
        self.trade(turn, place, "", gave, got, abroad)


def stock_of(part: Part[Any]) -> Stock[Any]:
    """The `Stock` of a ruleset or an add-on, even one that was written for an older release."""
    return cast(Stock[Any], part._stock_in_use)


class CannotGive(Refused):
    """One side of a trade cannot pay. Only `nation` and the DM may read why."""

    def __init__(self, message: str, nation: str, wraps: Refused | None = None) -> None:
        super().__init__(message, wraps=wraps)
        self.nation = nation


def require_enough(view: View[Any], place: str, goods: Goods, held: Goods) -> None:
    """Refuse a trade in which a place gives more than it holds."""
    words = stock_of(view.ruleset).words
    if short := shortfall_text(goods, held, words):
        name = view.name(place)
        text = f"{name} cannot give {words(goods)}: it {short}. Trade less, or wait for next month."
        raise CannotGive(text, view.holder(place), wraps=shortfall(name, goods, held))
