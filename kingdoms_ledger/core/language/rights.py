"""Whether an order is a player's to give, by the Permission that it declares."""

from collections.abc import Collection
from typing import Any

from ..contract.command import Command
from ..contract.fields import bind, fields_of
from ..contract.orders import Order
from ..contract.values import NATION
from ..contract.view import View
from .syntax import ParsedOrder, common_flag


def why_not(parsed: ParsedOrder, view: View[Any], nation: str) -> str:
    """Why the line is not for that nation's player to give, in words for them; else ""."""
    command = parsed.command
    if fault := why_not_the_verb(command):
        return fault
    for option, given in (("dice", parsed.dice), ("by", parsed.by), ("secret", parsed.secret)):
        if given:
            return _dm_only(common_flag(command, option))
    known_to = [NATION.read(name, view) for name in parsed.known_to]
    return why_not_the_order(bind(command, parsed.typed, view), known_to, view, nation)


def why_not_the_verb(command: type[Command]) -> str:
    if not issubclass(command, Order):
        return f"{command.verb} only answers a question; it is not an order."
    return "" if command.permission else f"Only the DM may give {command.verb}."


def why_not_the_order(
    order: Command, known_to: Collection[str], view: View[Any], nation: str
) -> str:
    """The same for an order that is already bound. `known_to` holds ids."""
    if not (isinstance(order, Order) and order.permission):
        return why_not_the_verb(type(order))
    permission = order.permission
    for field in fields_of(type(order)):
        if field.name in permission.dm_only and getattr(order, field.name) != field.default:
            return _dm_only(field.flag or field.spec.metavar)
    name = view.name(nation)
    if nation not in permission.actors(order, view):
        return f"{name} may give {order.verb} only for itself and for what it holds."
    if known_to and not {nation, *permission.consenting(order, view, nation)} <= set(known_to):
        flag = common_flag(type(order), "known-to")
        return f"{flag} must name {name}, and every nation that has to agree."
    return ""


def _dm_only(option: str) -> str:
    return f"Only the DM may give {option}. Send the order without it."
