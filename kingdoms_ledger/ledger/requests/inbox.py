"""The inbox, which is rebuilt by replaying the request stream, and one command's changes to it.

It holds only the open requests, so it stays small however long the campaign runs.
"""

import time
from contextlib import suppress
from functools import cached_property
from typing import Literal

from msgspec import DecodeError, Struct
from msgspec.structs import replace

from ...core.contract.game import decoder, encode, unreadable
from ..files import Unusable
from ..journal.requests import (
    EXPIRED,
    REQUESTS,
    Batch,
    ChoiceDeclined,
    FinalStatus,
    NationReady,
    RequestAgreed,
    RequestChange,
    RequestedOrder,
    RequestEvent,
    RequestReopened,
    RequestSent,
    RequestSettled,
    RequestStream,
)
from ..replay import aggregates
from ..replay.point_in_time import PointInTime
from ..store import StoredRow

RequestStatus = Literal["waiting", "offered"] | FinalStatus
SNAPSHOT_TOPIC = "snapshot 2"
KEYS = 1_000
"""The number of submissions whose keys are remembered, so that a retry is recognised."""


class TrackedRequest(Struct):
    """One request, with who has agreed to it and how it was settled."""

    sent: RequestSent
    agreed: tuple[str, ...] = ()
    settled: RequestSettled | None = None
    declined: tuple[str, ...] = ()
    """The nations that said no while the request had another choice."""

    @property
    def place(self) -> int:
        """Its place in the queue. What a guess became takes the place of its message."""
        return self.sent.guessed_from or self.sent.number

    @property
    def binds(self) -> list[str]:
        """The other nations to which any of the request's choices makes an offer."""
        return list(dict.fromkeys(n for choice in self.sent.choices for n in choice.needs))

    @property
    def live_choices(self) -> dict[int, RequestedOrder]:
        """The choices that nobody has declined, by their index among all the choices."""
        choices = enumerate(self.sent.choices)
        return {i: c for i, c in choices if not any(n in c.needs for n in self.declined)}

    def unanswered(self, choice: RequestedOrder) -> list[str]:
        """The nations that must agree to a choice and have not yet done so."""
        return [nation for nation in choice.needs if nation not in self.agreed]

    @property
    def awaits(self) -> list[str]:
        """The nations whose answer the first live choice waits for."""
        return next(map(self.unanswered, self.live_choices.values()), [])

    @property
    def is_only_offered(self) -> bool:
        """Whether it has orders, and each of its choices waits for another nation's answer."""
        return bool(self.sent.choices) and all(map(self.unanswered, self.live_choices.values()))

    @property
    def expired(self) -> bool:
        """Whether it was an offer that nobody had answered when its last month closed."""
        settled = self.settled
        return bool(settled and settled.status == "declined" and settled.reason.startswith(EXPIRED))

    def is_over_for(self, receiver: str) -> bool:
        """Whether nothing is left of its offer to that nation."""
        offered = any(receiver in choice.needs for choice in self.live_choices.values())
        return bool(self.settled) or not offered

    def was_carried_out_with(self, receiver: str) -> bool:
        """Whether it was recorded with the consent of that nation."""
        if not (self.settled and self.settled.status == "recorded"):
            return False
        if self.settled.choice is None:  # the DM gave a reading of it
            return receiver in self.agreed and receiver not in self.declined
        return receiver in self.sent.choices[self.settled.choice].needs

    @property
    def status(self) -> RequestStatus:
        if self.settled:
            return self.settled.status
        return "offered" if self.awaits else "waiting"


def in_turn(tracked: TrackedRequest) -> tuple[int, int]:
    """The key that sorts requests into the order in which they were sent."""
    return tracked.place, tracked.sent.number


class InboxState(Struct):
    """The open requests by number. `count` is the number of requests ever sent."""

    count: int = 0
    open: dict[int, TrackedRequest] = {}
    keys: dict[str, int] = {}
    """For the key of each recent submission, the row of the stream that it wrote."""
    ready: dict[str, int] = {}
    """For each nation, the latest month for which its player has said that they are ready."""

    def in_order(self) -> list[TrackedRequest]:
        """The open requests, in the order they were sent."""
        return sorted(self.open.values(), key=in_turn)

    def for_dm(self) -> list[TrackedRequest]:
        """The open requests that the DM can act on without waiting for another nation."""
        return [tracked for tracked in self.in_order() if not tracked.is_only_offered]

    def having(self, status: RequestStatus) -> list[TrackedRequest]:
        """The open requests with that status, in the order they were sent."""
        return [tracked for tracked in self.in_order() if tracked.status == status]

    def apply(self, event: RequestChange) -> TrackedRequest:
        match event:
            case RequestSent():
                self.count = event.number
                tracked = self.open[event.number] = TrackedRequest(event)
            case RequestReopened():
                tracked = TrackedRequest(event.sent, event.agreed, declined=event.declined)
                self.open[event.sent.number] = tracked
            case RequestAgreed():
                tracked = self.open[event.number]
                tracked.agreed += (event.nation,)
            case ChoiceDeclined():
                tracked = self.open[event.number]
                tracked.declined += (event.nation,)
            case RequestSettled():
                tracked = self.open.pop(event.number)
                tracked.settled = event
        return tracked

    def mark(self, event: NationReady) -> None:
        if event.off:
            self.ready.pop(event.nation, None)
        else:
            self.ready[event.nation] = event.month

    def remember(self, key: str, version: int) -> None:
        if key:
            self.keys[key] = version
            if len(self.keys) > KEYS:
                del self.keys[next(iter(self.keys))]

    def fold(self, version: int, batch: Batch) -> list[TrackedRequest]:
        """Apply one row of the stream, and return the requests that it changed."""
        self.remember(batch.key, version)
        for event in batch.events:
            if isinstance(event, NationReady):
                self.mark(event)
        try:
            return [self.apply(e) for e in batch.events if not isinstance(e, NationReady)]
        except KeyError as fault:
            raise unreadable("a request", f"request {fault} is not open") from None


