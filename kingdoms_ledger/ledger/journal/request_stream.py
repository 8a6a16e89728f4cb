"""Reading the rows of the request stream."""

from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct

from ...core.basics.errors import LedgerError
from ..store import Row, Store
from .decoding import missing, read
from .requests import REQUESTS, Batch

_PAGE = 500


class Mark(Struct, frozen=True):
    """One row of the stream. The default is the place before the first."""

    version: int = 0
    hash: str = ""
    position: int = 0
    with_entries: bool = False


class _Place(Struct):
    position: int
    with_entries: bool = False


class _Placed(Struct):
    hash: str
    entry: _Place


class _Whole(Struct):
    entry: Batch


class RequestStream:
    def __init__(self, store: Store) -> None:
        self.store = store

    def head(self) -> Mark:
        row = self.store.last(REQUESTS)
        return self._mark(row) if row else Mark()

    def upto(self, position: int, and_after: bool) -> Mark:
        """The last row as of the command that ends at a journal position.

        `and_after` adds those that came between it and the next entry.
        """

        def place(mark: Mark) -> tuple[int, bool]:
            return mark.position, not mark.with_entries

        head, limit = self.head(), (position, and_after)
        if not head.version or place(head) <= limit:
            return head
        versions = range(1, head.version)
        count = bisect_right(versions, limit, key=lambda version: place(self._at(version)))
        return self._at(count) if count else Mark()

    def batches(self, after: int, upto: int) -> Iterator[tuple[Row, Batch]]:
        for start in range(after, upto, _PAGE):
            stop = min(start + _PAGE, upto)
            rows = self.store.rows(REQUESTS, start, stop)
            if len(rows) != stop - start:
                raise self._missing()
            yield from ((row, read(_Whole, row.state, "a request").entry) for row in rows)

    def _at(self, version: int) -> Mark:
        for row in self.store.rows(REQUESTS, version - 1, version):
            return self._mark(row)
        raise self._missing()

    def _mark(self, row: Row) -> Mark:
        if not isinstance(row.originator_version, int):
            raise self._missing()
        found: _Placed = read(_Placed, row.state, "a request")
        place = found.entry
        return Mark(row.originator_version, found.hash, place.position, place.with_entries)

    def _missing(self) -> LedgerError:
        return missing(self.store, "a row of its requests")
