"""The file beside a ledger that holds its invitations and webhooks, for its owner's eyes alone.

It is SQLite for the locking: the DM, a web server and a bot may all change it at once. Each
campaign has a row of its own, so another that is put at the ledger's path inherits nothing.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from ..core.basics.errors import LedgerError
from ..ledger.files import explained
from ..ledger.replay.point_in_time import PointInTime

_APPLICATION_ID = int.from_bytes(b"KPrv")
_LOCK_SECONDS = 60
_OWNER_ONLY = 0o600
_START_AFRESH = "Move it away, then invite the players and set the channels again"


class Founding(Struct, frozen=True, forbid_unknown_fields=True):
    """Identifies a nation by its id and the entry that founded it.

    A rename changes neither. If the founding is undone, a new nation of the same name has another
    entry, so it does not inherit the old one's invitations or channel.
    """

    nation: str
    entry: int


def foundings(point: PointInTime) -> dict[str, Founding]:
    world = point.world
    return {n: Founding(n, world.things[n].namings[0].source.entry) for n in world.nations}


class Invitation(Struct, forbid_unknown_fields=True):
    to: Founding
    digest: str
    made_at: str
    discord_users: dict[int, str] = {}
    """The names of those who joined with it, by their ids."""


class Delivery(Struct, frozen=True, forbid_unknown_fields=True):
    """How far the latest report to a channel got, so that a later run can send the rest."""

    digest: str = ""
    seal: str = ""
    preface: str = ""
    parts_sent: int = 0
    latest_month: int = -1


class Channel(Struct, forbid_unknown_fields=True):
    reader: Founding | None
    """The nation whose reports go here, or None for the public report."""
    url: str
    gone: bool = False
    delivery: Delivery = Delivery()


class Private(Struct, forbid_unknown_fields=True):
    invitations: list[Invitation] = []
    channels: list[Channel] = []

    def channel_of(self, reader: Founding | None) -> Channel | None:
        return next((channel for channel in self.channels if channel.reader == reader), None)


class PrivateFile:
    """Reads the file afresh at each call, so a revoked code stops working in every process."""

    def __init__(self, ledger: Path, point: PointInTime) -> None:
        self._path = Path(f"{os.path.realpath(ledger)}.private")
        self._campaign = point.journal.hash_at(1)

    def read(self) -> Private:
        if not os.path.lexists(self._path):
            return Private()
        with self._transaction("BEGIN") as database:
            return self._load(database)

    @contextmanager
    def changing(self, dry_run: bool = False) -> Iterator[Private]:
        """Lend the contents to a `with` block, and save its changes unless it raises.

        Other writers wait until the block ends.
        """
        if dry_run:
            yield self.read()
            return
        with explained(self._path, "create"), suppress(FileExistsError):
            self._path.touch(_OWNER_ONLY, exist_ok=False)
        with self._transaction("BEGIN IMMEDIATE") as database:
            private = self._load(database)
            with suppress(OSError):  # a copy may have lost its mode, and some drives have none
                self._path.chmod(_OWNER_ONLY)
            database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            database.execute("CREATE TABLE IF NOT EXISTS campaigns (id TEXT PRIMARY KEY, private)")
            yield private
            row = self._campaign, msgspec.json.encode(private)
            database.execute("REPLACE INTO campaigns VALUES (?, ?)", row)
            database.execute("COMMIT")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self._path, _LOCK_SECONDS, isolation_level=None)
            ) as opened:
                opened.execute("PRAGMA secure_delete = ON")  # a removed webhook leaves no trace
                opened.execute("PRAGMA synchronous = EXTRA")
                opened.execute(begin)
                yield opened
        except sqlite3.OperationalError as fault:
            cause = f"{fault}. Check that you own it and can write to its folder, then try again"
            raise self._unusable(cause) from None
        except sqlite3.DatabaseError:
            raise self._unusable(f"it is damaged. {_START_AFRESH}") from None

    def _load(self, database: sqlite3.Connection) -> Private:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
            return Private()
        if database.execute("PRAGMA application_id").fetchall() != [(_APPLICATION_ID,)]:
            raise self._unusable(f"another kind of file has that name. {_START_AFRESH}")
        rows = database.execute("SELECT private FROM campaigns WHERE id = ?", [self._campaign])
        try:
            return msgspec.json.decode((rows.fetchone() or [b"{}"])[0], type=Private)
        except msgspec.DecodeError:
            cause = f"it is damaged, or a newer version wrote it. {_START_AFRESH}"
            raise self._unusable(cause) from None

    def _unusable(self, cause: str) -> LedgerError:
        return LedgerError(
            f"{self._path}, which holds invitations and webhooks, cannot be used: {cause}."
        )
