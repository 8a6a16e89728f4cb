"""What is stored of players' requests. Their stream is never rewound, and takes no entry numbers.

Its rows are counted from 1, and each says where the journal stood when it was written.
"""

from typing import Literal

from msgspec import Raw, Struct

from ...core.contract.game import encode
from ...core.model.events import STORED
from ..store import Row
from .records import Sealed, link

REQUESTS = "requests"
Outcome = Literal["recorded", "refused", "declined", "withdrawn"]


class Choice(Struct, **STORED):
    """One order of a request, with its names bound to ids."""

    part: str
    verb: str
    order: Raw
    why: str = ""
    known_to: tuple[str, ...] = ()
    binds: tuple[str, ...] = ()
    """The other nations that must agree to it."""


class Sent(Struct, tag="sent", **STORED):
    number: int
    nation: str
    text: str
    month: int
    at: int
    choices: tuple[Choice, ...] = ()
    """The first that is legal counts. Plain words have none."""
    when_able: bool = False
    warning: str = ""
    from_file: bool = False
    """The DM gave it for the nation, so it goes when that command is undone."""


class Agreed(Struct, tag="agreed", **STORED):
    number: int
    nation: str


class Settled(Struct, tag="settled", **STORED):
    number: int
    status: Outcome
    month: int
    reason: str = ""
    """For the sender."""
    cause: str = ""
    """A refusal in the DM's words, which may tell of any nation."""
    entry: int = 0
    choice: int | None = None
    """Which was recorded. None is the DM's own reading."""
    position: int = 0
    """The journal row whose undoing opens the request again."""
    short: tuple[str, ...] = ()
    """The nations that could not give what it asked of them."""


class Reopened(Struct, tag="reopened", **STORED):
    """It repeats the request, which the inbox had let go of."""

    sent: Sent
    agreed: tuple[str, ...] = ()


RequestEvent = Sent | Agreed | Settled | Reopened


class Batch(Struct, **STORED):
    """All that one command did to requests."""

    position: int
    """The journal's last, once the command was written."""
    by: str
    at: int
    events: tuple[RequestEvent, ...]
    with_entries: bool = False
    """Whether the same command wrote the entry at that position."""
    key: str = ""
    """Stands for a sending, so that a retry of it is known."""


def batch_hash(previous: str, journal_hash: str, batch: bytes) -> str:
    return link(previous + journal_hash, batch, {})


def batch_row(version: int, digest: str, batch: bytes) -> Row:
    return Row(REQUESTS, version, REQUESTS, encode(Sealed(digest, Raw(batch))))
