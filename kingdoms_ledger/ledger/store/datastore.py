"""Our one hook into eventsourcing: its recorders work on a connection that we manage.

The library's own pool switches a file to WAL, under which a copy of the one file can silently
lack the latest commands. It also keeps its locks when connecting fails or Ctrl-C arrives.
"""

import sqlite3

from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteCursor,
    SQLiteDatastore,
)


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