class RebuiltInbox:
    """The inbox at one row of the stream, from its latest snapshot and the rows since."""

    def __init__(self, stream: RequestStream, version: int) -> None:
        self.inbox, start, self._saved, self._since = InboxState(), 0, 0, 0
        # A snapshot is only a cache: without one, every row is read.
        with suppress(Unusable, DecodeError, UnicodeError, TypeError):
            row = stream.store.last_snapshot(REQUESTS, version) if version else None
            if row and row.topic == SNAPSHOT_TOPIC:
                self.inbox = decoder(InboxState)(row.state)
                start, self._saved = row.originator_version, len(row.state)
        for row, batch in stream.batches(start, version):
            self.fold(row.originator_version, batch, len(row.state))

    def fold(self, version: int, batch: Batch, size: int) -> None:
        self.inbox.fold(version, batch)
        self._since += size

    def snapshots(self, version: int) -> list[StoredRow]:
        """A list with a new snapshot if one is due, and otherwise an empty list."""
        if self._since < max(aggregates.SNAPSHOT_BYTES, self._saved):
            return []
        stored = encode(self.inbox)
        self._saved, self._since = len(stored), 0
        return [StoredRow(REQUESTS, version, SNAPSHOT_TOPIC, stored)]


def since(stream: RequestStream, after: int, upto: int) -> list[TrackedRequest]:
    """The requests that were open at row `after` or sent later, as they stood at row `upto`."""
    inbox = RebuiltInbox(stream, after).inbox
    found = dict(inbox.open)
    for row, batch in stream.batches(after, upto):
        found.update((k.sent.number, k) for k in inbox.fold(row.originator_version, batch))
    return [tracked for _, tracked in sorted(found.items())]


class InboxDraft:
    """One command's changes to the inbox, until they are committed.

    The inbox is rebuilt on first use, so a command that never needs it reads no request.
    """

    def __init__(self, point: PointInTime) -> None:
        self.point = point
        self.events: list[RequestEvent] = []
        self.by = self.key = ""
        self.at = time.time_ns() // 10**6
        self.written: tuple[str, int] | None = None
        """For a message collected from a chat: its author and its time, which its requests get."""

    @cached_property
    def version(self) -> int:
        """The last row of the stream that this command has seen."""
        return self.point.last_request.version

    @cached_property
    def _rebuilt(self) -> RebuiltInbox:
        return RebuiltInbox(self.point.journal.requests, self.version)

    @property
    def inbox(self) -> InboxState:
        return self._rebuilt.inbox

    def emit(self, event: RequestChange) -> TrackedRequest:
        if self.written and isinstance(event, RequestSent):
            event = replace(event, author=self.written[0], at=self.written[1])
        self.events.append(event)
        return self.inbox.apply(event)

    def note(self, event: NationReady) -> None:
        self.events.append(event)
        self.inbox.mark(event)

    def close(
        self, tracked: TrackedRequest, status: FinalStatus, reason: str = ""
    ) -> TrackedRequest:
        """Settle a request for good, so that no undo reopens it."""
        return self.emit(
            RequestSettled(tracked.sent.number, status, self.point.world.month, reason)
        )

    def is_stale(self) -> bool:
        """Whether this command read the inbox, and another has changed it since."""
        return (
            "version" in vars(self) and self.point.journal.requests.head().version != self.version
        )

    def batch(self, entries: int, by: str) -> Batch | None:
        """The row to store, if anything changed. `entries` is how many the command records."""
        if not self.events:
            return None
        # A command with no entry cannot be undone, so its requests must point at no position.
        events = (
            replace(event, position=0)
            if isinstance(event, RequestSettled) and not entries
            else event
            for event in self.events
        )
        position = self.point.head + entries
        return Batch(position, self.by or by, self.at, tuple(events), entries > 0, self.key)

    def snapshots(self) -> list[StoredRow]:
        """The snapshot of the inbox to store after the commit, if one is due."""
        if not self.events:
            return []
        version = self.version + 1
        self.inbox.remember(self.key, version)
        return self._rebuilt.snapshots(version)
