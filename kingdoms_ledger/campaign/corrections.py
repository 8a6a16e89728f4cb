"""Correcting the ledger, and changing who may see an entry."""

from collections.abc import Callable

from ..core.basics.errors import Malformed
from ..core.basics.messages import Option
from ..ledger.corrections import undo as rewinding
from ..ledger.corrections import visibility
from ..ledger.corrections.correction import CorrectionOptions, Replayed
from ..ledger.corrections.insert import Day, insert
from ..ledger.corrections.overturn import overturn
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.line import Given
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm import outcomes
from ..reports.dm.consequences import Consequences, consequences, require_consent
from ..reports.dm.outcomes import Rewound
from ..reports.dm.recorded import Recorded
from .commands import CommandOptions, Nations, Orders, names_of, text_of


def undo(ledger: OpenLedger, entry: int | None, to: int | None, options: CommandOptions) -> Rewound:
    def act(transaction: Transaction) -> Rewound:
        undone = rewinding.undo(transaction, options.stamp(), entry, to)
        return outcomes.rewound(transaction, undone)

    return options.commit(ledger, act)


def redo(ledger: OpenLedger, options: CommandOptions) -> Rewound:
    def act(transaction: Transaction) -> Rewound:
        return outcomes.rewound(transaction, rewinding.redo(transaction, options.stamp()))

    return options.commit(ledger, act)


def hide(ledger: OpenLedger, entry: int, options: CommandOptions) -> Recorded:
    def act(transaction: Transaction) -> Recorded:
        visibility.hide(transaction, options.stamp(), entry)
        return outcomes.recorded(transaction)

    return options.commit(ledger, act)


def reveal(ledger: OpenLedger, entry: int, to: Nations, options: CommandOptions) -> Recorded:
    nations = names_of(to)

    def act(transaction: Transaction) -> Recorded:
        visibility.reveal(transaction, options.stamp(), entry, nations)
        return outcomes.recorded(transaction)

    return options.commit(ledger, act)


class PastChange:
    """An overturn or an insert. Each changes the past, and then replays every later entry."""

    def __init__(
        self,
        ledger: OpenLedger,
        options: CommandOptions,
        dispute: int | None,
        *,
        force: bool,
        new_rules: bool,
    ) -> None:
        self._ledger, self._options, self._dispute = ledger, options, dispute
        self._force, self._new_rules = force, new_rules

    def overturn(self, entry: int, order: Given | None) -> Consequences:
        return self._commit(lambda point, terms: overturn(point, entry, order, terms))

    def insert(
        self, order: Given | None, file: Orders | None, month: int | None, before: int | None
    ) -> Consequences:
        if order is not None and file is not None:
            raise Malformed("Give insert an order or ", Option("file"), ", not both.")
        missed = order if file is None else Day(text_of(file))
        if missed is None:
            raise Malformed("insert needs an order, or a file of them after ", Option("file"), ".")
        return self._commit(lambda point, terms: insert(point, missed, month, before, terms))

    def _commit(self, replay: Callable[[PointInTime, CorrectionOptions], Replayed]) -> Consequences:
        options = self._options
        stamp = options.stamp()

        def decide(point: PointInTime) -> tuple[Transaction, Consequences]:
            ask = options.dice_asker()
            terms = CorrectionOptions(
                stamp, options.dice, self._dispute, self._new_rules, ask, options.known_to
            )
            replayed = replay(point, terms)
            outcome = consequences(replayed)
            if not options.dry_run:
                require_consent(replayed, outcome, self._force)
            return replayed.transaction, outcome

        return options.write(self._ledger, decide)
