"""Recording orders, and the transaction that every command goes through."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, TypeVar

from msgspec.structs import replace

from ..core.dice import Ask
from ..core.errors import LedgerError
from ..ledger import store
from ..ledger.files import explained
from ..ledger.journal.storage import missing
from ..ledger.recording import orders_file
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm import outcomes
from ..reports.dm.outcomes import Recorded
from .arguments import Answers, Dice, Given, author, faces_of, stamp
from .reading import Reading

R = TypeVar("R", bound=Recorded)


class Recording(Reading):
    """Each call is one transaction. With `dry_run` it takes the real path, without the commit.

    `by` defaults to KINGDOMS_USER, else the login name. `ask` is asked for each die that
    `dice` does not give.
    """

    def record(
        self,
        order: Given,
        *,
        why: str = "",
        by: str = "",
        dice: Dice = (),
        secret: bool = False,
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Recorded:
        """Record one order, or an `advance`."""
        faces, answers = faces_of(dice), Answers(ask)

        def decide(point: PointInTime) -> tuple[Transaction, Recorded]:
            transaction = Transaction(point)
            parsed = orders_file.read_order(order, transaction)
            parsed = replace(parsed, dice=[*parsed.dice, *faces])
            transaction.give(parsed.with_defaults(why, secret), author(by), answers.afresh())
            return transaction, outcomes.recorded(transaction)

        return self._transact(decide, dry_run)

    def run(
        self,
        orders: os.PathLike[str] | IO[bytes] | str,
        *,
        why: str = "",
        by: str = "",
        secret: bool = False,
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Recorded:
        """Record many orders, all or none: from a Path, a binary file, or the text itself."""
        if isinstance(orders, os.PathLike):
            with explained(Path(orders), "read"), Path(orders).open("rb") as file:
                text = orders_file.read_orders(file, os.fspath(orders))
        else:
            text = (
                orders if isinstance(orders, str) else orders_file.read_orders(orders, "The input")
            )
        answers = Answers(ask)

        def decide(point: PointInTime) -> tuple[Transaction, Recorded]:
            transaction = Transaction(point)
            orders_file.run(transaction, text, stamp(by, why, secret), answers.afresh())
            return transaction, outcomes.recorded(transaction)

        return self._transact(decide, dry_run)

    def _transact(self, decide: Callable[[PointInTime], tuple[Transaction, R]], dry_run: bool) -> R:
        """Of two racing writers, the loser reloads and is judged again."""
        deadline = None
        while deadline is None or time.monotonic() < deadline:
            transaction, outcome = decide(self._point())
            outcome.dry_run = dry_run
            try:
                if transaction.entries and not dry_run:
                    transaction.commit()
            except store.Overtaken:
                if self._journal.head()[0] == transaction.point.head:
                    raise missing(self._journal.store, "the end of its journal") from None
                deadline = deadline or time.monotonic() + store.LOCK_SECONDS
            else:
                return outcome
        raise LedgerError(
            f"Others kept writing to {self._journal.store.path} for {store.LOCK_SECONDS} seconds, "
            "so nothing was recorded. Try again when they have finished."
        )
