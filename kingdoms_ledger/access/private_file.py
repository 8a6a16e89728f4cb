"""The file beside a ledger that holds its invitations and Discord settings, for its owner alone.

It is SQLite for the locking: the DM, a web server and a bot may all change it at once. Each
campaign has a row of its own, so another that is put at the ledger's path inherits nothing.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from ..core.basics.errors import LedgerError
from ..ledger.files import explained
from ..ledger.replay.point_in_time import PointInTime

_APPLICATION_ID = int.from_bytes(b"KPrv")
_LOCK_SECONDS = 60
_OWNER_ONLY = 0o600
_NOTICES_REMEMBERED = 3_000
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


class DMLink(Struct, forbid_unknown_fields=True):
    """A link to the desk on the players' address, with the host that it was made for."""

    digest: str
    host: str


class Delivery(Struct, frozen=True, forbid_unknown_fields=True):
    """How far the latest report to a channel got, so that a later run can send the rest."""

    digest: str = ""
    seal: str = ""
    preface: str = ""
    parts_sent: int = 0
    latest_month: int = -1


class Channel(Struct, forbid_unknown_fields=True):
    reader: Founding | None
    """The nation whose reports go here, or None for the public report or the DM's notices."""
    url: str
    gone: bool = False
    delivery: Delivery = Delivery()


class PendingMessage(Struct, forbid_unknown_fields=True):
    """A message that was seen in a channel and has not yet become a request."""

    author: int
    text: str
    over_limit: bool = False
    """Whether its channel was told that the nation has too many open requests."""


class ChannelAnswer(Struct, forbid_unknown_fields=True):
    """A message from the ledger to a channel, which may ask the player to confirm guesses."""

    text: str
    month: int = 0
    guesses: dict[int, str] = {}
    """The mark of each guess that it shows, by the number of its request."""
    id: int = 0
    """Discord's id for the message, once it has been sent."""


class Mailbox(Struct, forbid_unknown_fields=True):
    """How far `collect` has got in one nation's channel. Going back to a backup leaves it alone."""

    reader: Founding
    channel: int
    after: int
    """The id of the last message that was seen. Discord's ids grow with time."""
    pending: dict[int, PendingMessage] = {}
    authors: dict[int, str] = {}
    """The name of each person who has written there, by their id."""
    allowed: dict[int, bool] = {}
    """The DM's decisions about those people. False means that they are ignored."""
    untold: list[int] = []
    """The numbers of the requests that the channel has still to be told about."""
    unsent: list[ChannelAnswer] = []
    asked: list[ChannelAnswer] = []
    """The latest answers that showed guesses, oldest first. Their text is not kept."""
    offered: int = 0
    """The id of the latest notice of an offer, since a "yes" after it may be meant for that."""


class Private(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """All that the private file holds for one campaign.

    A field is stored only once it is used. Until then, release 1.1 can still read the file.
    """

    invitations: list[Invitation] = []
    channels: list[Channel] = []
    dm_links: list[DMLink] = []
    mailboxes: list[Mailbox] = []
    token: str = ""
    """The bot's token, if the DM asked to save it."""
    dm_channel: Channel | None = None
    notices: bool | None = None
    """Whether the DM turned notices on or off. With None, only the DM's own channel gets any."""
    noticed: list[str] = []
    """A hash for each message of the notices that were sent lately."""
    for_dm: dict[str, str] = {}
    """The text of each notice that waits to be sent to the DM, by its key."""

    @property
    def notifies_dm(self) -> bool:
        return self.dm_channel is not None and self.notices is not False

    def lacks_notice(self, key: str, part: int) -> bool:
        return _notice_hash(key, part) not in self.noticed

    def note_notice(self, key: str, part: int) -> None:
        self.noticed = [*self.noticed[-_NOTICES_REMEMBERED:], _notice_hash(key, part)]

    def mailbox_of(self, reader: Founding | None) -> Mailbox | None:
        return next((mailbox for mailbox in self.mailboxes if mailbox.reader == reader), None)

    def channel_of(self, reader: Founding | None) -> Channel | None:
        return next((channel for channel in self.channels if channel.reader == reader), None)


def _notice_hash(key: str, part: int) -> str:
    return sha256(f"{part} {key}".encode()).hexdigest()[:16]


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
