"""Whether a waiting request can be recorded now. All that is said here is for the DM."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.text import listing
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.language.rights import why_not_the_order
from ..journal.requests import Choice
from .inbox import Kept
from .rehearsal import order_of


def still_allowed(kept: Kept, choice: Choice, view: View[Any]) -> Order:
    """The order, if it is still the sender's to give, and binds only those who agreed."""
    order, nation = order_of(choice, view), kept.sent.nation
    for each in (nation, *choice.known_to):
        view.require(each)
    if fault := why_not_the_order(order, choice.known_to, view, nation):
        raise Refused(fault)
    bound = order.permission.consenting(order, view, nation) if order.permission else []
    if unasked := [each for each in bound if each not in choice.binds]:
        raise Refused(f"It would now bind {listing(map(view.name, unasked))}, without consent.")
    return order


def clashes(waiting: Sequence[Kept], view: View[Any]) -> dict[int, list[int]]:
    """For each request, other nations' to take the same settlement, or one of its sender's."""
    claims = []
    for kept in waiting:
        for order in (order_of(choice, view) for choice in kept.sent.choices):
            if order.permission and (place := order.permission.taken(order)) in view.world.things:
                claims.append((kept.sent, place))
    found: dict[int, list[int]] = {}
    for (one, place), (other, rival) in combinations(claims, 2):
        mutual = (view.holder(place), view.holder(rival)) == (other.nation, one.nation)
        if one.nation != other.nation and (place == rival or mutual):
            found.setdefault(one.number, []).append(other.number)
            found.setdefault(other.number, []).append(one.number)
    return {number: sorted(set(rivals)) for number, rivals in found.items()}
