"""Corrections, disputes, and who may see an entry."""

from collections.abc import Callable

from msgspec.structs import replace

from ..core.basics.errors import Malformed, Suggestion
from ..core.contract.values import NATION
from ..core.dice.given_faces import Ask
from ..ledger.corrections import disputes, visibility
from ..ledger.corrections import insert as inserting
from ..ledger.corrections import overturn as overturning
from ..ledger.corrections import undo as rewinding
from ..ledger.corrections.correction import Replayed, Terms
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm import outcomes
from ..reports.dm.consequences import Consequences, consequences, require_consent
from ..reports.dm.outcomes import DisputeRecorded, Rewound
from ..reports.dm.recorded import Recorded
from .arguments import Answers, Dice, Given, Nations, Orders, faces_of, names_of, stamp, text_of
from .holder import HasLedger, transact


def undo(
    self: HasLedger,
    entry: int | None = None,
    *,
    to: int | None = None,
    why: str = "",
    by: str = "",
    dry_run: bool = False,
) -> Rewound:
    """Take back the last standing command, if `entry` is part of it; or all since `to`."""

    def decide(point: PointInTime) -> tuple[Transaction, Rewound]:
        transaction = Transaction(point)
        return transaction, outcomes.rewound(
            transaction, rewinding.undo(transaction, stamp(by, why), entry, to)
        )

    return transact(self, decide, dry_run)


def redo(self: HasLedger, *, why: str = "", by: str = "", dry_run: bool = False) -> Rewound:
    """Restore what the last undo took back."""

    def decide(point: PointInTime) -> tuple[Transaction, Rewound]:
        transaction = Transaction(point)
        return transaction, outcomes.rewound(
            transaction, rewinding.redo(transaction, stamp(by, why))
        )

    return transact(self, decide, dry_run)


def overturn(
    self: HasLedger,
    entry: int,
    order: Given | None = None,
    *,
    why: str,
    dice: Dice = (),
    dispute: int | None = None,
    force: bool = False,
    new_rules: bool = False,
    by: str = "",
    secret: bool = False,
    known_to: Nations = (),
    dry_run: bool = False,
    ask: Ask | None = None,
) -> Consequences:
    """Void an entry, or replace its order or some of its dice, and replay what followed."""
    terms = Terms(
        stamp(by, why, secret), faces_of(dice), dispute, new_rules, ask, names_of(known_to)
    )
    return _correct(
        self, lambda m, t: overturning.overturn(m, entry, order, t), terms, force, dry_run
    )


def insert(
    self: HasLedger,
    order: Given | None = None,
    *,
    why: str,
    file: Orders | None = None,
    month: int | None = None,
    before: int | None = None,
    dice: Dice = (),
    dispute: int | None = None,
    force: bool = False,
    new_rules: bool = False,
    by: str = "",
    secret: bool = False,
    known_to: Nations = (),
    dry_run: bool = False,
    ask: Ask | None = None,
) -> Consequences:
    """Place a missed order last in a month, or before an entry, and replay what followed.

    `file` gives many orders in place of `order`, as `run` takes them: all or none.
    """
    if order is not None and file is not None:
        raise Malformed("Give insert an order or --file, not both.")
    asked = order if file is None else inserting.Day(text_of(file))
    if asked is None:
        raise Malformed("insert needs an order, or a file of them after --file.")
    terms = Terms(
        stamp(by, why, secret), faces_of(dice), dispute, new_rules, ask, names_of(known_to)
    )
    return _correct(
        self, lambda m, t: inserting.insert(m, asked, month, before, t), terms, force, dry_run
    )


def hide(
    self: HasLedger, entry: int, *, why: str = "", by: str = "", dry_run: bool = False
) -> Recorded:
    """Keep an entry from players, in every revision and at every `as_of`."""
    return _docket(self, lambda d: visibility.hide(d, stamp(by, why), entry), dry_run)


def reveal(
    self: HasLedger,
    entry: int,
    *,
    to: Nations = (),
    why: str = "",
    by: str = "",
    dry_run: bool = False,
) -> Recorded:
    """Let players see a secret or hidden entry as it is now worded; with `to`, only those."""
    nations = names_of(to)
    return _docket(self, lambda d: visibility.reveal(d, stamp(by, why), entry, nations), dry_run)


def open_dispute(
    self: HasLedger, entry: int, nation: str, claim: str, *, by: str = "", dry_run: bool = False
) -> DisputeRecorded:
    """Record that a nation contests an entry."""

    def decide(point: PointInTime) -> tuple[Transaction, DisputeRecorded]:
        transaction = Transaction(point)
        whose = NATION.read(nation, transaction.view)
        number = disputes.open_dispute(transaction, stamp(by, ""), entry, whose, claim).dispute
        advice = Suggestion("The evidence", f"dispute show {number}")
        return transaction, DisputeRecorded(
            entries=outcomes.recorded(transaction).entries,
            dispute=number,
            advice=[advice.worded()],
            suggestions=[advice],
        )

    return transact(self, decide, dry_run)


def dismiss_dispute(
    self: HasLedger, dispute: int, *, why: str, by: str = "", dry_run: bool = False
) -> Recorded:
    """The ruling stands. To grant a dispute, give it to `overturn` or `insert`."""
    return _docket(
        self, lambda transaction: disputes.dismiss(transaction, stamp(by, why), dispute), dry_run
    )


def _docket(self: HasLedger, event: Callable[[Transaction], None], dry_run: bool) -> Recorded:
    def decide(point: PointInTime) -> tuple[Transaction, Recorded]:
        event(transaction := Transaction(point))
        return transaction, outcomes.recorded(transaction)

    return transact(self, decide, dry_run)


def _correct(
    self: HasLedger,
    correct: Callable[[PointInTime, Terms], Replayed],
    terms: Terms,
    force: bool,
    dry_run: bool,
) -> Consequences:
    answers = Answers(terms.ask)

    def decide(point: PointInTime) -> tuple[Transaction, Consequences]:
        replayed = correct(point, replace(terms, ask=answers.afresh()))
        outcome = consequences(replayed)
        if not dry_run:
            require_consent(replayed, outcome, force)
        return replayed.transaction, outcome

    return transact(self, decide, dry_run)
