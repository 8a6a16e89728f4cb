"""What going back to a backup loses of the players' requests, and telling their senders."""

from contextlib import suppress

from ...core.basics.errors import LedgerError
from ..journal.requests import (
    ChoiceDeclined,
    RequestEvent,
    RequestSent,
    RequestSettled,
    RequestStream,
)
from ..requests.inbox import InboxDraft

LOST = "This was lost when the DM went back to a backup. Send it again if you still want it."

Identity = tuple[str, int, str]


def _identity(sent: RequestSent) -> Identity:
    """A request's number will not do, since each copy of a ledger counts on by itself."""
    return sent.nation, sent.at, sent.text


def readable_events(stream: RequestStream) -> tuple[list[RequestEvent], bool]:
    """As many of a stream's events as can be read, and whether that is all of them."""
    events: list[RequestEvent] = []
    try:
        last = stream.head().version
    except LedgerError:
        return events, False
    read = 0
    for version in range(last):  # one row at a time, so that a damaged row hides no other
        with suppress(LedgerError):
            events += (e for _, batch in stream.batches(version, version + 1) for e in batch.events)
            read += 1
    return events, read == last


def note_losses(draft: InboxDraft, present: list[RequestEvent]) -> list[RequestSent]:
    """Return the requests in `present` that the draft's ledger lacks, and tell their senders.

    Each goes back into the ledger as a declined request that holds only its words.
    """
    kept, _ = readable_events(draft.point.journal.requests)
    known = {_identity(event) for event in kept if isinstance(event, RequestSent)}
    _keep_retractions(draft, present)
    ended = {e.number for e in present if isinstance(e, RequestSettled) and _is_no_loss(e)}
    lost = [
        event
        for event in present
        if isinstance(event, RequestSent) and _identity(event) not in known
        if not (event.from_file or event.guessed_from or event.number in ended)
    ]
    world = draft.point.world
    for sent in (each for each in lost if each.nation in world.nations):
        words = RequestSent(draft.inbox.count + 1, sent.nation, sent.text, world.month, sent.at)
        draft.close(draft.emit(words), "declined", LOST)
    return lost


def _is_no_loss(settled: RequestSettled) -> bool:
    return settled.status == "withdrawn" or settled.at_once


def _keep_retractions(draft: InboxDraft, present: list[RequestEvent]) -> None:
    """Whatever was withdrawn or declined since the backup stays so, as it does after an undo."""
    waiting = {_identity(each.sent): each for each in draft.inbox.in_order()}
    by_number = {
        event.number: tracked
        for event in present
        if isinstance(event, RequestSent) and (tracked := waiting.get(_identity(event)))
        if event.number == tracked.sent.number
    }
    for event in present:
        if not isinstance(event, RequestSettled | ChoiceDeclined):
            continue
        if (tracked := by_number.get(event.number)) is None or tracked.settled:
            continue
        if isinstance(event, ChoiceDeclined):
            if event.nation not in tracked.declined:
                draft.emit(event)
        elif event.status in ("withdrawn", "declined") and not event.position:
            if event.reason == LOST:
                continue  # an earlier restore wrote that, and this one is taking it back
            draft.close(tracked, event.status, event.reason)
