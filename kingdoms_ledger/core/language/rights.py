"""Whether a player may give an order, judged by the `Permission` that the order declares.

Each `why_not` function returns the refusal to show the player, or None if they may give it.
"""

from collections.abc import Collection
from typing import Any

from ..basics.errors import Refused
from ..basics.messages import ForCommandLine, Message, Option, Placeholder
from ..contract.declarations import Command
from ..contract.fields import bind, fields_of, references
from ..contract.orders import Order
from ..contract.values import NATION
from ..contract.view import UNKNOWN_HOLDER, View
from .syntax import ParsedOrder, common_option


def why_not(parsed: ParsedOrder, view: View[Any], nation: str) -> Refused | None:
    """Judge a whole line from that nation's player, with the options that every order takes."""
    command = parsed.command
    if refusal := why_not_the_verb(command):
        return refusal
    for name, given in (("dice", parsed.dice), ("by", parsed.by), ("secret", parsed.secret)):
        if given:
            return _dm_only(command, name, Option(common_option(command, name)))
    order = bind(command, parsed.typed, view)
    known_to = [NATION.read(name, view) for name in parsed.known_to]
    return why_not_the_order(order, known_to, view, nation)


def why_not_the_verb(command: type[Command]) -> Refused | None:
    """Judge whether any player may use this verb at all."""
    if not issubclass(command, Order):
        return _not_yours(command, f"{command.verb} only answers a question; it is not an order.")
    if not command.permission:
        return _not_yours(command, "Only the DM may give ", _named(command), ".")
    return None


def why_not_the_order(
    order: Command, known_to: Collection[str], view: View[Any], nation: str
) -> Refused | None:
    """Judge an order whose words have been read. `known_to` holds the ids that share its secret."""
    command = type(order)
    if not (isinstance(order, Order) and order.permission):
        return why_not_the_verb(command)
    if refusal := _nobody_to_ask(order, view, nation):
        return refusal
    permission = order.permission
    for field in fields_of(command):
        if field.name in permission.dm_only and getattr(order, field.name) != field.default:
            placeholder = Placeholder(field.spec.metavar, field.name)
            return _dm_only(
                command, field.name, Option(field.option) if field.option else placeholder
            )
    name = view.name(nation)
    if nation not in permission.actors(order, view):
        message = f"{name} may give ", _named(command), " only for itself and for what it holds."
        return _not_yours(command, message, field=permission.actor)
    if known_to and not {nation, *permission.consenting(order, view, nation)} <= set(known_to):
        option = Option(common_option(command, "known-to"))
        rest = f" must name {name}, and every nation that has to agree."
        return _not_yours(command, option, rest, field="known-to")
    return None


def _nobody_to_ask(order: Order, view: View[Any], nation: str) -> Refused | None:
    """Refuse an offer to a place that the player lost in secret, as it would name the new owner."""
    permission = order.permission
    if not (permission and UNKNOWN_HOLDER in permission.consenting(order, view, nation)):
        return None
    lost = next(thing for thing in references(order) if view.holder(thing) == UNKNOWN_HOLDER)
    words = f"{view.name(nation)} does not know who holds {view.name(lost)} now. Ask the DM."
    return _not_yours(type(order), words)


def _named(command: type[Command]) -> Message:
    return ForCommandLine(command.verb, "that order")


def _dm_only(command: type[Command], field: str, called: Message) -> Refused:
    return _not_yours(
        command, "Only the DM may give ", called, ". Send the order without it.", field=field
    )


def _not_yours(command: type[Command], *message: Message, **facts: str) -> Refused:
    return Refused(*message, kind="not-yours", facts={"verb": command.verb, **facts})


def awaits_dm(order: Order, refusal: Refused) -> bool:
    """Whether an order lacks only a field that the DM must give, such as a keep's cost."""
    withheld = order.permission.dm_only if order.permission else ()
    return refusal.kind == "incomplete" and refusal.facts.get("field") in withheld
