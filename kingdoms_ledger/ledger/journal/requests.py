"""What is stored of players' requests. Their stream is never rewound, and takes no entry numbers.

Its rows are counted from 1, and each says where the journal stood when it was written.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal

from msgspec import Raw, Struct

from ...core.basics.errors import LedgerError
from ...core.contract.game import encode
from ...core.model.events import STORED
from ..store import Store, StoredRow
from .records import Sealed, link, missing, read

REQUESTS = "requests"
FinalStatus = Literal["recorded", "refused", "declined", "withdrawn"]


class RequestedOrder(Struct, **STORED):
    """One order of a request, with its names bound to ids."""

    part: str
    verb: str
    order: Raw
    why: str = ""
    known_to: tuple[str, ...] = ()
    binds: tuple[str, ...] = ()
    """The other nations that must agree to it."""


class RequestSent(Struct, tag="sent", **STORED):
    number: int
    nation: str
    text: str
    month: int
    at: int
    choices: tuple[RequestedOrder, ...] = ()
    """The first that is legal counts. Plain words have none."""
    when_able: bool = False
    warning: str = ""
    from_file: bool = False
    """The DM gave it for the nation, so it goes when that command is undone."""


class RequestAgreed(Struct, tag="agreed", **STORED):
    number: int
    nation: str


class RequestSettled(Struct, tag="settled", **STORED):
    number: int
    status: FinalStatus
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


class RequestReopened(Struct, tag="reopened", **STORED):
    """It repeats the request, which the inbox had let go of."""

    sent: RequestSent
    agreed: tuple[str, ...] = ()


RequestEvent = RequestSent | RequestAgreed | RequestSettled | RequestReopened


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


def batch_row(version: int, digest: str, batch: bytes) -> StoredRow:
    return StoredRow(REQUESTS, version, REQUESTS, encode(Sealed(digest, Raw(batch))))


_PAGE = 500


class RequestMark(Struct, frozen=True):
    """One row of the stream. The default is the place before the first."""

    version: int = 0
    hash: str = ""
    position: int = 0
    with_entries: bool = False


class _BatchPlace(Struct):
    position: int
    with_entries: bool = False


class _RowHead(Struct):
    hash: str
    entry: _BatchPlace


class _WholeRow(Struct):
    entry: Batch


class RequestStream:
    def __init__(self, store: Store) -> None:
        self.store = store

    def head(self) -> RequestMark:
        row = self.store.last(REQUESTS)
        return self._mark(row) if row else RequestMark()

    def upto(self, position: int, and_after: bool) -> RequestMark:
        """The last row as of the command that ends at a journal position.

        `and_after` adds those that came between it and the next entry.
        """

        def place(mark: RequestMark) -> tuple[int, bool]:
            return mark.position, not mark.with_entries

        head, limit = self.head(), (position, and_after)
        if not head.version or place(head) <= limit:
            return head
        versions = range(1, head.version)
        count = bisect_right(versions, limit, key=lambda version: place(self._at(version)))
        return self._at(count) if count else RequestMark()

    def batches(self, after: int, upto: int) -> Iterator[tuple[StoredRow, Batch]]:
        for start in range(after, upto, _PAGE):
            stop = min(start + _PAGE, upto)
            rows = self.store.rows(REQUESTS, start, stop)
            if len(rows) != stop - start:
                raise self._missing()
            yield from ((row, read(_WholeRow, row.state, "a request").entry) for row in rows)

    def _at(self, version: int) -> RequestMark:
        for row in self.store.rows(REQUESTS, version - 1, version):
            return self._mark(row)
        raise self._missing()

    def _mark(self, row: StoredRow) -> RequestMark:
        if not isinstance(row.originator_version, int):
            raise self._missing()
        found: _RowHead = read(_RowHead, row.state, "a request")
        place = found.entry
        return RequestMark(row.originator_version, found.hash, place.position, place.with_entries)

    def _missing(self) -> LedgerError:
        return missing(self.store, "a row of its requests")
