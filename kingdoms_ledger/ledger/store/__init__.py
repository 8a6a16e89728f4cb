"""The ledger's SQLite file, read and written through the eventsourcing library.

We build the library's recorders ourselves. Its Application would take settings from the
environment, where a stray variable could redirect or re-encode a ledger.

All threads read through one connection, a query at a time. If each had its own, their read locks
could overlap without end, and SQLite would never let another process commit.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from eventsourcing.persistence import StoredEvent

from ..files import Unusable, explained, require_ledger
from . import header, notes
from .connection import Connection, deadline, fault_name

StoredRow = StoredEvent
"""One row of a stream. In the journal's streams, its version is the journal position."""
T = TypeVar("T")

_PAGE = 500
_SNAPSHOT_SECONDS = 1
_WRITER_SETTINGS = (
    "PRAGMA synchronous = EXTRA",  # under FULL, a power cut can take back the last commit
    "PRAGMA fullfsync = ON",  # macOS flushes the drive's own cache only when asked
    "PRAGMA cache_spill = OFF",  # a long command shuts readers out only while it commits
)
# SQLite keeps using its cached pages while the file's commit counter is unchanged. A backup copied
# over the file can have the same counter, so we drop the cache ourselves.
_FORGET_PAGES = "PRAGMA shrink_memory"


class PositionTaken(Exception):
    """A stream already has a row at that position."""


