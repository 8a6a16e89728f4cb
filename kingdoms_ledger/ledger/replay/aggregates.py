"""Aggregates rebuilt by replay, each when it is first asked for, and their snapshots."""

import msgspec

from ...core.events import State
from ...core.game import decoder, encode
from ...core.states import MemoryStates, fold
from ...core.streams import split_stream
from ..journal.storage import Journal
from ..positions import Positions
from ..store import Row

SNAPSHOT_BYTES = 16_000
"""A stream is snapshotted after this many bytes of events, or as many as its last snapshot had.

That keeps the cache no larger than the events, however large a nation grows.
"""
_SHAPE = 1
"""Raise it when one of the core's own states changes shape."""


class _BadSnapshot(Exception):
    pass


class Aggregates:
    """The game at some positions of the journal."""

    def __init__(self, journal: Journal, positions: Positions) -> None:
        self.states = MemoryStates(journal.game, self._load)
        self.snapshots: list[Row] = []
        """Taken here, and not yet stored."""
        self._journal = journal
        self._game = journal.game
        self._positions = positions
        self._due: dict[str, int] = {}
        """Bytes of events left until each stream's next snapshot."""

    def get(self, stream: str) -> State:
        return self.states.get(stream)

    def topic(self, stream: str) -> str:
        return f"snapshot {_SHAPE}.{self._game.part(split_stream(stream)[0]).version}"

    def note(self, position: int, rows: dict[str, bytes], settled: bool = True) -> None:
        """Count rows that are already applied. `settled` says that nothing later is."""
        for stream, row in rows.items():
            self._due[stream] -= len(row)
            if settled and self._due[stream] <= 0:
                saved = encode(self.get(stream))
                self._due[stream] = max(SNAPSHOT_BYTES, len(saved))
                self.snapshots.append(Row(stream, position, self.topic(stream), saved))

    def _load(self, stream: str) -> State:
        def project(snapshot: bytes | None, rows: list[bytes]) -> State:
            state, allowance = self._game.empty_state(stream), SNAPSHOT_BYTES
            if snapshot is not None:
                try:
                    state = decoder(type(state))(snapshot)
                except (msgspec.DecodeError, UnicodeError, TypeError):
                    raise _BadSnapshot from None
                allowance = max(allowance, len(snapshot))
            fold(self._game, stream, state, rows)
            self._due.setdefault(stream, allowance - sum(map(len, rows)))
            return state

        rebuild = self._journal.store.rebuild
        try:
            return rebuild(stream, self._positions, self.topic(stream), project)
        except _BadSnapshot:
            return rebuild(stream, self._positions, None, project)
