"""The SQLite file, through eventsourcing. No other package touches either.

The library's recorders are built directly, not by an Application, so that no ambient variable
can redirect or re-encode a ledger. Every stream's version is the journal position.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteApplicationRecorder, SQLiteDatastore

from ..files import FORMAT, Unusable, check_format
from ..positions import Positions
from .pool import Pool
from .standing import Fold, StandingRows, StandingSnapshots, replay

Row = StoredEvent
T = TypeVar("T")

LOCK_SECONDS = 60
_APPLICATION_ID = int.from_bytes(b"KLdg")
_PAGE = 500


class Overtaken(Exception):
    """Another writer took the next position first."""


class Store:
    def __init__(self, path: Path, shown: Path | None = None) -> None:
        self.path = shown or path
        # As a URI with mode=rw, a missing file is not created and # or % is just a letter.
        self._uri = f"{path.absolute().as_uri()}?mode=rw"
        self._datastore = SQLiteDatastore(self._uri, originator_id_type="text")
        self._datastore.pool = Pool(db_name=self._uri, lock_timeout=1, pool_timeout=LOCK_SECONDS)
        self._events = SQLiteApplicationRecorder(self._datastore)
        self._snapshots = SQLiteAggregateRecorder(self._datastore, "stored_snapshots")

    @classmethod
    def create(cls, empty: Path, shown: Path) -> "Store":
        store = cls(empty, shown)
        with store._closed_on_failure():
            store._execute(
                f"PRAGMA application_id = {_APPLICATION_ID}",
                f"PRAGMA user_version = {FORMAT}",
                *store._events.create_table_statements,
                *store._snapshots.create_table_statements,
            )
        return store

    @classmethod
    def open(cls, path: Path) -> "Store":
        store = cls(path)
        with store._closed_on_failure():
            store._refuse_stranger()
            store._do(store._check_header)
        return store

    def close(self) -> None:
        self._datastore.close()

    def rows(self, stream: str, after: int, upto: int, limit: int | None = None) -> Sequence[Row]:
        return self._do(lambda: self._events.select_events(stream, gt=after, lte=upto, limit=limit))

    def last(self, stream: str) -> Row | None:
        found = self._do(lambda: self._events.select_events(stream, desc=True, limit=1))
        return next(iter(found), None)

    def scan(self) -> Iterator[Row]:
        """Every row in the order it was written, up to the last whole command."""
        # No lower bound at first: a row slipped in below the first one must be seen too.
        start, stop = None, self._do(self._events.max_notification_id)
        while page := self._do(partial(self._events.select_notifications, start, _PAGE, stop)):
            yield from page
            if page[-1].id == stop:
                return
            start = page[-1].id + 1

    def append(self, rows: Sequence[Row]) -> None:
        """All or none."""

        def insert() -> None:
            try:
                self._events.insert_events(rows)
            except IntegrityError:
                raise Overtaken from None
            except PersistenceError as fault:
                # This one alone comes after the commit: to refuse would have it typed twice.
                if _code(fault) != "IOERR_DIR_FSYNC":
                    raise

        self._do(insert)

    def rebuild(self, stream: str, positions: Positions, topic: str | None, fold: Fold[T]) -> T:
        """Fold the latest standing snapshot with that topic, if any, and the rows after it."""
        snapshots = StandingSnapshots(self._snapshots, positions, topic) if topic else None
        return self._do(
            lambda: replay(stream, StandingRows(self._events, positions), snapshots, fold)
        )

    def snapshot_keys(self) -> list[tuple[Any, Any]]:
        if not self._query("PRAGMA table_info(stored_snapshots)"):
            return []
        rows = self._query("SELECT originator_version, originator_id FROM stored_snapshots")
        return [(row[0], row[1]) for row in rows]

    def snapshot(self, stream: str, position: int) -> Row | None:
        select = partial(self._snapshots.select_events, stream, gt=position - 1, lte=position)
        return next(iter(self._do(select)), None)

    def keep_snapshots(self, rows: Sequence[Row]) -> None:
        """They are only a cache, so failing to write them fails nothing."""
        with suppress(PersistenceError, sqlite3.Error):
            if rows:
                self._snapshots.create_table()
                self._snapshots.insert_events(rows)

    def drop_snapshots(self) -> None:
        self._execute(
            "DROP TABLE IF EXISTS stored_snapshots", *self._snapshots.create_table_statements
        )

    def check_pages(self) -> None:
        """Have SQLite confirm that its index, which reads use, agrees with the rows."""
        if (verdict := self._query("PRAGMA integrity_check(1)")[0][0]) != "ok":
            raise Unusable(self.path, "", verdict.splitlines()[-1])

    def copy_to(self, empty: Path, shown: Path) -> None:
        with closing(self._do(lambda: sqlite3.connect(self._uri, uri=True, timeout=1))) as source:
            # Holding a read lock bounds the wait; backup() alone would retry for ever.
            source.execute("BEGIN")
            self._do(lambda: source.execute("PRAGMA schema_version").fetchall())
            try:
                with closing(sqlite3.connect(empty)) as target:
                    source.backup(target)
            except sqlite3.Error as fault:
                raise Unusable(shown, _code(fault), fault) from fault

    def _refuse_stranger(self) -> None:
        """Opened in earnest, another program's database would be recovered, and so changed."""
        untouched = self._uri.replace("?mode=rw", "?mode=ro&immutable=1")
        # This takes no lock, so a fault may be a writer's doing. The real opening judges it.
        with suppress(sqlite3.Error), closing(sqlite3.connect(untouched, uri=True)) as peek:
            if peek.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise Unusable(self.path, "NOTADB")

    def _check_header(self) -> None:
        with self._datastore.transaction(commit=False) as cursor:
            header = []
            for name in ("application_id", "user_version", "page_size"):
                cursor.execute(f"PRAGMA {name}")
                header.append(cursor.fetchone()[0])
            application, version, page = header
            if application != _APPLICATION_ID:
                raise Unusable(self.path, "NOTADB")
            check_format(version, self.path)
            # SQLite itself overlooks a cut inside the last page.
            if self.path.stat().st_size % page:
                raise Unusable(self.path, "CORRUPT")

    def _query(self, statement: str) -> list[Any]:
        def query() -> list[Any]:
            with self._datastore.transaction(commit=False) as cursor:
                cursor.execute(statement)
                return list(cursor.fetchall())

        return self._do(query)

    def _execute(self, *statements: str) -> None:
        def execute() -> None:
            with self._datastore.transaction(commit=True) as cursor:
                for statement in statements:
                    cursor.execute(statement)

        self._do(execute)

    def _do(self, work: Callable[[], T]) -> T:
        """Wait out a lock a second at a time, as SQLite's own waiting is deaf to Ctrl-C."""
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                return work()
            except (PersistenceError, sqlite3.Error) as fault:
                if _code(fault) != "BUSY" or time.monotonic() > deadline:
                    raise Unusable(self.path, _code(fault), fault) from fault
            except UnicodeDecodeError as fault:  # SQLite's message quotes a damaged schema
                raise Unusable(self.path, "CORRUPT") from fault

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise


def _code(fault: Exception) -> str:
    return getattr(fault.__cause__ or fault, "sqlite_errorname", "").removeprefix("SQLITE_")
