"""The requests that accepting everything leaves to the DM, because they need a judgement.

The reasons use the whole game, so they are for the DM only.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.messages import Call, Placeholder
from ...core.basics.text import listing
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.engine.engine import Engine
from ...core.language.rights import awaits_dm
from ..journal.requests import RequestedOrder
from .checks import allowed_orders, first_that_works, works
from .inbox import InboxDraft, TrackedRequest
from .lookup import sent_at_positions, since_month
from .mirrors import mirror_each_other
from .rehearsal import order_of


class Holds:
    """Judges the `waiting` requests on the engine's game, which changes as they are accepted."""

    def __init__(
        self, draft: InboxDraft, engine: Engine, waiting: Sequence[TrackedRequest]
    ) -> None:
        self._draft, self._view, self._waiting = draft, engine.view, waiting
        self._rivals = _clashes(draft, engine, waiting)
        self._engine = engine
        self._just_recorded: list[tuple[int, Order]] = []

    def on_request(self, tracked: TrackedRequest) -> str:
        """Why a whole request is left to the DM, or ""."""
        if not tracked.sent.choices:
            return "It is no order. Give your reading of it, or reply to it."
        if rivals := self._rivals.get(tracked.sent.number):
            return (
                f"It clashes with request {listing(map(str, rivals))}. Accept them one "
                "at a time, in the order that you rule."
            )
        return ""

    def on_choice(self, tracked: TrackedRequest, choice: RequestedOrder) -> str:
        """Why a request is left to the DM once this choice of it is reached, or ""."""
        for part in choice.parts:
            order = order_of(part, self._view)
            if why := self._new_holder(tracked, order) or (part.binds and self._mirrored(order)):
                return f"{why} Accept it by its number if it should still go ahead."
        return self._lacks_terms(tracked, choice)

    def _lacks_terms(self, tracked: TrackedRequest, choice: RequestedOrder) -> str:
        """Why a choice cannot be recorded until the DM adds something to it, such as a cost."""
        orders = [order_of(part, self._view) for part in choice.parts]
        if not any(order.permission and order.permission.dm_only for order in orders):
            return ""
        try:
            with self._engine.trial():
                for part, order in allowed_orders(self._draft, tracked, choice, self._view):
                    self._engine.play(order, why=part.why)
        except Refused as refusal:
            if any(awaits_dm(order, refusal) for order in orders):
                reading = Call("accept", [tracked.sent.number], takes_order=Placeholder("ORDER"))
                return spell((refusal.message, " Give the whole order: ", reading))
        return ""

    def note_recorded(self, tracked: TrackedRequest, choice: RequestedOrder) -> None:
        self._just_recorded += self._offers_in(tracked, choice)

    def _new_holder(self, tracked: TrackedRequest, order: Order) -> str:
        view, point = self._view, self._draft.point
        target = order.permission.attacked(order) if order.permission else ""
        if target not in view.world.things:
            return ""
        position = self._sent_at.get(tracked.place, point.head)
        then = point.once(("world at", position), lambda: point.at_position(position).world)
        if target not in then.things:
            return ""
        was, now = then.things[target].holders[-1], view.holder(target)
        if was == now:
            return ""
        name = view.name
        return f"{name(target)} has passed from {name(was)} to {name(now)} since this was sent."

    def _mirrored(self, order: Order) -> str:
        for number, recorded in (*self._recorded_before, *self._just_recorded):
            if mirror_each_other(recorded, order, self._view):
                return (
                    f"It mirrors request {number}, which is recorded, so it may be the same deal."
                )
        return ""

    @cached_property
    def _sent_at(self) -> dict[int, int]:
        return sent_at_positions(self._draft.point, self._waiting[0].place)

    @cached_property
    def _recorded_before(self) -> list[tuple[int, Order]]:
        """The offers that earlier commands recorded, since the month of the oldest that waits."""
        point = self._draft.point
        month = min(tracked.sent.month for tracked in self._waiting if tracked.binds)
        return [
            offer
            for tracked in since_month(point, month)
            if (settled := tracked.settled) and settled.choice is not None and tracked.binds
            if point.journal.record(point.position(settled.entry)).status == "standing"
            for offer in self._offers_in(tracked, tracked.sent.choices[settled.choice])
        ]

    def _offers_in(
        self, tracked: TrackedRequest, choice: RequestedOrder
    ) -> list[tuple[int, Order]]:
        return [(tracked.sent.number, order_of(p, self._view)) for p in choice.parts if p.binds]


def _clashes(
    draft: InboxDraft, engine: Engine, waiting: Sequence[TrackedRequest]
) -> dict[int, list[int]]:
    """For each request that clashes with other nations' requests, the numbers of those.

    Two requests clash if they would take the same settlement, or if each would take one from the
    other's sender. A choice counts only if it would work today, or after its nation's earlier
    requests. Every such choice counts, since the DM's ruling may bring any of them up.
    """
    view, queues = engine.view, defaultdict(list)
    for tracked in waiting:
        queues[tracked.sent.nation].append(tracked)
    takers = [
        nation
        for nation, queue in queues.items()
        if any(any(_taken(choice, view)) for each in queue for choice in each.sent.choices)
    ]
    claims: dict[int, tuple[str, set[str]]] = {}
    for nation in takers if len(takers) > 1 else ():
        today = [_could_take(draft, each, engine) for each in queues[nation]]
        with engine.trial():
            for each, places in zip(queues[nation], today, strict=True):
                claims[each.sent.number] = nation, places | _could_take(draft, each, engine)
                first_that_works(draft, each, engine)
    return _rivals(claims, view)


def _could_take(draft: InboxDraft, tracked: TrackedRequest, engine: Engine) -> set[str]:
    found: set[str] = set()
    for choice in tracked.live_choices.values():
        if places := set(_taken(choice, engine.view)):
            with engine.trial():
                if works(draft, tracked, choice, engine):
                    found |= places
    return found


def _rivals(claims: Mapping[int, tuple[str, set[str]]], view: View[Any]) -> dict[int, list[int]]:
    sent_by: dict[str, set[int]] = defaultdict(set)
    taking: dict[str, set[int]] = defaultdict(set)
    attacking: dict[tuple[str, str], set[int]] = defaultdict(set)
    for number, (nation, places) in claims.items():
        sent_by[nation].add(number)
        for place in places:
            taking[place].add(number)
            attacking[nation, view.holder(place)].add(number)
    found = {}
    for number, (nation, places) in claims.items():
        same_place = (taking[place] for place in places)
        mutual = (attacking[victim, nation] for victim in set(map(view.holder, places)))
        if rivals := set[int]().union(*same_place, *mutual) - sent_by[nation]:
            found[number] = sorted(rivals)
    return found


def _taken(choice: RequestedOrder, view: View[Any]) -> Iterator[str]:
    orders = (order_of(part, view) for part in choice.parts)
    places = (order.permission.taken(order) for order in orders if order.permission)
    return (place for place in places if place in view.world.things)
