"""What a seat can send. A request changes nothing until the DM accepts it."""

from collections.abc import Callable
from typing import IO

from ..ledger.recording.orders_file import read_orders
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.requests import sending
from ..ledger.requests.inbox import Kept
from ..ledger.requests.pending import Pending
from ..reports.players.requests import Requests, listed, own_requests
from ..reports.telling.reader import Reader
from .seat_holder import HasSeat, for_player, reader_of, seated


def submit(self: HasSeat, text: str | IO[bytes], *, key: str | None = None) -> Requests:
    """Each line becomes a request. The same text with the same `key` is kept only once."""
    lines = sending.checked_lines(text if isinstance(text, str) else read_orders(text, "The input"))

    def send(pending: Pending, reader: Reader) -> list[Kept]:
        view = reader.view(reader.point.aggregates)
        return sending.submit(pending, view, reader.nation, lines, key)

    return _write(self, send)


def requests(self: HasSeat, *, from_month: int = 0) -> Requests:
    """Its own, and offers made to it. `from_month` leaves out those settled earlier."""
    with seated(self) as reader:
        return own_requests(reader, from_month)


def withdraw(self: HasSeat, number: int) -> Requests:
    """Take back a request that is not yet settled."""
    return _write(self, lambda pending, reader: [sending.withdraw(pending, reader.nation, number)])


def agree(self: HasSeat, number: int) -> Requests:
    """Say yes to another nation's offer, which then waits for the DM."""
    return _write(self, lambda pending, reader: [sending.agree(pending, reader.nation, number)])


def decline(self: HasSeat, number: int) -> Requests:
    """Say no to another nation's offer, even after agreeing, until the DM accepts it."""
    return _write(self, lambda pending, reader: [sending.decline(pending, reader.nation, number)])


def _write(self: HasSeat, act: Callable[[Pending, Reader], list[Kept]]) -> Requests:
    def decide(point: PointInTime) -> tuple[Transaction, Requests]:
        reader, transaction = reader_of(self, point), Transaction(point)
        transaction.requests.by = reader.nation
        return transaction, listed(reader, act(transaction.requests, reader))

    with for_player():
        return self._ledger.write(decide, dry_run=False)
