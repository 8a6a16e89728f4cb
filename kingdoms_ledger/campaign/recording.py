"""Recording orders, and the transaction that every command goes through.

Each call is one transaction. With `dry_run` it takes the real path, without the commit.

`by` defaults to KINGDOMS_USER, else the login name. `ask` is asked for each die that
`dice` does not give. `known_to` makes an order secret from all but those nations.
"""

import os
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from ..core.given_faces import Ask
from ..ledger.files import explained
from ..ledger.recording import orders_file
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm import outcomes
from ..reports.dm.outcomes import Recorded
from .arguments import Answers, Dice, Given, Nations, author, faces_of, names_of, stamp
from .holder import HasLedger, transact


def record(
    self: HasLedger,
    order: Given,
    *,
    why: str = "",
    by: str = "",
    dice: Dice = (),
    secret: bool = False,
    known_to: Nations = (),
    dry_run: bool = False,
    ask: Ask | None = None,
) -> Recorded:
    """Record one order, or an `advance`."""
    faces, answers, readers = faces_of(dice), Answers(ask), names_of(known_to)

    def decide(point: PointInTime) -> tuple[Transaction, Recorded]:
        transaction = Transaction(point)
        parsed = orders_file.read_order(order, transaction)
        parsed = replace(parsed, dice=[*parsed.dice, *faces], known_to=[*parsed.known_to, *readers])
        transaction.give(parsed.with_defaults(why, secret), author(by), answers.afresh())
        return transaction, outcomes.recorded(transaction)

    return transact(self, decide, dry_run)


def run(
    self: HasLedger,
    orders: os.PathLike[str] | IO[bytes] | str,
    *,
    why: str = "",
    by: str = "",
    secret: bool = False,
    known_to: Nations = (),
    dry_run: bool = False,
    ask: Ask | None = None,
) -> Recorded:
    """Record many orders, all or none: from a Path, a binary file, or the text itself."""
    if isinstance(orders, os.PathLike):
        with explained(Path(orders), "read"), Path(orders).open("rb") as file:
            text = orders_file.read_orders(file, os.fspath(orders))
    else:
        text = orders if isinstance(orders, str) else orders_file.read_orders(orders, "The input")
    answers, readers = Answers(ask), names_of(known_to)

    def decide(point: PointInTime) -> tuple[Transaction, Recorded]:
        transaction = Transaction(point, known_to=readers)
        orders_file.run(transaction, text, stamp(by, why, secret and not readers), answers.afresh())
        return transaction, outcomes.recorded(transaction)

    return transact(self, decide, dry_run)
