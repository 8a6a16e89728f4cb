"""What undo and redo do about the guesses that the DM confirmed in a command.

An undo takes back the DM's word along with the entries. The messages wait unconfirmed again, so
that nothing can act on them until somebody confirms them anew.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from ..journal.requests import (
    Batch,
    ChoiceDeclined,
    NationReady,
    RequestAgreed,
    RequestReopened,
    RequestSent,
    RequestSettled,
)
from ..requests.inbox import InboxDraft, TrackedRequest, since

_TAKEN_BACK = "It came from a guess that the DM confirmed and then took back."


def confirms_guesses(batch: Batch) -> bool:
    return any(isinstance(event, RequestSettled) and event.confirmed for event in batch.events)


def take_back(draft: InboxDraft, version: int, batch: Batch) -> None:
    """Reverse what the guesses in one row did. The requests that it recorded are open again."""
    inbox, latest = draft.inbox, _touched(draft, version)
    for event in reversed(batch.events):
        if isinstance(event, NationReady):
            draft.note(replace(event, off=True))
        elif isinstance(event, RequestSettled):
            if not event.position and event.number not in inbox.open:
                draft.emit(_reopened(latest[event.number]))
        elif isinstance(event, RequestSent):
            if event.number in inbox.open:
                draft.close(inbox.open[event.number], "withdrawn", _TAKEN_BACK)
        elif isinstance(event, RequestAgreed | ChoiceDeclined) and event.number in inbox.open:
            tracked, field = inbox.open[event.number], _field(event)
            others = tuple(each for each in getattr(tracked, field) if each != event.nation)
            draft.emit(replace(_reopened(tracked), **{field: others}))


def do_again(draft: InboxDraft, version: int, batch: Batch) -> Iterator[RequestSettled]:
    """Repeat what the guesses in one row did, and yield each settling for the caller to repeat."""
    inbox, latest = draft.inbox, _touched(draft, version)
    for event in batch.events:
        if isinstance(event, NationReady):
            draft.note(event)
        elif isinstance(event, RequestSettled):
            if not (event.status == "declined" and event.position):  # the caller expires offers
                yield event
        elif isinstance(event, RequestSent):
            if (settled := latest[event.number].settled) and settled.reason == _TAKEN_BACK:
                draft.emit(_reopened(latest[event.number]))
        elif isinstance(event, RequestAgreed | ChoiceDeclined):
            tracked = inbox.open.get(event.number)
            if tracked and event.nation not in getattr(tracked, _field(event)):
                draft.emit(event)


def _touched(draft: InboxDraft, version: int) -> dict[int, TrackedRequest]:
    """The requests that one row of the stream can have changed, as they were last stored."""
    found = since(draft.point.journal.requests, version - 1, draft.version)
    return {tracked.sent.number: tracked for tracked in found}


def _field(event: RequestAgreed | ChoiceDeclined) -> str:
    return "agreed" if isinstance(event, RequestAgreed) else "declined"


def _reopened(tracked: TrackedRequest) -> RequestReopened:
    return RequestReopened(tracked.sent, tracked.agreed, tracked.declined)
