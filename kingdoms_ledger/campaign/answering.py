"""The DM's inbox. Requests are named by their own numbers, which are not entries'."""

from collections.abc import Iterable

from ..core.basics.errors import Malformed
from ..core.dice.given_faces import Ask
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.requests import accepting
from ..reports.dm import inbox as pages
from ..reports.dm.inbox import Answered, Inbox
from .arguments import Answers, Given, stamp
from .holder import HasLedger, transact


def inbox(self: HasLedger) -> Inbox:
    """What waits, and what accepting it all would do."""
    with self._ledger.read() as point:
        transaction = Transaction(point)
        return pages.inbox(transaction, accepting.accept(transaction, None, stamp("DM", ""), None))


def accept(
    self: HasLedger,
    requests: int | Iterable[int] | None = None,
    order: Given | None = None,
    *,
    why: str = "",
    by: str = "",
    dry_run: bool = False,
    ask: Ask | None = None,
) -> Answered:
    """Record those requests that work, as one command; with none named, all that can be judged.

    `order` is recorded instead, as the DM's reading of one request.
    """
    numbers = [requests] if isinstance(requests, int) else requests
    numbers, answers = None if numbers is None else list(numbers), Answers(ask)
    if order is not None and len(numbers or ()) != 1:
        raise Malformed("Your own reading goes with one request: accept R -- ORDER")

    def decide(point: PointInTime) -> tuple[Transaction, Answered]:
        transaction, terms = Transaction(point), (stamp(by, why), answers.afresh())
        if numbers and order is not None:
            verdicts = [accepting.accept_as(transaction, numbers[0], order, *terms)]
        else:
            verdicts = accepting.accept(transaction, numbers, *terms)
        return transaction, pages.answered(transaction, verdicts)

    return transact(self, decide, dry_run)


def decline(
    self: HasLedger, requests: int | Iterable[int], *, why: str, by: str = "", dry_run: bool = False
) -> Answered:
    """Say no for good. Each sender reads `why`."""
    numbers = [requests] if isinstance(requests, int) else sorted(set(requests))

    def decide(point: PointInTime) -> tuple[Transaction, Answered]:
        transaction = Transaction(point)
        declined = (accepting.decline(transaction.requests, n, stamp(by, why)) for n in numbers)
        return transaction, pages.answered(transaction, list(map(accepting.Verdict, declined)))

    return transact(self, decide, dry_run)
