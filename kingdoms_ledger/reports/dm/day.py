"""The result of playing a month with one command."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from ...core.basics.page import Block, Line
from ...core.parts.calendar import Accept
from ...ledger.recording.accepting import Verdict
from ...ledger.recording.transaction import Transaction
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


def month_played(transaction: Transaction, verdicts: Sequence[Verdict]) -> MonthPlayed:
    result = answered(transaction, verdicts)
    if not result.entries:
        # Every request was refused, and `answered` hid all the entries along with its marker.
        result.entries = [e for e in recorded(transaction).entries if e.verb != Accept.verb]
    return MonthPlayed(**asdict(result), month=transaction.world.month)
