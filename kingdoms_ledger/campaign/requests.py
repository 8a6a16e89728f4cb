"""The DM's side of players' requests: reading the inbox, accepting, declining and replying."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from ..core.basics.command_line import END_OF_OPTIONS
from ..core.basics.errors import Malformed
from ..core.basics.messages import ForCommandLine, Option
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording import accepting, settling
from ..ledger.recording.line import Given
from ..ledger.recording.transaction import Stamp, Transaction
from ..ledger.requests.inbox import InboxDraft
from ..reports.dm import inbox as pages
from ..reports.dm.inbox import Answered, Inbox
from .commands import CommandOptions

if TYPE_CHECKING:
    from ..ledger.requests.confirming import Confirmation

ShownGuesses = Mapping[int, Sequence[str]]


def inbox(ledger: OpenLedger) -> Inbox:
    """Accept everything in a transaction that is never committed, and report how it went."""
    with ledger.read() as point:
        plain, guessing, stamp = Transaction(point), Transaction(point), Stamp.now("DM")
        verdicts, outcomes = accepting.accept(plain, None, stamp, None), {}
        has_words = any(not verdict.tracked.sent.choices for verdict in verdicts)
        done = _confirm(guessing.requests) if has_words else []
        if any(each.guess.steps for each in done):
            taken = accepting.accept_confirmed(guessing, None, done, stamp, None)
            outcomes = pages.guess_outcomes(guessing, done, taken)
        return pages.inbox(plain, verdicts, done, outcomes)


def _confirm(
    draft: InboxDraft, numbers: Sequence[int] | None = None, shown: ShownGuesses | None = None
) -> "list[Confirmation]":
    from ..ledger.requests.confirming import confirm_for_players

    return confirm_for_players(draft, numbers, shown)


def accept(
    ledger: OpenLedger,
    requests: int | Iterable[int] | None,
    order: Given | None,
    options: CommandOptions,
    guesses: bool | ShownGuesses = False,
) -> Answered:
    if order is not None and guesses:
        raise Malformed("Give either your own reading or ", Option("guesses"), ", and not both.")
    numbers = None if requests is None else _numbers(requests)
    if order is not None and len(numbers or ()) != 1:
        usage = ForCommandLine(f": accept R {END_OF_OPTIONS} ORDER", instead=".")
        raise Malformed("Your own reading goes with one request", usage)

    def act(transaction: Transaction) -> Answered:
        stamp, ask = options.stamp(), options.dice_asker()
        if numbers and order is not None:
            verdicts = [accepting.accept_as(transaction, numbers[0], order, stamp, ask)]
            return pages.answered(transaction, verdicts)
        shown = None if isinstance(guesses, bool) else guesses
        done = _confirm(transaction.requests, numbers, shown) if guesses else []
        verdicts = accepting.accept_confirmed(
            transaction, numbers, done, stamp, ask, pass_on=bool(numbers)
        )
        has_words = any(not (v.tracked.sent.choices or v.tracked.settled) for v in verdicts)
        if has_words and guesses is not True:
            done = _confirm(InboxDraft(transaction.point))
        return pages.answered(transaction, verdicts, done)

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
