"""The sentences of orders that are stored: in an entry, or in a request."""

from functools import partial
from typing import Any

from ...core.contract.view import View
from ...core.language.sentences import order_sentence
from ...core.parts.common_orders import Rename
from ...ledger.journal.records import DOCKET, Record


def entry_sentence(record: Record, view: View[Any], sender: str = "") -> str:
    """An entry's order in plain English. `sender` is the nation that sent it, if that is known."""
    if record.part == DOCKET:
        return ""
    order = view.game.order(record.part, record.verb, record.order)
    then = partial(view.name.before, record.number) if isinstance(order, Rename) else None
    return order_sentence(order, view, sender, then)
