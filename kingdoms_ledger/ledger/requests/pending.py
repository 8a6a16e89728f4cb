"""What one command does to requests, until it is committed."""

import time
from functools import cached_property

from msgspec.structs import replace

from ..journal.requests import Batch, Outcome, RequestEvent, Settled
from ..replay.point_in_time import PointInTime
from ..store import Row
from .inbox import Inbox, Kept, Rebuilt


class Pending:
    """A command that never asks for `inbox` reads no request."""

    def __init__(self, point: PointInTime) -> None:
        self.point = point
        self.events: list[RequestEvent] = []
        self.by = self.key = ""
        self.at = time.time_ns() // 10**6

    @cached_property
    def version(self) -> int:
        """The last row of the stream that this command has seen."""
        return self.point.last_request.version

    @cached_property
    def _rebuilt(self) -> Rebuilt:
        return Rebuilt(self.point.journal.requests, self.version)

    @property
    def inbox(self) -> Inbox:
        return self._rebuilt.inbox

    def emit(self, event: RequestEvent) -> Kept:
        self.events.append(event)
        return self.inbox.apply(event)

    def close(self, kept: Kept, status: Outcome, reason: str = "") -> Kept:
        """Settle a request for good: no undo opens it again."""
        return self.emit(Settled(kept.sent.number, status, self.point.world.month, reason))

    def is_stale(self) -> bool:
        """Whether it was decided on an inbox that has since changed."""
        return (
            "version" in vars(self) and self.point.journal.requests.head().version != self.version
        )

    def batch(self, entries: int, by: str) -> Batch | None:
        if not self.events:
            return None
        # With no entry there is nothing to undo, and the next position will be another's.
        events = (
            replace(event, position=0) if isinstance(event, Settled) and not entries else event
            for event in self.events
        )
        position = self.point.head + entries
        return Batch(position, self.by or by, self.at, tuple(events), entries > 0, self.key)

    def snapshots(self) -> list[Row]:
        """For after the commit."""
        if not self.events:
            return []
        version = self.version + 1
        self.inbox.remember(self.key, version)
        return self._rebuilt.snapshots(version)
