"""The two numbers in an SQLite file's header that mark it as a ledger and give its format."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ..files import FORMAT, Unusable, check_format, explained
from .connection import Connection, uri

_APPLICATION_ID = int.from_bytes(b"KLdg")


def write(connection: Connection) -> None:
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    set_format(connection, FORMAT)


def format_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version")[0][0])


def set_format(connection: Connection, version: int) -> None:
    connection.execute(f"PRAGMA user_version = {version}")


def refuse_stranger(file: Path, shown: Path) -> None:
    """Refuse another program's database. A normal opening could recover it, and so change it."""
    untouched = uri(file, "mode=ro&immutable=1")
    # This takes no lock, so an error may only mean that someone is writing. `check` decides.
    with suppress(sqlite3.Error), closing(sqlite3.connect(untouched, uri=True)) as peek:
        if peek.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise Unusable(shown, "NOTADB")


def check(connection: Connection, file: Path, shown: Path) -> None:
    """Refuse a file that is no ledger, has too new a format, or is cut short."""

    def read() -> list[int]:
        connection.execute("BEGIN")  # so that no commit changes the size meanwhile
        names = "application_id", "user_version", "page_size"
        marks = [connection.execute(f"PRAGMA {name}")[0][0] for name in names]
        with explained(shown, "read"):
            return [*marks, file.stat().st_size]

    application, version, page, size = connection.alone(read)
    if application != _APPLICATION_ID:
        raise Unusable(shown, "NOTADB")
    check_format(version, shown)
    if size % page:  # SQLite itself overlooks a cut inside the last page
        raise Unusable(shown, "CORRUPT")
