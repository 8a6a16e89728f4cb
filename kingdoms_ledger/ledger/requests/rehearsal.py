"""The rehearsal: the game as one player knows it, with their waiting requests played on top.

It is made afresh whenever a page is read, so nothing that comes from it goes stale. It holds only
what the player knows, so whatever it says is safe to show them. `rehearse` gives one.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.messages import Message
from ...core.contract.fields import references
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.dice.keyed import Die
from ...core.engine.copies import known_states
from ...core.engine.engine import Engine
from ...core.model.names import Names
from ..journal.requests import RequestedOrder
from ..player_view import player_view
from ..replay.point_in_time import PointInTime
from .inbox import InboxDraft, InboxState, TrackedRequest
from .lookup import queue_of
from .mirrors import from_other_side

_STEADY_DICE = 200
"""After this many dice in one order the faces vary, so that a rule which rolls again can end."""


def order_of(choice: RequestedOrder, view: View[Any]) -> Order:
    order: Order = view.game.order(choice.part, choice.verb, choice.order)
    return order


def involves_others(order: Order, view: View[Any], nation: str) -> bool:
    things = view.world.things
    return any(view.holder(thing) != nation for thing in references(order) if thing in things)


class _Run:
    """One copy of the player's game, in which every die shows its lowest face or its highest."""

    def __init__(self, view: View[Any], nation: str, high: bool) -> None:
        self.engine = Engine(view.game, known_states(view, nation), self._face)
        self.has_rolled = False
        self.cautions: list[Message] = []
        self._nation, self._high, self._dice = nation, high, 0

    def _face(self, die: Die) -> int:
        self.has_rolled, self._dice = True, self._dice + 1
        if self._dice > _STEADY_DICE:
            return 1 + self._dice % die.sides
        return die.sides if self._high else 1

    def play(self, orders: Sequence[Order], keep: bool) -> Refused | None:
        view, self.cautions = self.engine.view, []
        try:
            with self.engine.all_or_none() if keep else self.engine.trial():
                for order in orders:
                    if any(thing not in view.world.things for thing in references(order)):
                        raise Refused("It names something that is not there.", kind="unknown")
                    self._dice, abroad = 0, involves_others(order, view, self._nation)
                    self.cautions += order.cautions_for_player(view)
                    self.engine.play(order, why="rehearsal", own_side=abroad)
        except Refused as refusal:
            return refusal
        return None


class Rehearsal:
    """Plays a nation's `queue` of open requests on a copy of `view`, the player's view.

    `self.view` is the game afterwards. `warnings` holds, by number, why a request would be refused.
    `cautions` holds what the player should know of the other requests. The queue is played as the
    DM's accept plays it. An offer counts as agreed for its sender, and for its receiver once they
    have agreed.

    Nobody knows how a die will fall. So once an order has rolled one, a refusal counts only if it
    comes with the lowest dice and also with the highest.
    """

    def __init__(self, view: View[Any], nation: str, queue: Sequence[TrackedRequest] = ()) -> None:
        self._source, self._nation = view, nation
        self._low = _Run(view, nation, high=False)
        self._high: _Run | None = None
        self._ahead_of_high: list[Sequence[Order]] = []
        # The copy was made from the player's view, so nothing in it needs hiding again.
        states, world = self._low.engine.states, self._low.engine.view
        names = Names([lambda: world.world.register()], lambda: ({}, {}), lambda _: True, nation)
        self.view: View[Any] = View(view.game, states, names, dm=False)
        self.warnings: dict[int, Refused] = {}
        self.cautions: dict[int, list[Message]] = {}
        for tracked in queue:
            self.add(tracked)
        for tracked in queue:
            if tracked.sent.when_able and tracked.sent.number in self.warnings:
                del self.warnings[tracked.sent.number]
                self.add(tracked)

    def refusal(self, *orders: Order) -> Refused | None:
        """Why these orders, sent next, would be refused, or None. They do not stay played.

        They must hold ids in place of names, as `bind` gives them.
        """
        return self._play(orders, keep=False)

    @property
    def latest_cautions(self) -> list[Message]:
        """The cautions of the orders that were last tried or played."""
        return self._low.cautions

    def allows(self, order: Order) -> bool:
        """Whether an order could work, as far as the player can know. It does not stay played."""
        return self.refusal(order) is None

    def play(self, *orders: Order) -> Refused | None:
        """As `refusal`, but orders that work stay played. All of them are played, or none."""
        return self._play(orders, keep=True)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is played inside is taken back at the end."""
        rolled, high = self._low.has_rolled, self._high and self._caught_up()
        behind = list(self._ahead_of_high)
        try:
            with self._low.engine.trial(), high.engine.trial() if high else nullcontext():
                yield
        finally:
            self._low.has_rolled, self._high, self._ahead_of_high = rolled, high, behind

    def orders_of(self, choice: RequestedOrder) -> list[Order]:
        return [order_of(part, self.view) for part in choice.parts]

    def _play(self, orders: Sequence[Order], keep: bool) -> Refused | None:
        rolled = self._low.has_rolled
        low = self._low.play(orders, keep)
        depends_on_dice = self._low.has_rolled
        if not keep:
            self._low.has_rolled = rolled
        if low is None or not depends_on_dice:
            if low is None and keep:
                self._ahead_of_high.append(orders)
            return low
        high = self._caught_up().play(orders, keep)
        if high is None or str(high) == str(low):
            return high
        lead = "It would fail whether the dice fall low or high. If they fall high: "
        return Refused(lead, high.message, wraps=high)

    def _caught_up(self) -> _Run:
        """The run with high dice. Most rehearsals never need it, so it is played only on demand."""
        self._high = self._high or _Run(self._source, self._nation, high=True)
        for orders in self._ahead_of_high:
            self._high.play(orders, keep=True)
        self._ahead_of_high = []
        return self._high

    def add(self, tracked: TrackedRequest) -> None:
        """Play the first of a request's choices that works, or else note why none does."""
        if tracked.settled:
            return
        own, faults = tracked.sent.nation == self._nation, {}
        for choice in tracked.live_choices.values():
            if own:
                fault = self.play(*self.orders_of(choice))
            elif self._nation in choice.needs:
                fault = self._play(self._own_half(choice), keep=self._nation in tracked.agreed)
            else:
                continue
            if fault is None:
                self.cautions[tracked.sent.number] = self.latest_cautions
                return
            faults[str(fault)] = fault
        if faults:
            first, *others = faults.values()
            rest = ((" ", other.message) for other in others)
            self.warnings[tracked.sent.number] = Refused(first.message, *rest, wraps=first)

    def _own_half(self, offer: RequestedOrder) -> list[Order]:
        """The exchanges in another nation's offer, each as this nation would have sent it."""
        binding = (order_of(part, self.view) for part in offer.parts if self._nation in part.binds)
        known = self.view.name.can_name
        halves = filter(None, map(from_other_side, binding))
        return [order for order in halves if all(map(known, references(order)))]


def rehearse(point: PointInTime, nation: str, inbox: InboxState | None = None) -> Rehearsal:
    """A nation's rehearsal at that point. Give `inbox` if a command has just changed it."""
    queue = queue_of(point, inbox or InboxDraft(point).inbox, nation)
    return Rehearsal(player_view(point, nation, point.aggregates), nation, queue)
