"""The bytes of the map's pictures, which are kept in the ledger but outside the game.

A picture is one more row of the entry that first brought it, in a stream named after its hash. So
the hash chain covers it, and backups and exports carry it. The journal leaves that row out when it
reads an entry, so replay never loads it and a correction never stores it again.
"""

from binascii import a2b_base64, b2a_base64

from msgspec.structs import replace

from ..store import Store
from .records import StoredEntry, missing

_PREFIX = "picture:"


def is_picture(stream: str) -> bool:
    return stream.startswith(_PREFIX)


def with_picture(store: Store, entry: StoredEntry, digest: str, picture: bytes) -> StoredEntry:
    """Add a picture's row to a new entry, unless the ledger already holds that picture."""
    if store.last(_PREFIX + digest):
        return entry
    # An export holds each row as text, and its import puts the streams in sorted order.
    row = b'"%b"' % b2a_base64(picture, newline=False)
    rows = dict(sorted({**entry.rows, _PREFIX + digest: row}.items()))
    return StoredEntry(entry.position, replace(entry.record, streams=tuple(rows)), rows)


def digest_of(picture: bytes) -> str:
    from hashlib import sha256  # imported late: it loads OpenSSL, which is slow

    return sha256(picture).hexdigest()[:32]


def load_picture(store: Store, digest: str) -> bytes:
    row = store.last(_PREFIX + digest)
    try:
        picture = a2b_base64(row.state[1:-1]) if row else b""
    except (TypeError, ValueError):
        picture = b""
    if digest_of(picture) != digest:
        raise missing(store, "the map's picture, or a part of it,")
    return picture
