"""What the journal stores for each entry, how it is hashed, and how a stored row is decoded."""

from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct

from ...core.basics.errors import LedgerError
from ...core.basics.messages import Call
from ...core.contract.game import decoder, encode, unreadable
from ...core.dice.keyed import Die
from ..store import Store, StoredRow

JOURNAL = "journal"
DOCKET = "docket"
ENTRY_TOPIC = "entry"
EVENTS_TOPIC = "events"


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One revision of one entry."""

    number: int
    command: int
    """The number of the first entry of the command that wrote this row."""
    month: int
    part: str
    verb: str
    order: Raw
    by: str
    at: int
    """Milliseconds since 1970, UTC."""
    why: str = ""
    secret: bool = False
    status: Literal["standing", "void", "lapsed"] = "standing"
    lapse: str = ""
    revision: int = 1
    corrected_by: int = 0
    replaces: int = 0
    """The position of this entry's previous revision, or 0."""
    rules: str = ""
    actor: str = ""
    nations: tuple[str, ...] = ()
    """The nations that the entry concerns. If there are none, it concerns everyone."""
    dice: tuple[Die, ...] = ()
    unused: tuple[Die, ...] = ()
    streams: tuple[str, ...] = ()
    dice_secret: str = ""
    """The secret from which all dice are derived. Only the first entry holds it."""
    known_to: tuple[str, ...] = ()
    """The nations that may read the entry even though it is secret."""
    requests: str = ""
    """The hash of the latest row of requests, if one was written since the previous entry."""
    reason_for: str = ""
    """The nation whose player gave `why`, if others may read the entry. They do not read `why`."""


class Sealed(Struct, frozen=True, forbid_unknown_fields=True):
    """A row as it is stored: a hash, and in `entry` the exact bytes that the hash covers."""

    hash: str
    entry: Raw


class StoredEntry(Struct, frozen=True):
    """A record with its journal position and its encoded events, one row for each stream."""

    position: int
    record: Record
    rows: dict[str, bytes]


def link(previous: str, entry: bytes, rows: dict[str, bytes]) -> str:
    """The hash of an entry, which covers the previous hash, the record and all its events."""
    from hashlib import sha256  # imported late: it loads OpenSSL, which is slow

    lines = [previous.encode(), entry]
    for stream, row in rows.items():
        lines += stream.encode(), row
    return sha256(b"\n".join(lines)).hexdigest()


def stored_rows(
    position: int, digest: str, entry: bytes, rows: dict[str, bytes]
) -> list[StoredRow]:
    head = StoredRow(JOURNAL, position, ENTRY_TOPIC, encode(Sealed(digest, Raw(entry))))
    return [head, *(StoredRow(stream, position, EVENTS_TOPIC, row) for stream, row in rows.items())]


def read(kind: Any, stored: bytes | msgspec.Raw, what: str) -> Any:
    """Decode stored bytes as `kind`. If that fails, the error says that `what` is unreadable."""
    try:
        return decoder(kind)(stored)
    except (msgspec.DecodeError, UnicodeError, TypeError) as fault:
        raise unreadable(what, fault) from None


def missing(store: Store, what: str) -> LedgerError:
    """The error for a row that should be in the file and is not."""
    return LedgerError(
        f"{store.path} is damaged: {what} is missing. Verifying it names the entry; "
        "go back to a backup.",
        suggestion=Call("verify"),
        facts={"damaged": True},
    )
