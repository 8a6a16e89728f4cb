"""Shows the library's repository only what stands, still in its stored form."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from eventsourcing.application import Repository
from eventsourcing.persistence import EventStore, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder

from ..positions import Positions

T = TypeVar("T")

Fold = Callable[[bytes | None, list[bytes]], T]
"""Given a snapshot, if there is one, and the rows of events after it."""


class _Standing(EventStore[str]):
    def __init__(
        self, recorder: SQLiteAggregateRecorder, positions: Positions, topic: str = ""
    ) -> None:
        self.recorder: SQLiteAggregateRecorder = recorder
        self.standing, self.topic = positions, topic


class StandingRows(_Standing):
    def get(self, originator_id: str, *, gt: int | None = None, **_: Any) -> Iterator[Any]:
        # The recorder's own query wraps each row in an object, which is a third of a replay.
        with self.recorder.datastore.transaction(commit=False) as cursor:
            cursor.execute(
                "SELECT originator_version, state FROM stored_events WHERE originator_id = ? "
                "AND originator_version > ? AND originator_version <= ? ORDER BY 1",
                (originator_id, gt or 0, self.standing.last),
            )
            rows = cursor.fetchall()
        if self.standing.is_unbroken:
            return (row[1] for row in rows)
        return (row[1] for row in rows if row[0] in self.standing)


class StandingSnapshots(_Standing):
    def get(self, originator_id: str, **_: Any) -> Iterator[Any]:
        upto = self.standing.last
        with suppress(PersistenceError):
            while rows := self.recorder.select_events(originator_id, lte=upto, desc=True, limit=1):
                if rows[0].originator_version in self.standing:
                    return iter(rows if rows[0].topic == self.topic else ())
                upto = self.standing.between(0, rows[0].originator_version).last
        return iter(())


def replay(
    stream: str, rows: StandingRows, snapshots: StandingSnapshots | None, fold: Fold[T]
) -> T:
    def project(_: None, stored: Iterable[Any]) -> Any:
        found = list(stored)
        if found and isinstance(found[0], StoredEvent):
            return fold(found[0].state or b"", found[1:])  # a damaged one may be NULL
        return fold(None, found)

    rebuilt: T = Repository[str](rows, snapshot_store=snapshots).get(stream, projector_func=project)
    return rebuilt
