"""Trying a nation's orders on what its player knows, so that the answer is safe to tell them."""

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
    """`view` is the player's. Each order that works stays played."""

    def __init__(self, view: View[Any], nation: str) -> None:
        self._nation = nation
        self._engine = Engine(view.game, known_states(view, nation), self._roll)
        self._rolled: list[str] = []
        # The copy was made from the player's view, so nothing in it needs hiding again.
        states, world = self._engine.states, self._engine.view
        names = Names([lambda: world.world.register()], lambda: ({}, {}), lambda _: True, nation)
        self.view: View[Any] = View(view.game, states, names, dm=False)

    def _roll(self, die: Die) -> int:
        """Any face will do, since nothing is said of what hangs on one."""
        self._rolled.append(die.subject)
        return 1

    def fault(self, choice: RequestedOrder) -> str:
        """What the nation's own sheet shows to be wrong with an order, or ""."""
        order = order_of(choice, self.view)
        if any(thing not in self.view.world.things for thing in references(order)):
            return "It names something that is not there."
        dice, unsure = len(self._rolled), set(self._rolled).intersection(references(order))
        try:
            abroad = involves_others(order, self.view, self._nation)
            self._engine.play(order, why=choice.why, own_side=abroad)
        except Refused as refusal:
            return "" if unsure or len(self._rolled) > dice else str(refusal)
        return ""

    def faults(self, choices: tuple[RequestedOrder, ...]) -> str:
        """The same for a request, which is sound if any of its orders is."""
        found = []
        for choice in choices:
            if not (fault := self.fault(choice)):
                return ""
            found.append(fault)
        return " ".join(dict.fromkeys(found))
