"""Trying a nation's orders on only what its player knows, so that a refusal is safe to show."""

from typing import Any

from ...core.basics.errors import Refused
from ...core.contract.fields import references
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.dice.keyed import Die
from ...core.engine.copies import known_states
from ...core.engine.engine import Engine
from ...core.model.names import Names
from ..journal.requests import RequestedOrder


def order_of(choice: RequestedOrder, view: View[Any]) -> Order:
    order: Order = view.game.order(choice.part, choice.verb, choice.order)
    return order


def involves_others(order: Order, view: View[Any], nation: str) -> bool:
    things = view.world.things
    return any(view.holder(thing) != nation for thing in references(order) if thing in things)


class Rehearsal:
    """Plays orders on a copy of the game, which is made from `view`, the player's view.

    An order that works stays played, so the next one is tried on its result.
    """

    def __init__(self, view: View[Any], nation: str) -> None:
        self._nation = nation
        self._engine = Engine(view.game, known_states(view, nation), self._roll)
        self._rolled: list[str] = []
        # The copy was made from the player's view, so nothing in it needs hiding again.
        states, world = self._engine.states, self._engine.view
        names = Names([lambda: world.world.register()], lambda: ({}, {}), lambda _: True, nation)
        self.view: View[Any] = View(view.game, states, names, dm=False)

    def _roll(self, die: Die) -> int:
        """Note the roll and give any face. A refusal that may depend on a die is never shown."""
        self._rolled.append(die.subject)
        return 1

    def fault(self, choice: RequestedOrder) -> str:
        """Play an order. Return why the nation's own sheet rules it out, or "" if it does not."""
        return self.play(order_of(choice, self.view), choice.why)

    def allows(self, order: Order) -> bool:
        """Whether the nation's own sheet allows an order. The order does not stay played."""
        dice = len(self._rolled)
        with self._engine.trial():
            fault = self.play(order)
        del self._rolled[dice:]
        return not fault

    def play(self, order: Order, why: str = "") -> str:
        """As `fault`, for an order that is not stored in a request."""
        if any(thing not in self.view.world.things for thing in references(order)):
            return "It names something that is not there."
        dice, unsure = len(self._rolled), set(self._rolled).intersection(references(order))
        try:
            abroad = involves_others(order, self.view, self._nation)
            self._engine.play(order, why=why, own_side=abroad)
        except Refused as refusal:
            return "" if unsure or len(self._rolled) > dice else str(refusal)
        return ""

    def faults(self, choices: tuple[RequestedOrder, ...]) -> str:
        """Try a request's orders in turn. Return "" once one works, or else all their faults."""
        found = []
        for choice in choices:
            if not (fault := self.fault(choice)):
                return ""
            found.append(fault)
        return " ".join(dict.fromkeys(found))
