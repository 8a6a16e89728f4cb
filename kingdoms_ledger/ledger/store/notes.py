"""Notes about this one copy of a ledger, such as when it was restored.

They are in a table of their own, which exists only once it has a note. They are no part of the
game's history, so no hash covers them and no export holds them.
"""

from .connection import Connection

WENT_BACK = "went back"
"""The journal's last position when the file was restored or imported, then a random word."""


def read(connection: Connection, name: str) -> str:
    def select() -> str:
        execute = connection.sqlite.execute
        if not execute("SELECT 1 FROM sqlite_master WHERE name = 'file_notes'").fetchall():
            return ""
        rows = execute("SELECT value FROM file_notes WHERE name = ?", [name]).fetchall()
        return str(rows[0][0]) if rows else ""

    return connection.patiently(select)


def write(connection: Connection, name: str, value: str) -> None:
    execute = connection.sqlite.execute
    execute("CREATE TABLE IF NOT EXISTS file_notes (name TEXT PRIMARY KEY, value TEXT)")
    execute("REPLACE INTO file_notes VALUES (?, ?)", [name, value])
