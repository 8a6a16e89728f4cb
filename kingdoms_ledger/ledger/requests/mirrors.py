"""An exchange as its other side would have sent it.

An exchange is an order that needs one partner's consent and has the fields `give` and `get`, as
trades and treaties do in every game. Other pairs, such as `give_property`, swap likewise.
"""

from typing import Any

from msgspec.structs import asdict, replace

from ...core.contract.orders import Order
from ...core.contract.view import View


def from_other_side(order: Order) -> Order | None:
    """The same exchange with its two sides swapped, or None if the order is no exchange."""
    permission, fields = order.permission, asdict(order)
    if not (permission and len(permission.consent) == 1 and {"give", "get"} <= fields.keys()):
        return None
    pairs = [(name, "get" + name[len("give") :]) for name in fields if name.startswith("give")]
    swapped: dict[str, object] = {}
    for one, other in [(permission.actor, permission.consent[0]), *pairs]:
        if other in fields:
            swapped |= {one: fields[other], other: fields[one]}
    return replace(order, **swapped)


def mirror_each_other(one: Order, other: Order, view: View[Any]) -> bool:
    """Whether two orders are one exchange, sent once by each side."""
    turned = from_other_side(one) if type(one) is type(other) else None
    return turned is not None and _terms(turned, view) == _terms(other, view)


def _terms(order: Order, view: View[Any]) -> dict[str, object]:
    """An exchange's fields. Each side may name either nation by any of its places."""
    assert order.permission
    terms = asdict(order)
    for side in (order.permission.actor, *order.permission.consent):
        if terms[side] in view.world.things:
            terms[side] = view.holder(terms[side])
    if terms["give"] or terms["get"]:
        # Two players seldom describe one deal in the same words.
        terms.pop("terms", None)
    return terms
