"""The DM's day as one command: accept the requests, turn the month, back up and post."""

from collections.abc import Callable, Sequence
from typing import cast

from ..access import channels
from ..access.private_file import PrivateFile, foundings
from ..core.basics.errors import KingdomsError, Refused
from ..core.basics.messages import Call, Option
from ..core.basics.text import excerpt, plural
from ..core.dice.given_faces import GivenFaces
from ..core.parts.calendar import Advance
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording import accepting
from ..ledger.recording.transaction import Stamp, Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.requests.confirming import Confirmation, confirm_for_players
from ..ledger.requests.inbox import InboxDraft
from ..reports.dm.day import MonthPlayed, month_played
from ..reports.dm.online import report_of
from . import daily_backups
from .commands import CommandOptions
from .requests import ShownGuesses

_MOST_LISTED = 20


def next_month(
    ledger: OpenLedger,
    advance: Advance,
    options: CommandOptions,
    *,
    guesses: bool | ShownGuesses,
    post: bool,
    check: Callable[[PointInTime], None] = lambda point: None,
) -> MonthPlayed:
    """Play the month, then back up and post. `check` may stop it once the file is locked."""

    def decide(point: PointInTime) -> tuple[Transaction, MonthPlayed]:
        check(point)
        transaction = Transaction(point)
        return transaction, _play(transaction, advance, guesses, options)

    # A request that arrives meanwhile waits for the lock, and so belongs to the new month.
    played = options.write(ledger, decide, alone=True)
    if options.dry_run:
        return played
    _back_up(ledger, played)
    if post:
        _post(ledger, played)
    return played


def _play(
    transaction: Transaction,
    advance: Advance,
    guesses: bool | ShownGuesses,
    options: CommandOptions,
) -> MonthPlayed:
    draft, shown = transaction.requests, None if isinstance(guesses, bool) else guesses
    confirmed = confirm_for_players(draft, None, shown) if guesses else []
    # The DM's reason belongs to the month's turn, and not to each player's order.
    stamp = Stamp.now(options.by)
    verdicts = accepting.accept_confirmed(transaction, None, confirmed, stamp, None, pass_on=True)
    trial = confirmed if guesses is True else confirm_for_players(InboxDraft(transaction.point))
    untaken = [each for each in trial if each.message.sent.number in draft.inbox.open]
    blocking = [] if advance.anyway else [each for each in untaken if each.guess.steps]
    try:
        transaction.advance(advance, options.stamp(), GivenFaces())
    except Refused as refusal:
        if not (orders := cast(list[int], refusal.facts.get("requests"))):
            raise
        raise _held_open(transaction, verdicts, orders, blocking) from None
    if blocking:
        raise _held_open(transaction, verdicts, [], blocking)
    return month_played(transaction, verdicts, untaken)


def _held_open(
    transaction: Transaction,
    verdicts: Sequence[accepting.Verdict],
    orders: Sequence[int],
    guesses: Sequence[Confirmation],
) -> Refused:
    """The refusal that names each order and each guess that keeps the month open."""
    name, lines = transaction.view.name, {}
    for verdict in verdicts:
        if (sent := verdict.tracked.sent).number in orders:
            lines[sent.number] = f"{name(sent.nation)}: {excerpt(sent.text)}. {verdict.held}"
    for each in guesses:
        sent, guess = each.message.sent, "; ".join(each.guess.lines)
        lines[sent.number] = f"{name(sent.nation)}: {guess} (a guess at {excerpt(sent.text)})"
    numbers = sorted({*orders, *lines})
    listed = [f"\n    {n}, from {lines[n]}" for n in sorted(lines)[:_MOST_LISTED]]
    more = len(numbers) - len(listed)
    wait = plural(len(numbers), "order waits", "orders wait")
    return Refused(
        f"Month {transaction.point.world.month} cannot close while {wait} in the inbox:",
        *listed,
        f"\n    and {more:,} more" if more else "",
        "\nNothing was recorded. Accept or decline each, ",
        ("add ", Option("guesses"), " to confirm the guesses, ") if guesses else "",
        "or add ",
        Option("anyway"),
        " to leave them for next month.",
        facts={"requests": numbers},
        suggestion=Call("inbox"),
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
