"""Telling a nation about a line of its orders that a partial run left out.

The line is kept as a refused request, which shows in that nation's report. Nobody is told if the
line might have been secret, or if it is unclear whose it was.
"""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Raw

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.contract.declarations import Command
from ...core.contract.fields import fields_of, references
from ...core.contract.game import encode
from ...core.contract.orders import Order
from ...core.contract.values import Ref
from ...core.contract.view import View
from ...core.language.alternatives import alternatives
from ...core.language.loose_lines import outline
from ...core.language.syntax import ParsedOrder, order_text
from ..journal.requests import RequestedOrder
from .settling import keep_refusal
from .transaction import Transaction

_SECRECY = re.compile(r"secret|known.?to|\s[-—–][^\W\d]", re.I)
"""Signs that a line was meant to be secret. A misspelt option counts, to be safe."""


def tell_its_nation(transaction: Transaction, line: str, refusal: Refused, secret: bool) -> str:
    """Keep the refusal for the line's nation, and return that nation's id, or "" for none.

    `secret` says that the DM made the whole file secret.
    """
    if secret or len(line) > limits.REQUEST:
        return ""
    view = transaction.view
    try:
        offered = alternatives(line, view.game.verbs(view.world.addons), view)
        orders = list(map(transaction.read, offered))
    except Refused:
        return _tell_of_unread(transaction, line, refusal)
    nation, *others = {_actor(order, view) for order in orders}
    if not nation or others or any(order.is_secret() for order in orders):
        return ""
    if not all(_may_read(transaction, nation, parsed) for parsed in offered):
        return ""
    name = transaction.view_for(nation).name
    text = " else ".join(order_text(order, name) for order in orders)
    choices = [
        RequestedOrder(
            view.game.part_of(type(order)) or "", order.verb, Raw(encode(order)), parsed.why
        )
        for order, parsed in zip(orders, offered, strict=True)
    ]
    keep_refusal(transaction, nation, text, choices, refusal)
    return nation


def _actor(order: Order, view: View[Any]) -> str:
    if not order.by_player:
        return ""
    if order.permission:
        return next(iter(order.permission.actors(order, view)), "")
    return next((view.holder(t) for t in references(order) if t in view.world.things), "")


def _may_read(transaction: Transaction, nation: str, parsed: ParsedOrder | None = None) -> bool:
    """Whether the nation could have read the entry, had the line been recorded."""
    if parsed and (parsed.secret or parsed.known_to):
        readers = parsed.known_to
    elif not (readers := transaction.known_to):
        return True
    return any(nation in transaction.view.name.find(name) for name in readers)


def _tell_of_unread(transaction: Transaction, line: str, refusal: Refused) -> str:
    """As `tell_its_nation`, for a line that could not be parsed. Its first words say whose."""
    view = transaction.view
    verbs = view.game.verbs(view.world.addons)
    if _SECRECY.search(line) or not (found := outline(line, verbs)):
        return ""
    command, (first, *_) = found
    nation = _named_first(first.words, view) if _starts_with_its_actor(command) else ""
    if not (nation and _may_read(transaction, nation)):
        return ""
    try:
        # The DM's refusal may suggest a secret name, so parse again with the player's names.
        alternatives(line, verbs, transaction.view_for(nation))
    except Refused as theirs:
        keep_refusal(transaction, nation, line, (), refusal, str(theirs))
    else:
        keep_refusal(transaction, nation, line, (), refusal)
    return nation


def _starts_with_its_actor(command: type[Command]) -> bool:
    """Whether a verb's first argument names who acts, and the verb is never secret by itself."""
    if not (issubclass(command, Order) and command.by_player):
        return False
    first = next((field for field in fields_of(command) if not field.flag), None)
    if first is None or command.is_secret is not Order.is_secret:
        return False
    permission = command.permission
    return first.name == permission.actor if permission else isinstance(first.spec.value, Ref)


def _named_first(words: Sequence[str], view: View[Any]) -> str:
    """The nation that the first words name, or whose place they name. It is "" if in doubt."""
    names = (" ".join(words[:count]) for count in range(1, min(len(words), 10) + 1))
    things = (thing for name in names for thing in view.name.find(name))
    holders = {view.holder(thing) for thing in things if thing in view.world.things}
    return holders.pop() if len(holders) == 1 else ""
