"""The results of playing a month with one command, and of the clock that can do so."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import asdict

from ...core.basics.page import Block, Line, Readable
from ...core.parts.calendar import Accept
from ...ledger.recording.accepting import Verdict
from ...ledger.recording.transaction import Transaction
from ...ledger.requests.confirming import Confirmation
from ..players.deadlines import DueTime
from .inbox import Answered, answered
from .online import Posted
from .outcomes import recorded


class MonthPlayed(Answered, kw_only=True):
    """The requests that were taken, the month's close and the next one's opening."""

    month: int
    """The month that has opened."""
    backup: str | None = None
    posted: Posted | None = None
    failures: list[str] = []
    """What went wrong with the backup or the posts. The month is recorded all the same."""

    def body(self) -> Iterator[Block]:
        yield from super().body()
        yield Line(f"It {'would be' if self.dry_run else 'is now'} month {self.month}.", "good")
        if self.backup:
            yield Line(f"The backup is {self.backup}", "command")
        if self.posted:
            yield from self.posted.page()


def month_played(
    transaction: Transaction, verdicts: Sequence[Verdict], untaken: Sequence[Confirmation]
) -> MonthPlayed:
    result = answered(transaction, verdicts, untaken)
    if not result.entries:
        # No request became an order, and `answered` hid all the entries along with its marker.
        result.entries = [e for e in recorded(transaction).entries if e.verb != Accept.verb]
    return MonthPlayed(**asdict(result), month=transaction.world.month)


class ClockState(Readable):
    """Where the clock stands, or what one tick of it did.

    It is "off" without an automatic deadline, "waiting" before that, and "due" after it. It is
    "paused" once the game has gone back. A tick turns "due" into "played", or else "held".
    """

    status: Literal["off", "waiting", "due", "paused", "held", "played"]
    month: int
    """The month that the deadline is for."""
    deadline: DueTime | None
    reason: str | None = None
    """Why it is paused or held."""
    played: MonthPlayed | None = None

    def page(self) -> list[Block]:
        if self.played:
            return self.played.page()
        if self.reason:
            return [Line(self.reason, "warning")]
        if self.status == "off" or self.deadline is None:
            return [Line("The clock is off, so you close each month yourself.")]
        return [Line(f"The clock plays month {self.month} at {self.deadline.words}.")]
