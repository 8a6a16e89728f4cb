"""The DM's day as one command: accept the requests, turn the month, back up and post."""

from collections.abc import Callable, Sequence
from typing import cast

from ..access import channels
from ..access.private_file import PrivateFile, foundings
from ..core.basics.errors import KingdomsError, Refused
from ..core.dice.given_faces import GivenFaces
from ..core.parts.calendar import Advance
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording import accepting
from ..ledger.recording.transaction import Stamp, Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.day import MonthPlayed, month_played
from ..reports.dm.online import report_of
from . import daily_backups
from .commands import CommandOptions

_MOST_REASONS = 20


def next_month(
    ledger: OpenLedger,
    advance: Advance,
    post: bool,
    options: CommandOptions,
    check: Callable[[PointInTime], None] = lambda point: None,
) -> MonthPlayed:
    """Play the month, and then do its chores. `check` may refuse once the file is locked."""

    def decide(point: PointInTime) -> tuple[Transaction, MonthPlayed]:
        check(point)
        transaction = Transaction(point)
        return transaction, _play(transaction, advance, options)

    if options.dry_run:
        return options.write(ledger, decide)
    # A request that arrives meanwhile waits for the lock, and so belongs to the new month.
    played = ledger.write_alone(decide)
    _back_up(ledger, played)
    if post:
        _post(ledger, played)
    return played


def _play(transaction: Transaction, advance: Advance, options: CommandOptions) -> MonthPlayed:
    # The reason belongs to the month's turn, and not to each player's order.
    stamp = Stamp.now(options.by)
    verdicts = accepting.accept(transaction, None, stamp, None, pass_on=True)
    try:
        transaction.advance(advance, options.stamp(), GivenFaces())
    except Refused as refusal:
        raise _with_reasons(refusal, verdicts) from None
    return month_played(transaction, verdicts)


def _with_reasons(refusal: Refused, verdicts: Sequence[accepting.Verdict]) -> Refused:
    """Add why each request that keeps the month open was left to the DM."""
    waiting = cast(list[int], refusal.facts.get("requests", []))
    if not waiting:
        return refusal
    reasons = [
        f"\nRequest {number}: {verdict.held}"
        for verdict in verdicts
        if verdict.held and (number := verdict.tracked.sent.number) in waiting[:_MOST_REASONS]
    ]
    return Refused(
        refusal.message,
        *reasons,
        "\nNothing was recorded.",
        suggestion=refusal.best_mend or "",
        wraps=refusal,
    )


def _back_up(ledger: OpenLedger, played: MonthPlayed) -> None:
    try:
        played.backup = daily_backups.back_up(ledger, played.month)
    except KingdomsError as fault:
        played.failures.append(f"The backup failed. {fault}")


def _post(ledger: OpenLedger, played: MonthPlayed) -> None:
    try:
        with ledger.read() as point:
            private = PrivateFile(ledger.file, point).read()
            if not any(map(private.channel_of, (None, *foundings(point).values()))):
                return
        played.posted = channels.post(ledger, again=False, dry_run=False)
    except KingdomsError as fault:
        played.failures.append(f"Nothing was posted. {fault}")
        return
    for failure in played.posted.failures:
        played.failures.append(f"Posting {report_of(failure.nation)} failed: {failure.cause}.")
