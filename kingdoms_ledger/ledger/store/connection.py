"""A connection to a ledger, which threads take turns to use, and the library's recorders on it.

This is our one hook into eventsourcing. Its own connection pool switches a file to WAL, under which
a copy of the file can lack the latest commands. The pool also keeps its locks when connecting fails
or Ctrl-C arrives.
"""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path, PurePath
from threading import RLock
from typing import Any, TypeVar
from urllib.parse import quote

from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteCursor,
    SQLiteDatastore,
)

from ..files import Unusable

T = TypeVar("T")

LOCK_SECONDS = 60.0
"""How long a call waits for another program to let go of the file."""
# SQLite's own wait ignores Ctrl-C and retries ever more slowly, so we keep each wait short.
_TRY_SECONDS = 0.1


def uri(path: PurePath, options: str) -> str:
    """The SQLite URI of a file. `Path.as_uri` will not do: SQLite needs a server in the path."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{name.removeprefix('/')}?{options}"


def fault_name(fault: Exception) -> str:
    return getattr(fault, "sqlite_errorname", "").removeprefix("SQLITE_")


def deadline() -> float:
    return time.monotonic() + LOCK_SECONDS


class Connection:
    """One SQLite connection, which waits while another program has the file locked.

    Take locks and begin transactions only by `with`, on objects that are written in C. A generator
    or a `finally` would leave a moment in which Ctrl-C could keep the lock held.
    """

    def __init__(self, file: Path, shown: Path) -> None:
        self._shown = shown
        self._turn = RLock()
        self._closed_as = ""
        try:
            # With mode=rw, a missing file is not created.
            self.sqlite = sqlite3.connect(
                uri(file, "mode=rw"),
                uri=True,
                timeout=_TRY_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        except sqlite3.Error as fault:
            raise Unusable(shown, fault_name(fault), fault) from fault
        self.recorders = Recorders(self.sqlite)

    def close(self, cause: str) -> None:
        """Close once no thread is using it. Any later call fails with `cause` as its reason."""
        with self._turn:
            self._closed_as = self._closed_as or cause
            self.sqlite.close()

    def alone(self, work: Callable[[], T]) -> T:
        """Run `work` while no other thread uses the connection. Roll back what it leaves open."""
        try:
            with self._turn:
                self._require_open()
                with self.sqlite:
                    outcome = work()
                    self.sqlite.rollback()
        except sqlite3.Error as fault:
            raise Unusable(self._shown, fault_name(fault), fault) from fault
        return outcome

    def patiently(self, work: Callable[[], T], until: float | None = None) -> T:
        """Run `work`, and retry while another program has the file, up to the time `until`."""
        until = until or deadline()
        while True:
            try:
                with self._turn:
                    self._require_open()
                    return work()
            except sqlite3.Error as fault:
                if not fault_name(fault).startswith("BUSY") or time.monotonic() > until:
                    raise Unusable(self._shown, fault_name(fault), fault) from fault
            except UnicodeDecodeError as fault:  # SQLite's message quotes a damaged schema
                raise Unusable(self._shown, "CORRUPT") from fault

    def execute(self, statement: str, until: float | None = None) -> list[Any]:
        def execute() -> list[Any]:
            with closing(self.sqlite.cursor()) as cursor:
                return cursor.execute(statement).fetchall()

        return self.patiently(execute, until)

    def _require_open(self) -> None:
        if self._closed_as:
            raise Unusable(self._shown, self._closed_as)


class _Datastore(SQLiteDatastore):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__("", originator_id_type="text")
        self._connection = connection

    def transaction(self, *, commit: bool) -> SQLiteCursor:  # type: ignore[override]
        """A cursor in whatever transaction the connection has open, closed by its `with`."""
        return SQLiteCursor(self._connection.cursor())


class Recorders:
    """The library's recorder for each of a ledger's two tables."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.row_factory = sqlite3.Row
        datastore = _Datastore(connection)
        self.events = SQLiteApplicationRecorder(datastore)
        self.snapshots = SQLiteAggregateRecorder(datastore, "stored_snapshots")
