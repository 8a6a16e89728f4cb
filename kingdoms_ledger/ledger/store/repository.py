"""Rebuilding a stream's state with the library's Repository, EventStore and Mapper.

We give the library our own mappers, because its own would store a Python class's name with each
event. We also give it recorders that show only the rows that stand, so that nothing undone is
replayed.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any
from uuid import UUID

from eventsourcing.application import Repository
from eventsourcing.persistence import AggregateRecorder, EventStore, Mapper, Transcoder
from msgspec import DecodeError, Struct

from ...core.contract.game import Game, decoder, encode, unreadable
from ...core.model.events import Event, State
from ..files import Unusable
from ..positions import Positions
from . import Store, StoredRow


class Aggregate(Struct):
    """One stream's state, such as a nation's in one ruleset. Its version is a journal position."""

    id: str
    version: int
    state: State
    snapshot_bytes: int = 0
    event_bytes: int = 0
    """The size of the events that were replayed on top of the snapshot."""


class _Happened(Struct, frozen=True):
    """What the library calls a domain event. Ours holds all of one entry's events in a stream."""

    originator_id: str
    originator_version: int
    events: list[Event]
    size: int


class _Snapshot(Struct, frozen=True):
    originator_id: str
    originator_version: int
    state: State
    size: int = 0


class _BadSnapshot(Exception):
    """A snapshot is unreadable, or another version wrote it."""


class _Json(Transcoder):
    def __init__(self, decode: Callable[[bytes], Any]) -> None:
        self._decode = decode

    def encode(self, obj: Any) -> bytes:
        return encode(obj)

    def decode(self, data: bytes) -> Any:
        return self._decode(data)


class _EventMapper(Mapper[str]):
    """Decodes rows. It never encodes, because the journal stores the exact bytes that it hashed."""

    def to_domain_event(self, stored_event: StoredRow) -> _Happened:
        stream, stored = str(stored_event.originator_id), stored_event.state
        events = self.transcoder.decode(stored)
        return _Happened(stream, stored_event.originator_version, events, len(stored))


class _SnapshotMapper(Mapper[str]):
    def __init__(self, kind: type[State], topic: str) -> None:
        super().__init__(_Json(decoder(kind)))
        self._topic = topic

    def to_stored_event(self, domain_event: Any) -> StoredRow:
        stored = self.transcoder.encode(domain_event.state)
        return StoredRow(
            domain_event.originator_id, domain_event.originator_version, self._topic, stored
        )

    def to_domain_event(self, stored_event: StoredRow) -> _Snapshot:
        if stored_event.topic != self._topic:
            raise _BadSnapshot
        stream, stored = str(stored_event.originator_id), stored_event.state
        try:
            state = self.transcoder.decode(stored)
        except (DecodeError, UnicodeError, TypeError):
            raise _BadSnapshot from None
        return _Snapshot(stream, stored_event.originator_version, state, len(stored))


def snapshot_row(stream: str, position: int, topic: str, state: State) -> StoredRow:
    return _SnapshotMapper(type(state), topic).to_stored_event(_Snapshot(stream, position, state))


def rebuild(store: Store, game: Game, stream: str, standing: Positions, topic: str) -> Aggregate:
    """Rebuild a stream from its latest standing snapshot and the standing rows after that.

    If that snapshot is unreadable or does not have this `topic`, every row is replayed instead.
    """
    empty = Aggregate(stream, 0, game.empty_state(stream))
    events = EventStore(
        _EventMapper(_Json(game.row_decoder(stream))), StandingEvents(store, standing)
    )
    snapshots = EventStore(
        _SnapshotMapper(type(empty.state), topic), StandingSnapshots(store, standing)
    )

    def get(repository: Repository[str]) -> Aggregate:
        project = partial(_project, empty)
        found: Aggregate = repository.get(stream, version=standing.last, projector_func=project)
        return found

    try:
        return get(Repository(events, snapshot_store=snapshots))
    except _BadSnapshot:
        return get(Repository(events))


def _project(
    empty: Aggregate, start: Aggregate | None, history: Iterable[_Happened | _Snapshot]
) -> Aggregate:
    aggregate = start or empty
    try:
        for each in history:
            if isinstance(each, _Snapshot):
                aggregate.state, aggregate.snapshot_bytes = each.state, each.size
            else:
                for event in each.events:
                    event.apply(aggregate.state)
                aggregate.event_bytes += each.size
            aggregate.version = each.originator_version
    except (DecodeError, LookupError, TypeError, ValueError) as fault:
        raise unreadable(f"an event of {aggregate.id}", fault) from fault
    return aggregate


_PAGE = 200
_SHORT_PAGE = 8
"""The page size near corrections, where most rows of a long page would no longer stand."""


class _Standing(AggregateRecorder):
    def __init__(self, store: Store, standing: Positions) -> None:
        self._store, self._standing = store, standing

    def insert_events(self, stored_events: Sequence[StoredRow], **kwargs: Any) -> None:
        raise NotImplementedError("Rows are appended at the head of the journal, not in its past.")


class StandingEvents(_Standing):
    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[StoredRow]:
        upto = self._standing.last if lte is None else lte
        rows = list(self._rows(str(originator_id), gt or 0, upto))
        return list(islice(reversed(rows) if desc else rows, limit))

    def _rows(self, stream: str, after: int, upto: int) -> Iterator[StoredRow]:
        """Read page by page. Each page starts at a standing position, to skip replaced rows."""
        standing = self._standing
        size = _PAGE if standing.is_unbroken else _SHORT_PAGE
        while (index := bisect_right(standing, after)) < len(standing):
            page = self._store.rows(stream, standing[index] - 1, upto, size)
            if standing.is_unbroken and upto <= standing.last:
                yield from page
            else:
                yield from (row for row in page if row.originator_version in standing)
            if len(page) < size:
                return
            after = page[-1].originator_version
            size = min(size * 5, _PAGE) if after in standing else _SHORT_PAGE


class StandingSnapshots(_Standing):
    """Selects only the latest snapshot that stands, which is all that a Repository asks for."""

    def select_events(
        self, originator_id: UUID | str, *, lte: int | None = None, **_: Any
    ) -> list[StoredRow]:
        standing = self._standing
        upto = standing.last if lte is None else lte
        with suppress(Unusable):  # snapshots are a cache, and reading events reports faults
            while row := self._store.last_snapshot(str(originator_id), upto):
                if row.originator_version in standing:
                    return [row]
                if not (earlier := bisect_right(standing, row.originator_version)):
                    break
                upto = standing[earlier - 1]
        return []
