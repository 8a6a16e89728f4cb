"""Corrections, disputes, and who may see an entry."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ..core.dice import Ask
from ..ledger.corrections import disputes, undo
from ..ledger.corrections import overturn as corrections
from ..ledger.corrections.overturn import Replayed, Terms
from ..ledger.recording import orders_file
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm import outcomes
from ..reports.dm.consequences import Consequences, consequences, require_consent
from ..reports.dm.outcomes import DisputeRecorded, Recorded, Rewound
from .arguments import Answers, Dice, Given, faces_of, stamp
from .recording import Recording


class Correcting(Recording):
    def undo(
        self,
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
                transaction, undo.undo(transaction, stamp(by, why), entry, to)
            )

        return self._transact(decide, dry_run)

    def redo(self, *, why: str = "", by: str = "", dry_run: bool = False) -> Rewound:
        """Restore what the last undo took back."""

        def decide(point: PointInTime) -> tuple[Transaction, Rewound]:
            transaction = Transaction(point)
            return transaction, outcomes.rewound(
                transaction, undo.redo(transaction, stamp(by, why))
            )

        return self._transact(decide, dry_run)

    def overturn(
        self,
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
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Consequences:
        """Void an entry, or replace its order or some of its dice, and replay what followed."""
        asked = None if order is None else partial(orders_file.read_order, order)
        terms = Terms(stamp(by, why, secret), faces_of(dice), dispute, new_rules, ask)
        return self._correct(
            lambda m, t: corrections.overturn(m, entry, asked, t), terms, force, dry_run
        )

    def insert(
        self,
        order: Given,
        *,
        why: str,
        month: int | None = None,
        before: int | None = None,
        dice: Dice = (),
        dispute: int | None = None,
        force: bool = False,
        new_rules: bool = False,
        by: str = "",
        secret: bool = False,
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Consequences:
        """Place a missed order last in a month, or before an entry, and replay what followed."""
        asked = partial(orders_file.read_order, order)
        terms = Terms(stamp(by, why, secret), faces_of(dice), dispute, new_rules, ask)
        return self._correct(
            lambda m, t: corrections.insert(m, asked, month, before, t), terms, force, dry_run
        )

    def hide(self, entry: int, *, why: str = "", by: str = "", dry_run: bool = False) -> Recorded:
        """Keep an entry from players, in every revision and at every `as_of`."""
        return self._act(lambda d: disputes.set_visibility(d, stamp(by, why), entry, True), dry_run)

    def reveal(self, entry: int, *, why: str = "", by: str = "", dry_run: bool = False) -> Recorded:
        """Let players see a secret or hidden entry."""
        return self._act(
            lambda d: disputes.set_visibility(d, stamp(by, why), entry, False), dry_run
        )

    def open_dispute(
        self, entry: int, nation: str, claim: str, *, by: str = "", dry_run: bool = False
    ) -> DisputeRecorded:
        """Record that a nation contests an entry."""

        def decide(point: PointInTime) -> tuple[Transaction, DisputeRecorded]:
            transaction = Transaction(point)
            number = disputes.open_dispute(transaction, stamp(by, ""), entry, nation, claim)
            advice = [f"The evidence: kingdoms dispute show {number}"]
            return transaction, DisputeRecorded(
                entries=outcomes.recorded(transaction).entries, dispute=number, advice=advice
            )

        return self._transact(decide, dry_run)

    def dismiss_dispute(
        self, dispute: int, *, why: str, by: str = "", dry_run: bool = False
    ) -> Recorded:
        """The ruling stands. To grant a dispute, give it to `overturn` or `insert`."""
        return self._act(
            lambda transaction: disputes.dismiss(transaction, stamp(by, why), dispute), dry_run
        )

    def _act(self, event: Callable[[Transaction], None], dry_run: bool) -> Recorded:
        def decide(point: PointInTime) -> tuple[Transaction, Recorded]:
            event(transaction := Transaction(point))
            return transaction, outcomes.recorded(transaction)

        return self._transact(decide, dry_run)

    def _correct(
        self,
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

        return self._transact(decide, dry_run)
