"""Recording orders, and the transaction that every command goes through.

Each call is one transaction. With `dry_run` it takes the real path, without the commit.

`by` defaults to KINGDOMS_USER, else the login name. `ask` is asked for each die that
`dice` does not give. `known_to` makes an order secret from all but those nations.
"""

from msgspec.structs import asdict, replace

from ..core.dice.given_faces import Ask
from ..core.language.syntax import ParsedOrder
from ..ledger.recording import orders_file
from ..ledger.recording.foresight import warn_of_unused_faces
from ..ledger.recording.line import give_line
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm import outcomes
from ..reports.dm.outcomes import Ran
from ..reports.dm.recorded import Recorded
from .arguments import (
    Answers,
    Dice,
    Given,
    Nations,
    Orders,
    author,
    faces_of,
    names_of,
    stamp,
    text_of,
)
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

        def give(parsed: ParsedOrder) -> None:
            all_dice, all_readers = [*parsed.dice, *faces], [*parsed.known_to, *readers]
            parsed = replace(parsed, dice=all_dice, known_to=all_readers)
            transaction.give(parsed.with_defaults(why, secret), author(by), answers.afresh())

        give_line(transaction, order, give)
        warn_of_unused_faces(transaction)
        return transaction, outcomes.recorded(transaction)

    return transact(self, decide, dry_run)


def run(
    self: HasLedger,
    orders: Orders,
    *,
    why: str = "",
    by: str = "",
    secret: bool = False,
    known_to: Nations = (),
    dry_run: bool = False,
    ask: Ask | None = None,
    partial: bool = False,
) -> Ran:
    """Record many orders, all or none: from a Path, a binary file, or the text itself.

    With `partial`, the lines that work are recorded, and `refused` lists the others.
    """
    text, answers, readers = text_of(orders), Answers(ask), names_of(known_to)

    def decide(point: PointInTime) -> tuple[Transaction, Ran]:
        transaction = Transaction(point, known_to=readers)
        signed = stamp(by, why, secret and not readers)
        refused = orders_file.run(transaction, text, signed, answers.afresh(), partial)
        warn_of_unused_faces(transaction)
        return transaction, Ran(**asdict(outcomes.recorded(transaction)), refused=refused)

    return transact(self, decide, dry_run)
