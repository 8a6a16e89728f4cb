"""The DM's side of players' requests: reading the inbox, accepting, declining and replying."""

from collections.abc import Iterable

from ..core.basics.command_line import END_OF_OPTIONS
from ..core.basics.errors import Malformed
from ..core.basics.messages import ForCommandLine
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording import accepting, settling
from ..ledger.recording.line import Given
from ..ledger.recording.transaction import Stamp, Transaction
from ..reports.dm import inbox as pages
from ..reports.dm.inbox import Answered, Inbox
from .commands import CommandOptions


def inbox(ledger: OpenLedger) -> Inbox:
    """Accept everything in a transaction that is never committed, and report how it went."""
    with ledger.read() as point:
        transaction = Transaction(point)
        return pages.inbox(transaction, accepting.accept(transaction, None, Stamp.now("DM"), None))


def accept(
    ledger: OpenLedger,
    requests: int | Iterable[int] | None,
    order: Given | None,
    options: CommandOptions,
) -> Answered:
    numbers = None if requests is None else _numbers(requests)
    if order is not None and len(numbers or ()) != 1:
        usage = ForCommandLine(f": accept R {END_OF_OPTIONS} ORDER", instead=".")
        raise Malformed("Your own reading goes with one request", usage)

    def act(transaction: Transaction) -> Answered:
        stamp, ask = options.stamp(), options.dice_asker()
        if numbers and order is not None:
            verdicts = [accepting.accept_as(transaction, numbers[0], order, stamp, ask)]
        else:
            verdicts = accepting.accept(transaction, numbers, stamp, ask, pass_on=bool(numbers))
        return pages.answered(transaction, verdicts)

    return options.commit(ledger, act)


def decline(ledger: OpenLedger, requests: int | Iterable[int], options: CommandOptions) -> Answered:
    numbers = sorted(set(_numbers(requests)))

    def act(transaction: Transaction) -> Answered:
        declined = (settling.decline(transaction.requests, n, options.stamp()) for n in numbers)
        return pages.answered(transaction, list(map(accepting.Verdict, declined)))

    return options.commit(ledger, act)


def reply(
    ledger: OpenLedger, requests: int | Iterable[int], text: str, options: CommandOptions
) -> Answered:
    numbers = sorted(set(_numbers(requests)))

    def act(transaction: Transaction) -> Answered:
        by = options.stamp().by
        replied = (settling.reply(transaction.requests, n, text, by) for n in numbers)
        return pages.answered(transaction, list(map(accepting.Verdict, replied)))

    return options.commit(ledger, act)


def _numbers(requests: int | Iterable[int]) -> list[int]:
    return [requests] if isinstance(requests, int) else list(requests)
