"""Checking a waiting request against the whole game. The messages are for the DM only."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.text import listing
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.engine.engine import Engine
from ...core.language.rights import why_not_the_order
from ..journal.requests import RequestedOrder
from .inbox import InboxDraft, TrackedRequest
from .lookup import is_namesakes
from .rehearsal import order_of


def allowed_orders(
    draft: InboxDraft, tracked: TrackedRequest, choice: RequestedOrder, view: View[Any]
) -> Iterator[tuple[RequestedOrder, Order]]:
    """Yield each order of a choice, after checking again that its sender may give it.

    Places can change hands while a request waits, so an order may now bind a nation that never
    agreed to it. Play each order before asking for the next, which is checked on its result.
    """
    nation = tracked.sent.nation
    for part in choice.parts:
        order = order_of(part, view)
        for each in (nation, *part.known_to):
            view.require(each)
        for each in (nation, *part.binds):
            if is_namesakes(draft.point, each, tracked.sent.number):
                raise Refused(f"It concerns an earlier {view.name(each)}, which was undone.")
        if refusal := why_not_the_order(order, part.known_to, view, nation):
            raise refusal
        bound = order.permission.consenting(order, view, nation) if order.permission else []
        if unasked := [each for each in bound if each not in part.binds]:
            raise Refused(
                f"It would now bind {listing(map(view.name, unasked))}, without consent.",
                kind="not-yours",
            )
        yield part, order


def first_that_works(
    draft: InboxDraft, tracked: TrackedRequest, engine: Engine
) -> RequestedOrder | None:
    """Play the first of a request's agreed choices that works, and return it. Use it in a trial."""
    choices = tracked.live_choices.values()
    return next((choice for choice in choices if works(draft, tracked, choice, engine)), None)


def works(
    draft: InboxDraft, tracked: TrackedRequest, choice: RequestedOrder, engine: Engine
) -> bool:
    """Play one choice if it is agreed and the rules allow it all. Use it in a trial."""
    if not tracked.unanswered(choice):
        with suppress(Refused), engine.all_or_none():
            for part, order in allowed_orders(draft, tracked, choice, engine.view):
                engine.play(order, why=part.why)
            return True
    return False
