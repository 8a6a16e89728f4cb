"""Undo and redo. They run no rules: each records that the game is as it was at another position.

An undo also reopens the requests that its commands had settled, and a redo settles them again.
"""

from ...core.basics.errors import Refused
from ...core.basics.messages import Call, Message, Option
from ...core.basics.text import entries_text
from ...core.parts.calendar import Close
from ..journal.docket import Redone, Undone
from ..journal.requests import RequestReopened, RequestSent, RequestSettled
from ..positions import Positions
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime
from ..requests.closing import expire_offers
from ..requests.inbox import InboxDraft, since
from .confirmations import confirms_guesses, do_again, take_back


def undo(transaction: Transaction, stamp: Stamp, expected: int | None, to: int | None) -> Positions:
    """Take back the last command, or with `to` every command since that entry's.

    If `expected` is given, the last command must hold that entry. This returns the positions that
    were taken back.
    """
    point = transaction.point
    last = point.in_force.last
    start = point.start_of_command(last)
    if to is not None:
        start = point.start_of_command(point.end_of_command(to))
        if start not in point.in_force:
            raise Refused(
                f"Entry {to} is not a standing order, overturn or insert, so undo cannot take it "
                "back. Its audit shows what became of it.",
                suggestion=Call("audit", [to]),
            )
    if start == 1:
        raise Refused(
            "There is nothing to undo but the start of the campaign, which stays. "
            "To begin again, start a new ledger."
        )
    rows = point.in_force.after(start - 1)
    first, highest = transaction.journal.record(start).number, point.at_position(last).last_number
    if expected is not None and not first <= expected <= highest:
        raise Refused(
            f"The last standing command is {entries_text(first, highest)}, not entry {expected}. ",
            _way_to_reach(point, expected),
        )
    reopen(transaction.requests, rows)
    event = Undone(transaction.command, start - 1, first, highest)
    return _move(transaction, "undo", stamp, event, rows)


def _way_to_reach(point: PointInTime, entry: int) -> Message:
    """Advice for a DM who tried to undo an entry that is not part of the last command."""
    if point.position(entry) not in point.standing:
        return '"', Call("audit", [entry]), '" shows what that is, and what became of it.'
    undo_all, void = Call("undo", options=[Option("to", entry)]), Call("overturn", [entry])
    return '"', undo_all, '" takes back everything since; "', void, '" voids that entry alone.'


def redo(transaction: Transaction, stamp: Stamp) -> Positions:
    """Reverse the latest undo, and return the positions that stand again."""
    timeline = transaction.point.timeline
    found = timeline.redoable(transaction.point.at)
    if found is None:
        raise Refused(
            "There is nothing to redo. Redo follows an undo, until the next order, overturn or "
            "insert. The whole log shows undone orders, which you can type again.",
            suggestion=Call("log", options=[Option("all")]),
        )
    position, undone = found
    event = Redone(transaction.command, position - 1, undone.first, undone.last)
    rows = timeline.in_force(position - 1).after(undone.to)
    settle_again(transaction.requests, rows)
    return _move(transaction, "redo", stamp, event, rows)


def _move(
    transaction: Transaction, verb: str, stamp: Stamp, event: Undone | Redone, rows: Positions
) -> Positions:
    month = transaction.point.at_position(event.to).world.month
    transaction.entries.append(transaction.docket_entry(verb, stamp, month, event))
    return rows


def reopen(draft: InboxDraft, undone: Positions) -> None:
    """Put the requests that the undone entries had settled back in the inbox."""
    point = draft.point
    stream, end = point.journal.requests, draft.version
    start = stream.upto(undone[0] - 1, and_after=True).version
    for tracked in since(stream, min(start, end), end):
        if tracked.settled and tracked.settled.position in undone and not tracked.sent.from_file:
            draft.emit(RequestReopened(tracked.sent, tracked.agreed, tracked.declined))
    for row, batch in reversed(list(stream.batches(min(start, end), end))):
        if batch.with_entries and batch.position in undone and confirms_guesses(batch):
            take_back(draft, row.originator_version, batch)


def settle_again(draft: InboxDraft, restored: Positions) -> None:
    """Settle requests just as the restored entries did before they were undone."""
    point, inbox = draft.point, draft.inbox
    stream = point.journal.requests
    start = stream.upto(restored[0] - 1, and_after=True).version
    end = stream.upto(restored.last, and_after=False).version
    for row, batch in stream.batches(start, end):
        if not (batch.with_entries and batch.position in restored):
            continue
        if confirms_guesses(batch):
            for event in do_again(draft, row.originator_version, batch):
                _settle(draft, event)
            continue
        from_file = {event.number for event in batch.events if isinstance(event, RequestSent)}
        settled = (
            e for e in batch.events if isinstance(e, RequestSettled) and e.number not in from_file
        )
        for event in settled:
            if event.status != "declined":  # an offer that expired may have been agreed since
                _settle(draft, event)
    if inbox.having("offered"):
        for position, record in point.journal.records(restored):
            # A close that a correction only replayed does not expire any offer.
            if record.verb == Close.verb and record.number >= record.command:
                expire_offers(draft, point.at_position(position).view(), record.month, position)


def _settle(draft: InboxDraft, event: RequestSettled) -> None:
    tracked = draft.inbox.open.get(event.number)
    if tracked is None or event.choice not in (None, *tracked.live_choices):
        raise Refused(
            f"That cannot be redone: request {event.number} was withdrawn or declined after the "
            "undo. Accept the others again instead.",
            suggestion=Call("inbox"),
        )
    draft.emit(event)
