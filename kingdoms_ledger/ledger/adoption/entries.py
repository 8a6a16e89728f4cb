"""Adding an adoption's orders to its transaction."""

from msgspec.structs import replace

from ...core.basics.errors import Suggestion
from ...core.contract.orders import Order
from ..recording.transaction import Stamp, Transaction
from .columns import Layout
from .rows import Faults

_REASON = "from the DM's own records"


class Entries:
    def __init__(self, transaction: Transaction, stamp: Stamp) -> None:
        self.transaction, self.view = transaction, transaction.view
        self.layout, self.faults = Layout(self.view), Faults()
        self._stamp = stamp

    def give(self, order: Order) -> None:
        """If it is refused, the transaction is as it was."""
        transaction, stamp = self.transaction, self._stamp
        if order.needs_reason and not stamp.why:
            stamp = replace(stamp, why=_REASON)
        number = transaction.command + len(transaction.entries)
        played = transaction.engine.play(order, number, why=stamp.why, secret=order.is_secret())
        transaction.add(transaction.record_of(played, number, stamp), played.rows)
        if played.dice:
            self.warn(f"This game's {order.verb} rolls dice. They stand where no cell overrules.")

    def warn(self, text: str) -> None:
        """Of the latest entry."""
        number = self.transaction.entries[-1].record.number
        self.transaction.cautions.append((number, Suggestion(text)))
