"""The inbox: the fold of the request stream. It holds only what is open, so it stays small."""

from contextlib import suppress
from typing import Literal

from msgspec import DecodeError, Struct

from ...core.contract.game import decoder, encode, unreadable
from ..files import Unusable
from ..journal.request_stream import RequestStream
from ..journal.requests import (
    REQUESTS,
    Agreed,
    Batch,
    Outcome,
    Reopened,
    RequestEvent,
    Sent,
    Settled,
)
from ..replay import aggregates
from ..store import Row

Status = Literal["waiting", "offered"] | Outcome
SNAPSHOT_TOPIC = "snapshot 1"
KEYS = 1_000
"""How many sendings are remembered for a retry."""


class Kept(Struct):
    """One request, with what has become of it."""

    sent: Sent
    agreed: tuple[str, ...] = ()
    settled: Settled | None = None

    @property
    def binds(self) -> list[str]:
        return list(dict.fromkeys(n for choice in self.sent.choices for n in choice.binds))

    @property
    def awaits(self) -> list[str]:
        return [nation for nation in self.binds if nation not in self.agreed]

    @property
    def status(self) -> Status:
        if self.settled:
            return self.settled.status
        return "offered" if self.awaits else "waiting"


class Inbox(Struct):
    count: int = 0
    open: dict[int, Kept] = {}
    keys: dict[str, int] = {}
    """The row that each of the latest keyed sendings wrote."""

    def having(self, status: Status) -> list[Kept]:
        """In the order sent."""
        return [kept for _, kept in sorted(self.open.items()) if kept.status == status]

    def apply(self, event: RequestEvent) -> Kept:
        match event:
            case Sent():
                self.count = event.number
                kept = self.open[event.number] = Kept(event)
            case Reopened():
                kept = self.open[event.sent.number] = Kept(event.sent, event.agreed)
            case Agreed():
                kept = self.open[event.number]
                kept.agreed += (event.nation,)
            case Settled():
                kept = self.open.pop(event.number)
                kept.settled = event
        return kept

    def remember(self, key: str, version: int) -> None:
        if key:
            self.keys[key] = version
            if len(self.keys) > KEYS:
                del self.keys[next(iter(self.keys))]

    def fold(self, version: int, batch: Batch) -> list[Kept]:
        """Returns the requests that it touched."""
        self.remember(batch.key, version)
        try:
            return list(map(self.apply, batch.events))
        except KeyError as fault:
            raise unreadable("a request", f"request {fault} is not open") from None


class Rebuilt:
    """The inbox at one row of the stream, from its latest snapshot and the rows since."""

    def __init__(self, stream: RequestStream, version: int) -> None:
        self.inbox, start, self._saved, self._since = Inbox(), 0, 0, 0
        # A snapshot is only a cache: without one, every row is read.
        with suppress(Unusable, DecodeError, UnicodeError, TypeError):
            row = stream.store.last_snapshot(REQUESTS, version) if version else None
            if row and row.topic == SNAPSHOT_TOPIC:
                self.inbox = decoder(Inbox)(row.state)
                start, self._saved = row.originator_version, len(row.state)
        for row, batch in stream.batches(start, version):
            self.fold(row.originator_version, batch, len(row.state))

    def fold(self, version: int, batch: Batch, size: int) -> None:
        self.inbox.fold(version, batch)
        self._since += size

    def snapshots(self, version: int) -> list[Row]:
        """One, if it is due."""
        if self._since < max(aggregates.SNAPSHOT_BYTES, self._saved):
            return []
        stored = encode(self.inbox)
        self._saved, self._since = len(stored), 0
        return [Row(REQUESTS, version, SNAPSHOT_TOPIC, stored)]


def since(stream: RequestStream, after: int, upto: int) -> list[Kept]:
    """Every request that was open at one row or sent later, as it stood at another."""
    inbox = Rebuilt(stream, after).inbox
    found = dict(inbox.open)
    for row, batch in stream.batches(after, upto):
        found.update((k.sent.number, k) for k in inbox.fold(row.originator_version, batch))
    return [kept for _, kept in sorted(found.items())]
