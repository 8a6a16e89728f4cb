"""Giving one of the DM's lines, which may offer several orders as `ORDER else ORDER`."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ...core.basics.errors import Suggestion
from ...core.contract.orders import Order
from ...core.dice import notation
from ...core.language.alternatives import alternatives, first_legal
from ...core.language.syntax import ParsedOrder
from ...core.parts.common_orders import Roll
from .table_orders import completed
from .transaction import Transaction

T = TypeVar("T")
Given = Order | str | Sequence[str]
"""An order as an object, as a line of an orders file, or as that line's words."""


def give_line(transaction: Transaction, line: Given, give: Callable[[ParsedOrder], T]) -> T:
    """Call `give` with each of the line's orders until one is allowed, and return its result.

    `give` must add the order to the transaction, or refuse and leave the transaction unchanged.
    """
    verbs, added = transaction.game.verbs(transaction.world.addons), len(transaction.entries)
    offered = alternatives(line, verbs, transaction.view)

    def attempt(parsed: ParsedOrder) -> tuple[T, list[str]]:
        parsed, doubts = completed(parsed, transaction.view)
        return give(parsed), doubts

    (result, doubts), warnings = first_legal(offered, attempt)
    chosen = offered[len(warnings)]
    warnings += doubts
    if chosen.command is Roll:
        warnings += notation.doubts(chosen.typed["expression"][0])
    entry = transaction.entries[added].record.number
    transaction.cautions += ((entry, Suggestion(text)) for text in warnings)
    return result
