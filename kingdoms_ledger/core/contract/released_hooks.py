"""The adapter between `Stock` and `Forces` and the separate hooks that releases 1.0 and 1.1 had.

A new game needs nothing here. The adapter works in both directions:

- An older add-on may call a hook, such as `view.ruleset.holding`. Every part inherits the hooks
  from the first two classes, which pass the call to the part's `Stock` or `Forces`.
- An older game may define a hook. The last two classes present its hooks as a `Stock` and as
  `Forces`, which is all that the rest of the library talks to.

Views, turns and the `Stock` are untyped here, because their modules import this one.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any

from ..basics.goods import goods_text
from ..model.events import Event
from .forces import Forces
from .numbers import PartNumbers

Goods = Mapping[str, int]

STOCK_HOOKS = (
    "adjust", "amount_of", "can_pay_with", "deal", "goods_words", "held_at", "holding",
    "move_goods", "trade_fault",
)  # fmt: skip
FORCE_HOOKS = ("force_words", "forces_moved", "standing_forces")


class ReleasedPartHooks:
    """The methods from releases 1.0 and 1.1 that rulesets and add-ons both have."""

    @cached_property
    def _declared_stock(self) -> Any:
        kind = _declared(self, "stock", PartNumbers)
        return kind(self) if kind else None

    @cached_property
    def _stock_in_use(self) -> Any:
        declared = self._declared_stock
        return declared if declared and not defined_hooks(self, STOCK_HOOKS) else HookedStock(self)

    def adjust(self, turn: Any, place: str, quantity: str, amount: int, /) -> None:
        (self._declared_stock or PartNumbers(self)).change(turn, place, quantity, amount)

    def amount_of(self, view: Any, place: str, quantity: str, /) -> int:
        return (self._declared_stock or PartNumbers(self)).amount(view, place, quantity)

    def can_pay_with(self, view: Any, place: str, quantity: str, /) -> bool:
        stock = self._declared_stock
        return bool(stock and stock.is_good(view, place, quantity))


class ReleasedGameHooks(ReleasedPartHooks):
    """The methods from releases 1.0 and 1.1 that only rulesets have."""

    @cached_property
    def _declared_forces(self) -> Forces[Any]:
        forces: Forces[Any] = (_declared(self, "forces", Forces) or Forces)()
        return forces

    def holding(self, view: Any, nation: Any, good: str, /) -> int | None:
        stock = self._declared_stock
        return stock.for_sale(view, nation.id, good) if stock else None

    def held_at(self, view: Any, place: str, good: str, /) -> int | None:
        stock = self._declared_stock
        held: int | None = (
            stock.held(view, place, good) if stock else self.holding(view, view.nation(place), good)
        )
        return held

    def deal(self, turn: Any, nation: Any, goods: Goods, abroad: bool, /) -> None:
        if not self._declared_stock:
            raise NotImplementedError
        self._declared_stock.trade_with_merchants(turn, nation.id, goods, abroad)

    def move_goods(
        self,
        turn: Any,
        place: str,
        partner: str,
        gave: dict[str, int],
        got: dict[str, int],
        counted: bool,
        /,
    ) -> None:
        if self._declared_stock:
            self._declared_stock.trade(turn, place, partner, gave, got, counted)
        elif net := {good: got.get(good, 0) - gave.get(good, 0) for good in gave | got}:
            self.deal(turn, turn.nation(place), {g: n for g, n in net.items() if n}, counted)

    def trade_fault(self, view: Any, place: str, gave: Goods, counted: bool, /) -> str:
        stock = self._declared_stock
        return stock.trade_fault(view, place, gave, counted) if stock else ""

    def goods_words(self, goods: Goods, /) -> str:
        return self._declared_stock.words(goods) if self._declared_stock else goods_text(goods)

    @cached_property
    def force_words(self) -> tuple[str, str]:
        return self._declared_forces.words

    def standing_forces(self, nation: Any, /) -> Mapping[Hashable, str]:
        return self._declared_forces.positions(nation)

    def forces_moved(self, event: Event, /) -> Iterable[Hashable]:
        return self._declared_forces.moved_by(event)


class HookedStock:
    """Adapts a ruleset or an add-on written for release 1.0 or 1.1 to the `Stock` interface.

    Those releases had a separate method, or hook, for each job, such as `amount_of` and `adjust`.
    """

    def __init__(self, part: Any) -> None:
        self._part = part
        self.amount, self.is_good = part.amount_of, part.can_pay_with
        if isinstance(part, ReleasedGameHooks):
            self.held, self.trade = part.held_at, part.move_goods
            self.trade_fault, self.words = part.trade_fault, part.goods_words
        # A game kept the DM's own goods by giving these two functions to its `Hosting`.
        hosting = getattr(part, "hosting", None)
        stocks, restock = getattr(hosting, "stocks", None), getattr(hosting, "restock", None)
        self._restock = restock if stocks else None
        self.stores = stocks if self._restock else getattr(part._declared_stock, "stores", None)
        self.keeps_defined_goods = bool(
            self._restock or getattr(part._declared_stock, "keeps_defined_goods", False)
        )

    def change(self, turn: Any, place: str, quantity: str, amount: int) -> None:
        restocks = self._restock and any(p.quantity(turn, quantity) for p in turn.game.standard)
        change: Any = self._restock if restocks else self._part.adjust
        change(turn, place, quantity, amount)

    def for_sale(self, view: Any, nation: str, good: str) -> int | None:
        held: int | None = self._part.holding(view, view.nation(nation), good)
        return held

    def trade_with_merchants(self, turn: Any, place: str, goods: Goods, abroad: bool) -> None:
        self._part.deal(turn, turn.nation(place), goods, abroad)

    @staticmethod
    def search_for_limit(refused: int, allows: Callable[[int], bool]) -> int:
        """The largest change that is allowed. An older hook refuses without stating its limit."""
        allowed = 0
        while abs(refused - allowed) > 1:
            middle = (allowed + refused) // 2
            allowed, refused = (middle, refused) if allows(middle) else (allowed, middle)
        return allowed


class HookedForces(Forces[Any]):
    """Adapts a game written for release 1.0 or 1.1 to the `Forces` interface."""

    def __init__(self, ruleset: ReleasedGameHooks) -> None:
        self._ruleset, self.words = ruleset, ruleset.force_words

    def positions(self, nation: Any) -> Mapping[Hashable, str]:
        return self._ruleset.standing_forces(nation)

    def moved_by(self, event: Event) -> Iterable[Hashable]:
        return self._ruleset.forces_moved(event)


def forces_of(ruleset: ReleasedGameHooks) -> Forces[Any]:
    """A game's `Forces`, whichever way the game was written."""
    hooked = defined_hooks(ruleset, FORCE_HOOKS) or not _declared(ruleset, "forces", Forces)
    return HookedForces(ruleset) if hooked else ruleset._declared_forces


def defined_hooks(part: object, hooks: Iterable[str]) -> list[str]:
    """Those of the older hooks that a part's class defines for itself."""
    return [
        hook
        for hook in hooks
        if getattr(type(part), hook, None) not in (None, getattr(ReleasedGameHooks, hook))
    ]


def _declared(part: object, name: str, base: type) -> Any:
    # An older plug-in may have something of its own called `stock` or `forces`.
    found = getattr(type(part), name, None)
    return found if isinstance(found, type) and issubclass(found, base) else None
