"""A ledger that stays open. Every reading and every command goes through it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ..core.errors import LedgerError
from . import store
from .journal.storage import Journal, missing
from .recording.transaction import Transaction
from .replay.point_in_time import PointInTime

T = TypeVar("T")


class OpenLedger:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal

    def close(self) -> None:
        self.journal.store.close()

    @contextmanager
    def read(self, as_of: int | None = None) -> Iterator[PointInTime]:
        """The ledger as it stands, or just after the command that first recorded an entry."""
        yield PointInTime(self.journal).as_of(as_of)

    def write(self, decide: Callable[[PointInTime], tuple[Transaction, T]], dry_run: bool) -> T:
        """Of two racing writers, the loser reloads and is judged again."""
        deadline = None
        while deadline is None or time.monotonic() < deadline:
            transaction, outcome = decide(PointInTime(self.journal))
            try:
                if transaction.entries and not dry_run:
                    transaction.commit()
            except store.Overtaken:
                if self.journal.head()[0] == transaction.point.head:
                    raise missing(self.journal.store, "the end of its journal") from None
                deadline = deadline or time.monotonic() + store.LOCK_SECONDS
            else:
                return outcome
        raise LedgerError(
            f"Others kept writing to {self.journal.store.path} for {store.LOCK_SECONDS} seconds, "
            "so nothing was recorded. Try again when they have finished."
        )
