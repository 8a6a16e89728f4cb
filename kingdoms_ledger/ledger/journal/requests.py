"""What is stored about players' requests, and reading those rows back.

Requests have a stream of their own, which undo never rewinds. Its rows are counted from 1 and use
no entry numbers. Each row notes the journal's position at the time it was written.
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
FinalStatus = Literal["recorded", "refused", "declined", "withdrawn", "answered"]
EXPIRED = "It had no answer by the close of month"
"""How the stored reason begins for an offer that expired. Its status is "declined"."""


class RequestedOrder(Struct, **STORED):
    """One order of a request, encoded, with ids in place of names."""

    part: str
    verb: str
    order: Raw
    why: str = ""
    known_to: tuple[str, ...] = ()
    binds: tuple[str, ...] = ()
    """The other nations that must agree to it."""
    plus: "tuple[RequestedOrder, ...]" = ()
    """The further orders of a bundle. They are all recorded with this one, or none is."""

    @property
    def parts(self) -> "tuple[RequestedOrder, ...]":
        return self, *self.plus

    @property
    def needs(self) -> list[str]:
        """The other nations that must agree to any of its parts."""
        return list(dict.fromkeys(nation for part in self.parts for nation in part.binds))


class RequestSent(Struct, tag="sent", **STORED):
    number: int
    nation: str
    text: str
    month: int
    at: int
    choices: tuple[RequestedOrder, ...] = ()
    """The orders to try in turn, of which the first legal one counts. Plain words have none."""
    when_able: bool = False
    warning: str = ""
    """Why a line that resembles an order could not be read. Beside an order it is never shown."""
    from_file: bool = False
    """True for a refused line of the DM's orders file. Undoing that command hides it."""
    guessed_from: int = 0
    """If it was made by confirming a guess, the number of the request that held the words."""
    relayed: bool = False
    """True if it was the DM who confirmed that guess."""
    author: str = ""
    """If it was collected from a chat, who wrote it. `at` is then when they wrote or edited it."""


class RequestAgreed(Struct, tag="agreed", **STORED):
    number: int
    nation: str


class ChoiceDeclined(Struct, tag="choice-declined", **STORED):
    """A nation turned down its part of a request that has another choice."""

    number: int
    nation: str


class NationReady(Struct, tag="nation-ready", **STORED):
    """A player said that they have sent everything for a month, or with `off` took that back."""

    nation: str
    month: int
    off: bool = False


class RequestSettled(Struct, tag="settled", **STORED):
    number: int
    status: FinalStatus
    month: int
    reason: str = ""
    """Why it was refused or declined, in words that the sender may read."""
    cause: str = ""
    """The rules' own refusal. It may mention any nation's secrets, so only the DM reads it."""
    entry: int = 0
    choice: int | None = None
    """The index of the order that was recorded, or None if the DM gave another for it."""
    position: int = 0
    """If this journal position is undone, the request opens again. 0 means never."""
    short: tuple[str, ...] = ()
    """The nations that could not give what the request asked of them."""
    entries: tuple[int, ...] = ()
    """If it was recorded as several entries, all of them. `entry` is the first."""
    at_once: bool = False
    """True if the ledger itself answered it, as it does a call for help."""
    confirmed: bool = False
    """True for a message that was answered by confirming its guess."""


class RequestReopened(Struct, tag="reopened", **STORED):
    """An undo opened a request again. The event repeats it, since the inbox drops settled ones."""

    sent: RequestSent
    agreed: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()


RequestChange = RequestSent | RequestAgreed | ChoiceDeclined | RequestSettled | RequestReopened
RequestEvent = RequestChange | NationReady


class Batch(Struct, **STORED):
    """One row of the stream, which holds everything that one command did to requests."""

    position: int
    """The journal's last position after the command was written."""
    by: str
    at: int
    events: tuple[RequestEvent, ...]
    with_entries: bool = False
    """Whether the same command wrote the entry at that position."""
    key: str = ""
    """Identifies one submission, so that the same one sent again is not kept twice."""


def batch_hash(previous: str, journal_hash: str, batch: bytes) -> str:
    return link(previous + journal_hash, batch, {})


def batch_row(version: int, digest: str, batch: bytes) -> StoredRow:
    return StoredRow(REQUESTS, version, REQUESTS, encode(Sealed(digest, Raw(batch))))


_PAGE = 500


class RequestMark(Struct, frozen=True):
    """Where one row stands in the stream and the journal. The default means "before any row"."""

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
        """The last row written up to and including the command that ends at a journal position.

        With `and_after`, rows written between that command and the next entry count too.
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
