"""Opening and dismissing disputes, in which a nation contests an entry."""

from ..core.basics.command_line import spell
from ..core.basics.errors import Refused, Suggestion
from ..core.basics.messages import Call
from ..core.basics.text import over_limit
from ..core.contract.values import NATION
from ..ledger.corrections import disputes
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.transaction import Stamp, Transaction
from ..reports.dm import outcomes
from ..reports.dm.outcomes import DisputeRecorded
from ..reports.dm.recorded import Recorded
from ..reports.players.disputes import Evidence, evidence, own_disputes
from ..reports.players.marks import require_entry_as_shown
from ..reports.players.seat import DisputeFiled, require_readable
from ..reports.telling.reader import Reader
from .commands import CommandOptions

OPEN_DISPUTES = 20
"""The most that one seat may have waiting, since each stays in the ledger for good."""


def open_for_nation(
    ledger: OpenLedger, entry: int, nation: str, claim: str, options: CommandOptions
) -> DisputeRecorded:
    """The DM records a nation's dispute."""

    def act(transaction: Transaction) -> DisputeRecorded:
        whose = NATION.read(nation, transaction.view)
        number = disputes.open_dispute(transaction, options.stamp(), entry, whose, claim).dispute
        advice = Suggestion("The evidence", spell(Call("dispute", ["show", number])))
        return DisputeRecorded(
            entries=outcomes.recorded(transaction).entries,
            dispute=number,
            advice=[advice.worded()],
            suggestions=[advice],
        )

    return options.commit(ledger, act)


def dismiss(ledger: OpenLedger, dispute: int, options: CommandOptions) -> Recorded:
    def act(transaction: Transaction) -> Recorded:
        disputes.dismiss(transaction, options.stamp(), dispute)
        return outcomes.recorded(transaction)

    return options.commit(ledger, act)


def open_as_player(
    transaction: Transaction, reader: Reader, entry: int, claim: str, shown: str | None = None
) -> DisputeFiled:
    """A player opens a dispute. If the same claim is already open, that one is returned."""
    require_readable(reader, entry)
    require_entry_as_shown(reader, entry, shown)
    waiting = [d for d in own_disputes(reader).disputes if d.status == "open"]
    for filed in waiting:
        if (filed.entry, filed.claim) == (entry, claim):
            return DisputeFiled(filed.number, entry, filed.claim)
    if len(waiting) >= OPEN_DISPUTES:
        raise over_limit(OPEN_DISPUTES, f"{OPEN_DISPUTES} disputes are already waiting for the DM.")
    stamp = Stamp.now(reader.name(reader.nation))
    opened = disputes.open_dispute(transaction, stamp, entry, reader.nation, claim)
    return DisputeFiled(opened.dispute, entry, opened.claim)


def own_evidence(reader: Reader, dispute: int) -> Evidence:
    """Another nation's dispute is refused in the same words as one that does not exist."""
    found = disputes.cases(reader.point).get(dispute)
    if found is None or found.opened.nation != reader.nation:
        raise Refused(
            f"{reader.name(reader.nation)} has no dispute {dispute}.",
            suggestion=Call("dispute", ["list"]),
            kind="unknown",
        )
    return evidence(reader.point, dispute, dm=False)
