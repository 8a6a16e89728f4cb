"""Orders that a player may send, but that only the DM can finish, as by naming a keep's cost."""

from ...core.basics.errors import Refused
from ...core.contract.orders import Order


def awaits_dm(order: Order, refusal: Refused) -> bool:
    """Whether an order was refused only for want of a field that is the DM's to give."""
    withheld = order.permission.dm_only if order.permission else ()
    return refusal.kind == "incomplete" and refusal.facts.get("field") in withheld
