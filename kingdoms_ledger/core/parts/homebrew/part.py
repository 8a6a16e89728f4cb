"""The standard part for homebrew, which hands this folder's rules to the ledger."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from ...contract.declarations import Command, declared_in
from ...contract.numbers import NumberChange, Quantity
from ...contract.ruleset import Concern, Part
from ...contract.standard import Standard
from ...contract.turn import Turn
from ...contract.view import View
from ...model.events import Event
from ...stock.protocol import Stock, stock_of
from . import events, pages, plain_game, running
from .defining import Define
from .plain_game import BuildDefined, DemolishDefined, TradeGoods
from .state import PART, Holdings, Inventions, defined, definitions
from .support import support_of
from .tables import Draw, draw_what_is_due

HEADING = "Homebrew"


class DefinedGoods(Stock[Any]):
    """The DM's own goods. They are in the game's stores if it keeps them, or else in `Holdings`."""

    def is_good(self, view: View[Any], place: str, quantity: str) -> bool:
        return True

    def amount(self, view: View[Any], place: str, quantity: str) -> int:
        if (games := stock_of(view.ruleset)).keeps_defined_goods:
            return games.held(view, place, quantity) or 0
        return view.state(Holdings, place).stock.get(quantity, 0)

    def change(self, turn: Turn[Any], place: str, quantity: str, amount: int) -> None:
        NumberChange(
            turn.name(place), quantity, self.amount(turn, place, quantity), amount
        ).within()
        if (games := stock_of(turn.ruleset)).keeps_defined_goods:
            games.change(turn, place, quantity, amount)
        else:
            turn.emit(turn.holder(place), events.StockChanged(quantity, amount))


class Homebrew(Standard[Holdings]):
    name = PART
    state = Holdings
    shared = Inventions
    stock = DefinedGoods
    events = [event for event in declared_in(Event, events) if event is not events.Rolling]
    verbs: Mapping[str, Sequence[type[Command]]] = {
        HEADING: (Define, Draw, BuildDefined, DemolishDefined, TradeGoods)
    }
    opening = (running.run_buildings, draw_what_is_due)
    pause_rules = (
        "The DM's own buildings yield and cost nothing, but keep giving their lasting bonuses. No "
        "table is drawn for it at an opening."
    )

    facts = staticmethod(pages.facts)
    sheet_fields = staticmethod(pages.fields)
    risks = staticmethod(running.risks)
    reference = staticmethod(pages.reference)
    prices = staticmethod(pages.prices)

    def beside(self, others: Sequence[Part[Any]]) -> Standard[Holdings]:
        """Leave out our orders to build and trade if the game's own orders accept definitions."""
        game, part = others[0], copy(self)
        support, its_verbs = support_of(game), {c.verb for g in game.verbs.values() for c in g}
        spare = [
            BuildDefined,
            DemolishDefined,
            *([TradeGoods] if TradeGoods.verb in its_verbs else []),
        ]
        if support.buildings:
            part.verbs = {HEADING: [verb for verb in self.verbs[HEADING] if verb not in spare]}
        return Standard.beside(part, others)

    def concerns(self, view: View[Any], holdings: Holdings) -> Iterable[Concern]:
        return () if view.is_paused(holdings.id) else running.concerns(view, holdings)

    def after_order(self, turn: Turn[Any]) -> None:
        if turn.shared(Inventions).versions:
            plain_game.follow_settlements(turn)
            running.update_bonuses(turn)

    def forget_shared_secrets(self, view: View[Any], shared: Inventions) -> None:
        shared.versions = {name: [known] for name, known in definitions(view).items()}
        shared.given = {
            store: kinds
            for store, kinds in shared.given.items()
            if view.holder(store) == view.name.reader
        }

    def defined_quantities(self, view: View[Any]) -> Sequence[Quantity]:
        return [Quantity(name, chart="stock") for name in definitions(view, "good")]

    def quantity(self, view: View[Any], word: str) -> str | None:
        good = defined(view, word, "good")
        return good.name if good else None
