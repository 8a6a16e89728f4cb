"""The state of each stream, rebuilt from its events when first asked for, and its snapshots."""

from ...core.engine.states import MemoryStates
from ...core.model.events import State, split_stream
from ..journal.storage import Journal
from ..positions import Positions
from ..store import StoredRow
from ..store.repository import rebuild, snapshot_row

SNAPSHOT_BYTES = 16_000
"""A stream gets a snapshot after this many bytes of events, or its last snapshot's size if more.

That keeps the snapshots no larger than the events, however large a nation grows.
"""
_SHAPE = 1
"""Raise this when one of the core's own states changes shape, so that old snapshots are ignored."""


class Aggregates:
    """The game that results from replaying the given positions of the journal."""

    def __init__(self, journal: Journal, positions: Positions) -> None:
        self.states = MemoryStates(journal.game, self._load)
        self.snapshots: list[StoredRow] = []
        """Snapshots that have been taken and are not yet stored."""
        self._journal = journal
        self._game = journal.game
        self._positions = positions
        self._due: dict[str, int] = {}
        """Bytes of events left until each stream's next snapshot."""

    def get(self, stream: str) -> State:
        return self.states.get(stream)

    def topic(self, stream: str) -> str:
        """The label of a stream's snapshots. One with another version's label is ignored."""
        return f"snapshot {_SHAPE}.{self._game.part(split_stream(stream)[0]).version}"

    def note(self, position: int, rows: dict[str, bytes], settled: bool = True) -> None:
        """Count an entry's rows, which are already applied, and take any snapshot that is due.

        Pass `settled=False` if a later entry is applied too, since a snapshot would then include
        it.
        """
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
