"""Aggregates rebuilt by replay, each when it is first asked for, and their snapshots."""

from collections.abc import Iterable

import msgspec

from ...core.events import State
from ...core.game import decoder, encode, unreadable
from ...core.view import split_stream
from ..journal.storage import Journal
from ..positions import Positions
from ..store import Row

SNAPSHOT_BYTES = 16_000
"""A stream is snapshotted after this many bytes of events, or as many as its last snapshot had.

That keeps the cache no larger than the events, however large a nation grows.
"""
_SHAPE = 1
"""Raise it when one of the core's own states changes shape."""


class _Aggregate(msgspec.Struct):
    state: State
    due: int
    """Bytes of events left until the next snapshot."""
    base: bytes | None = None
    since: list[bytes] = []
    """What has been noted since `base`, or since loading: enough to take back a refused order."""


class _BadSnapshot(Exception):
    pass


class Aggregates:
    def __init__(self, journal: Journal, positions: Positions) -> None:
        self.snapshots: list[Row] = []
        """Taken here, and not yet stored."""
        self._journal = journal
        self._game = journal.game
        self._positions = positions
        self._open: dict[str, _Aggregate] = {}

    def get(self, stream: str) -> State:
        if stream not in self._open:
            self._open[stream] = self._load(stream)
        return self._open[stream].state

    def topic(self, stream: str) -> str:
        return f"snapshot {_SHAPE}.{self._game.part(split_stream(stream)[0]).version}"

    def apply(self, stream: str, row: bytes) -> None:
        self._fold(stream, self.get(stream), [row])

    def note(self, position: int, rows: dict[str, bytes], settled: bool = True) -> None:
        """Count rows that are already applied. `settled` says that nothing later is."""
        for stream, row in rows.items():
            aggregate = self._open[stream]
            aggregate.since.append(row)
            aggregate.due -= len(row)
            if settled and aggregate.due <= 0:
                aggregate.base, aggregate.since = encode(aggregate.state), []
                aggregate.due = max(SNAPSHOT_BYTES, len(aggregate.base))
                self.snapshots.append(Row(stream, position, self.topic(stream), aggregate.base))

    def restore(self, streams: Iterable[str]) -> None:
        """Forget whatever was applied to these streams and not noted."""
        for stream in streams:
            aggregate = self._open[stream]
            if aggregate.base is None:
                state = self._load(stream).state
            else:
                state = decoder(type(aggregate.state))(aggregate.base)
            self._fold(stream, state, aggregate.since)
            aggregate.state = state

    def _load(self, stream: str) -> _Aggregate:
        topic = self.topic(stream)

        def project(snapshot: bytes | None, rows: list[bytes]) -> _Aggregate:
            state, allowance = self._game.empty_state(stream), SNAPSHOT_BYTES
            if snapshot is not None:
                try:
                    state = decoder(type(state))(snapshot)
                except (msgspec.DecodeError, UnicodeError, TypeError):
                    raise _BadSnapshot from None
                allowance = max(allowance, len(snapshot))
            self._fold(stream, state, rows)
            return _Aggregate(state, allowance - sum(map(len, rows)))

        rebuild = self._journal.store.rebuild
        try:
            return rebuild(stream, self._positions, topic, project)
        except _BadSnapshot:
            return rebuild(stream, self._positions, None, project)

    def _fold(self, stream: str, state: State, rows: list[bytes]) -> None:
        if not rows:
            return
        decode = self._game.row_decoder(stream)
        try:
            for row in rows:
                for event in decode(row):
                    event.apply(state)
        except (msgspec.DecodeError, LookupError, TypeError, ValueError) as fault:
            raise unreadable(f"an event of {stream}", fault) from fault
