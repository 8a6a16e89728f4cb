"""The Journal, which reads entries from the store and appends new ones."""

from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from ...core.contract.game import Game, decoder, encode
from ..positions import Positions
from ..store import Store, StoredRow
from .docket import DocketEvent
from .formats import format_for
from .pictures import is_picture
from .records import DOCKET, JOURNAL, Record, Sealed, StoredEntry, link, missing, read, stored_rows
from .requests import Batch, RequestStream, batch_hash, batch_row
from .timeline import Timeline

Progress = Callable[[str, int, int], None]
"""A callback for a progress bar. It gets the task's name, the amount done and the total."""

_PAGE = 500


class _Entry(msgspec.Struct):
    entry: Record


def record_in(row: StoredRow) -> Record:
    record: Record = read(_Entry, row.state, f"journal row {row.originator_version}").entry
    return record


def docket_events_in(row: bytes) -> list[DocketEvent]:
    events: list[DocketEvent] = read(list[DocketEvent], row, "a correction")
    return events


def first_record(store: Store) -> Record:
    for row in store.rows(JOURNAL, 0, 1):
        return record_in(row)
    raise missing(store, "entry 1")


def _event_streams(record: Record) -> list[str]:
    return [stream for stream in record.streams if not is_picture(stream)]


class Journal:
    def __init__(self, store: Store, game: Game, secret: str, progress: Progress | None) -> None:
        self.store, self.game, self.secret = store, game, secret.encode()
        self.progress: Progress = progress or (lambda doing, done, total: None)
        self.requests = RequestStream(store)
        self._first = store.rows(JOURNAL, 0, 1)

    def is_current(self) -> bool:
        """Whether the open file is still the one at the ledger's path, with the same campaign."""
        if not self.store.is_at_its_path():
            return False
        self.store.forget_pages()
        return self.store.rows(JOURNAL, 0, 1) == self._first

    def head(self) -> tuple[int, str]:
        """The last position and its hash."""
        row = self.store.last(JOURNAL)
        if row is None:
            return 0, ""
        if not isinstance(row.originator_version, int):
            raise missing(self.store, "the position of its last entry")
        return row.originator_version, read(Sealed, row.state, "the last entry").hash

    def hash_at(self, position: int) -> str:
        digest: str = read(Sealed, self._row(JOURNAL, position).state, "an entry").hash
        return digest

    def timeline(self, upto: int) -> Timeline:
        timeline = Timeline()
        for row in self.store.rows(DOCKET, 0, upto):
            timeline.add(row.originator_version, docket_events_in(row.state))
        return timeline

    def record(self, position: int) -> Record:
        return record_in(self._row(JOURNAL, position))

    def written(self, position: int) -> StoredEntry:
        record = self.record(position)
        return StoredEntry(
            position, record, {s: self._row(s, position).state for s in _event_streams(record)}
        )

    def records(self, positions: Positions) -> Iterator[tuple[int, Record]]:
        for page in self._pages(positions):
            yield from page

    def entries(
        self,
        positions: Positions,
        wanted: Callable[[Record, str], bool] = lambda record, stream: True,
    ) -> Iterator[StoredEntry]:
        """The entries at those positions. Each has only the rows of streams that are `wanted`."""
        for page in self._pages(positions):
            streams = [
                [s for s in _event_streams(record) if wanted(record, s)] for _, record in page
            ]
            rows = {
                (stream, row.originator_version): row.state
                for stream in {stream for each in streams for stream in each}
                for row in self.store.rows(stream, page[0][0] - 1, page[-1][0])
            }
            for (position, record), each in zip(page, streams, strict=True):
                try:
                    yield StoredEntry(position, record, {s: rows[s, position] for s in each})
                except KeyError:
                    raise missing(self.store, f"an event of entry {record.number}") from None

    def append(
        self, previous: str, entries: Sequence[StoredEntry], batch: Batch | None = None
    ) -> None:
        """Write one command's entries and requests together. `previous` is the last hash."""
        rows: list[StoredRow] = []
        last = self.requests.head()
        for written in entries:
            vouched = last.hash if last.position == written.position - 1 else ""
            entry = encode(replace(written.record, requests=vouched))
            decoder(Record)(entry)  # decode it first, so that nothing unreadable is stored
            previous = link(previous, entry, written.rows)
            rows += stored_rows(written.position, previous, entry, written.rows)
        if batch:
            stored = encode(batch)
            decoder(Batch)(stored)
            digest = batch_hash(last.hash, previous, stored)
            rows.append(batch_row(last.version + 1, digest, stored))
        self.store.append(rows, format_for(rows))

    def _row(self, stream: str, position: int) -> StoredRow:
        for row in self.store.rows(stream, position - 1, position):
            return row
        raise missing(self.store, f"row {position} of {stream}")

    def _pages(self, positions: Positions) -> Iterator[list[tuple[int, Record]]]:
        for span in positions.ranges:
            for start in span[::_PAGE]:
                stop = min(start + _PAGE, span.stop)
                rows = self.store.rows(JOURNAL, start - 1, stop - 1)
                if len(rows) != stop - start:
                    raise missing(self.store, f"a journal row between {start} and {stop - 1}")
                yield [(row.originator_version, record_in(row)) for row in rows]
