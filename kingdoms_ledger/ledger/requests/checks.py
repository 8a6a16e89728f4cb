"""The checks on waiting requests, when the DM accepts them and when a month closes.

They use the whole game, so their messages are for the DM only.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused, Suggestion
from ...core.basics.messages import UNDO, Call, Option
from ...core.basics.text import excerpt, listing, plural
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.engine.engine import Engine
from ...core.language.rights import why_not_the_order
from ...core.parts.calendar import Init, Open
from ..journal.requests import RequestedOrder, RequestSettled
from .inbox import InboxDraft, TrackedRequest
from .rehearsal import order_of


def still_allowed(tracked: TrackedRequest, choice: RequestedOrder, view: View[Any]) -> Order:
    """Return a request's order, after checking again that its sender may give it.

    Places can change hands while a request waits, so the order may now bind a nation that never
    agreed to it.
    """
    order, nation = order_of(choice, view), tracked.sent.nation
    for each in (nation, *choice.known_to):
        view.require(each)
    if refusal := why_not_the_order(order, choice.known_to, view, nation):
        raise refusal
    bound = order.permission.consenting(order, view, nation) if order.permission else []
    if unasked := [each for each in bound if each not in choice.binds]:
        raise Refused(
            f"It would now bind {listing(map(view.name, unasked))}, without consent.",
            kind="not-yours",
        )
    return order


def clashes(waiting: Sequence[TrackedRequest], view: View[Any]) -> dict[int, list[int]]:
    """For each request that clashes with other nations' requests, the numbers of those.

    Two requests clash if they would take the same settlement, or if each would take one from the
    other's sender.
    """
    claims = [
        (tracked.sent.number, tracked.sent.nation, _places_taken(tracked, view))
        for tracked in waiting
    ]
    sent_by: dict[str, set[int]] = defaultdict(set)
    taking: dict[str, set[int]] = defaultdict(set)
    attacking: dict[tuple[str, str], set[int]] = defaultdict(set)
    for number, nation, places in claims:
        sent_by[nation].add(number)
        for place in places:
            taking[place].add(number)
            attacking[nation, view.holder(place)].add(number)
    found = {}
    for number, nation, places in claims:
        same_place = (taking[place] for place in places)
        mutual = (attacking[victim, nation] for victim in set(map(view.holder, places)))
        if rivals := set[int]().union(*same_place, *mutual) - sent_by[nation]:
            found[number] = sorted(rivals)
    return found


def _places_taken(tracked: TrackedRequest, view: View[Any]) -> set[str]:
    orders = (order_of(choice, view) for choice in tracked.sent.choices)
    places = (order.permission.taken(order) for order in orders if order.permission)
    return {place for place in places if place in view.world.things}


_NAMED = 20


def before_closing(
    draft: InboxDraft, engine: Engine, anyway: bool, alone: bool
) -> list[Suggestion]:
    """Refuse to close a month while orders wait, unless `anyway`. Return warnings for the DM.

    `alone` says that the advance is the first order of its command.
    """
    if not anyway:
        _require_no_orders_waiting(draft, engine)
    point, cautions = draft.point, []
    if alone and point.journal.record(point.standing.last).verb in (Init.verb, Open.verb):
        cautions.append(Suggestion(f"Month {point.world.month} had no orders at all.", spell(UNDO)))
    if alone and (count := len(draft.inbox.having("waiting"))):
        still = plural(count, "request still waits", "requests still wait")
        cautions.append(Suggestion(f"{still} in the inbox."))
    return cautions


def _require_no_orders_waiting(draft: InboxDraft, engine: Engine) -> None:
    view, waiting = engine.view, draft.inbox.having("waiting")
    clashing = clashes(waiting, view)
    due = [
        tracked.sent
        for tracked in waiting
        if tracked.sent.number in clashing
        or (tracked.sent.choices and (not tracked.sent.when_able or _would_work(tracked, engine)))
    ]
    if not due:
        return
    lines = [f"    {s.number}, from {view.name(s.nation)}: {excerpt(s.text)}" for s in due[:_NAMED]]
    if len(due) > _NAMED:
        lines.append(f"    and {len(due) - _NAMED:,} more")
    wait = plural(len(due), "order waits", "orders wait")
    lines.insert(0, f"Month {view.month} cannot close while {wait} in the inbox:")
    way = "\nAccept or decline each, or add ", Option("anyway"), " to leave them for next month."
    raise Refused(
        "\n".join(lines),
        way,
        facts={"requests": [sent.number for sent in due]},
        suggestion=Call("inbox"),
    )


def _would_work(tracked: TrackedRequest, engine: Engine) -> bool:
    for choice in tracked.sent.choices:
        try:
            with engine.trial():
                engine.play(still_allowed(tracked, choice, engine.view), why=choice.why)
        except Refused:
            continue
        return True
    return False


def expire_offers(draft: InboxDraft, month: int, position: int) -> None:
    """Decline the offers that nobody answered. Undoing the close at `position` reopens them."""
    reason = f"It had no answer by the close of month {month}."
    for tracked in draft.inbox.having("offered"):
        draft.emit(
            RequestSettled(tracked.sent.number, "declined", month, reason, position=position)
        )
