"""Aggregates rebuilt by replay, each when it is first asked for, and their snapshots."""

from ...core.engine.states import MemoryStates
from ...core.model.events import State, split_stream
from ..journal.storage import Journal
from ..positions import Positions
from ..store import StoredRow
from ..store.repository import rebuild, snapshot_row

SNAPSHOT_BYTES = 16_000
"""A stream is snapshotted after this many bytes of events, or as many as its last snapshot had.

That keeps the cache no larger than the events, however large a nation grows.
"""
_SHAPE = 1
"""Raise it when one of the core's own states changes shape."""


class Aggregates:
    """The game at some positions of the journal."""

    def __init__(self, journal: Journal, positions: Positions) -> None:
        self.states = MemoryStates(journal.game, self._load)
        self.snapshots: list[StoredRow] = []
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
                saved = snapshot_row(stream, position, self.topic(stream), self.get(stream))
                self._due[stream] = max(SNAPSHOT_BYTES, len(saved.state))
                self.snapshots.append(saved)

    def _load(self, stream: str) -> State:
        if not self._game.part(split_stream(stream)[0]).events:
            return self._game.empty_state(stream)
        store, topic = self._journal.store, self.topic(stream)
        aggregate = rebuild(store, self._game, stream, self._positions, topic)
        allowance = max(SNAPSHOT_BYTES, aggregate.snapshot_bytes)
        self._due.setdefault(stream, allowance - aggregate.event_bytes)
        return aggregate.state
