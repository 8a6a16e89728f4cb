"""Undo opens the requests that its commands had settled, and redo settles them as before."""

from ...core.basics.errors import Refused
from ...core.parts.calendar import Close
from ..journal.requests import Reopened, Sent, Settled
from ..positions import Positions
from .closing import expire_offers
from .inbox import since
from .pending import Pending


def reopen(pending: Pending, undone: Positions) -> None:
    point = pending.point
    stream, end = point.journal.requests, pending.version
    start = stream.upto(undone[0] - 1, and_after=True).version
    for kept in since(stream, min(start, end), end):
        if kept.settled and kept.settled.position in undone and not kept.sent.from_file:
            pending.emit(Reopened(kept.sent, kept.agreed))


def settle_again(pending: Pending, restored: Positions) -> None:
    point, inbox = pending.point, pending.inbox
    stream = point.journal.requests
    start = stream.upto(restored[0] - 1, and_after=True).version
    end = stream.upto(restored.last, and_after=False).version
    for _, batch in stream.batches(start, end):
        if not (batch.with_entries and batch.position in restored):
            continue
        from_file = {event.number for event in batch.events if isinstance(event, Sent)}
        settled = (e for e in batch.events if isinstance(e, Settled) and e.number not in from_file)
        for event in settled:
            if event.status != "declined":  # an offer that expired may have been agreed since
                _settle(pending, event)
    if inbox.having("offered"):
        for position, record in point.journal.records(restored):
            # A correction's re-run closes no month anew.
            if record.verb == Close.verb and record.number >= record.command:
                expire_offers(pending, record.month, position)


def _settle(pending: Pending, event: Settled) -> None:
    if event.number not in pending.inbox.open:
        raise Refused(
            f"That cannot be redone: request {event.number} was withdrawn or declined after the "
            "undo. Accept the others again instead.",
            suggestion="inbox",
        )
    pending.emit(event)