class Store:
    """An open ledger file. `shown` is its path as the DM typed it, for messages."""

    def __init__(self, file: Path, shown: Path) -> None:
        self.path = shown
        self._file = file.absolute()
        with explained(shown, "read"):
            self._identity = self._identity_now()
        self._reader = Connection(self._file, shown)
        self._writer = Connection(self._file, shown)
        self._went_back: str | None = None
        """The file's note of its last restore, as `open` found it."""
        self._unset: Sequence[str] = _WRITER_SETTINGS
        """Settings still to apply. They wait for the first write, since they need the file's lock.
        """

    @classmethod
    def create(cls, empty: Path, shown: Path) -> "Store":
        store = cls(empty, shown)
        recorders = store._writer.recorders

        def lay_out() -> None:
            header.write(store._writer)
            recorders.events.create_table()
            recorders.snapshots.create_table()

        store.or_close(lambda: store._commit(lay_out))
        return store

    @classmethod
    def open(cls, file: Path, shown: Path) -> "Store":
        require_ledger(file, shown)
        header.refuse_stranger(file.absolute(), shown)
        store = cls(file, shown)
        store.or_close(lambda: header.check(store._reader, store._file, shown))
        store._went_back = store.or_close(lambda: store.note(notes.WENT_BACK))
        return store

    def or_close(self, work: Callable[[], T]) -> T:
        """Return the result of `work`. If it fails, close the store first."""
        try:
            return work()
        except BaseException:
            self.close()
            raise

    def close(self, cause: str = "CLOSED") -> None:
        self._writer.close(cause)
        self._reader.close(cause)

    def is_at_its_path(self) -> bool:
        """False once the file was moved, deleted, replaced by another, or restored."""
        try:
            return self._identity_now() == self._identity and not self.was_restored()
        except OSError:
            return False

    def was_restored(self) -> bool:
        """Whether a backup was written into the file since this store opened it."""
        self.forget_pages()
        return self._went_back not in (None, self.note(notes.WENT_BACK))

    def note(self, name: str) -> str:
        return notes.read(self._reader, name)

    def set_note(self, name: str, value: str) -> None:
        self._commit(lambda: notes.write(self._writer, name, value))

    def note_going_back(self, position: int) -> None:
        """Note that the file was just restored or imported, and ends at that journal position."""
        self.set_note(notes.WENT_BACK, f"{position} {os.urandom(8).hex()}")

    def went_back_at(self) -> int:
        """The journal's last position at the latest restore or import, or 0 if there was none."""
        return int(self.note(notes.WENT_BACK).partition(" ")[0] or 0)

    def forget_pages(self) -> None:
        self._reader.execute(_FORGET_PAGES)

    def rows(
        self, stream: str, after: int, upto: int, limit: int | None = None
    ) -> Sequence[StoredRow]:
        select = self._reader.recorders.events.select_events
        return self._reader.patiently(lambda: select(stream, gt=after, lte=upto, limit=limit))

    def last(self, stream: str) -> StoredRow | None:
        select = self._reader.recorders.events.select_events
        return next(iter(self._reader.patiently(lambda: select(stream, desc=True, limit=1))), None)

    def scan(self) -> Iterator[StoredRow]:
        """Every row in the order it was written, up to the last whole command."""
        read, events = self._reader.patiently, self._reader.recorders.events
        # The first page has no lower bound, so that a row forged before row 1 is seen too.
        start, stop = None, read(events.max_notification_id)
        while page := read(partial(events.select_notifications, start, _PAGE, stop)):
            yield from page
            if page[-1].id == stop:
                return
            start = page[-1].id + 1

    def holding(self, work: Callable[[], T], until: float | None = None) -> T:
        """Run `work` with the write lock held, until it commits or ends. Others can still read."""
        writer, until = self._writer, until or deadline()

        def hold() -> T:
            if not writer.sqlite.in_transaction:
                for statement in (*self._unset, _FORGET_PAGES, "BEGIN IMMEDIATE"):
                    writer.execute(statement, until)
                self._unset = ()
            return work()

        return writer.alone(hold)

    def format(self) -> int:
        return header.format_of(self._reader)

    def append(self, rows: Sequence[StoredRow], needs_format: int = 1) -> None:
        """Write all the rows or none, and raise the file's format with them if it is too old."""

        def insert() -> None:
            if needs_format > header.format_of(self._writer):
                header.set_format(self._writer, needs_format)
            try:
                self._writer.recorders.events.insert_events(rows)
            except sqlite3.IntegrityError:
                raise PositionTaken from None

        self._commit(insert)

    def snapshot_keys(self) -> list[tuple[Any, Any]]:
        if not self._reader.execute("PRAGMA table_info(stored_snapshots)"):
            return []
        keys = "SELECT originator_version, originator_id FROM stored_snapshots"
        return [(row[0], row[1]) for row in self._reader.execute(keys)]

    def last_snapshot(self, stream: str, upto: int) -> StoredRow | None:
        select = self._reader.recorders.snapshots.select_events
        found = self._reader.patiently(lambda: select(stream, lte=upto, desc=True, limit=1))
        return next(iter(found), None)

    def keep_snapshots(self, rows: Sequence[StoredRow]) -> None:
        """Store snapshots if possible. They are only a cache, so a failure is ignored."""

        def insert() -> None:
            if self.was_restored():
                return  # the rows belong to the history that was put aside
            self._writer.recorders.snapshots.create_table()
            self._writer.recorders.snapshots.insert_events(rows)

        if rows:
            with suppress(Unusable):
                self._commit(insert, time.monotonic() + _SNAPSHOT_SECONDS)

    def drop_snapshots(self) -> None:
        def drop() -> None:
            self._writer.sqlite.execute("DROP TABLE IF EXISTS stored_snapshots")
            self._writer.recorders.snapshots.create_table()

        self._commit(drop)

    def check_pages(self) -> None:
        """Have SQLite check the file, including that its index agrees with its rows."""
        if (verdict := self._reader.execute("PRAGMA integrity_check(1)")[0][0]) != "ok":
            raise Unusable(self.path, "CORRUPT", verdict.splitlines()[-1])

    def copy_to(self, empty: Path, shown: Path) -> None:
        def copy() -> None:
            # Holding a read lock bounds the wait; backup() alone would retry for ever.
            self._reader.execute("BEGIN")
            self._reader.execute("PRAGMA schema_version")
            try:
                with closing(sqlite3.connect(empty)) as target:
                    self._reader.sqlite.backup(target)
            except sqlite3.Error as fault:
                raise Unusable(shown, fault_name(fault), fault) from fault

        self._reader.alone(copy)

    def _commit(self, change: Callable[[], None], until: float | None = None) -> None:
        def commit() -> None:
            self._writer.patiently(change, until)
            try:
                self._writer.execute("COMMIT", until)
            except Unusable as fault:
                # This fault comes after the commit succeeded. If we reported it, the DM would give
                # the command twice.
                if fault.code != "IOERR_DIR_FSYNC":
                    raise

        self.holding(commit, until)

    def _identity_now(self) -> tuple[int, int]:
        status = self._file.stat()
        return status.st_dev, status.st_ino
