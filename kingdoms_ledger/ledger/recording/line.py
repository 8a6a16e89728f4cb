"""One line of the DM's: the order that it means, or the first legal one of those that it offers."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ...core.basics.errors import Suggestion
from ...core.contract.orders import Order
from ...core.dice import notation
from ...core.language.alternatives import alternatives, first_legal
from ...core.language.syntax import ParsedOrder
from ...core.parts.common_orders import Roll
from .transaction import Transaction

T = TypeVar("T")
Given = Order | str | Sequence[str]
"""A typed order, a line as in an orders file, or that line's words."""


def give_line(transaction: Transaction, line: Given, give: Callable[[ParsedOrder], T]) -> T:
    """`give` adds one order to the transaction, or refuses and leaves it as it was."""
    verbs, added = transaction.game.verbs(transaction.world.addons), len(transaction.entries)
    offered = alternatives(line, verbs, transaction.view)
    result, warnings = first_legal(offered, give)
    chosen = offered[len(warnings)]
    if chosen.command is Roll:
        warnings += notation.doubts(chosen.typed["expression"][0])
    entry = transaction.entries[added].record.number
    transaction.cautions += ((entry, Suggestion(text)) for text in warnings)
    return result
