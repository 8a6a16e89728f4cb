"""Exporting a whole ledger as JSON Lines, and importing it. The hashed bytes are kept exactly."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

import msgspec

from ...core.basics import limits
from ...core.basics.errors import LedgerError
from ..files import (
    EXPORT_MARK,
    FORMAT,
    SQLITE_MARK,
    check_format,
    explained,
    new_file,
)
from ..journal.chain import (
    Broken,
    BrokenRequests,
    RequestLink,
    Unknown,
    follow_both,
    length,
    seal_text,
)
from ..journal.formats import format_for
from ..journal.records import link, stored_rows
from ..journal.requests import batch_hash, batch_row
from ..journal.storage import Journal, Progress
from ..store import Store, StoredRow

# An export is pure ASCII, so these characters probably come from a text editor. The hashes confirm
# whether putting them back was right.
_EDITORS = str.maketrans(
    dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'") | {"\u00a0": " ", "—": "--", "…": "..."}
)
_BATCH = 2_000
_AGAIN = "Export it again, or get a fresh copy."


class _Header(msgspec.Struct):
    format: str
    version: int


class _Line(msgspec.Struct, forbid_unknown_fields=True, tag="entry"):
    position: int
    hash: str
    entry: str
    events: dict[str, str]

    def rows(self) -> dict[str, bytes]:
        return {stream: row.encode() for stream, row in sorted(self.events.items())}


class _Requests(msgspec.Struct, forbid_unknown_fields=True, tag="requests"):
    hash: str
    batch: str


class _End(msgspec.Struct, forbid_unknown_fields=True, tag="end"):
    positions: int
    seal: str


def export(journal: Journal, path: Path) -> str:
    """Write the export to a new file, and return its seal."""
    total, position, highest, digest = length(journal.store), 0, 0, ""
    with new_file(path) as partial, partial.open("w", encoding="ascii", newline="\n") as file:

        def write(line: msgspec.Struct) -> None:
            file.write(json.dumps(msgspec.to_builtins(line), separators=(",", ":")) + "\n")

        links = follow_both(journal.store.scan())
        # Choose the format after the scan has fixed its last row, so that it covers every row.
        first = list(islice(links, 1))
        write(_Header(EXPORT_MARK, _export_format(journal)))
        for each in chain(first, links):
            highest, digest = each.highest, each.hash
            if isinstance(each, RequestLink):
                write(_Requests(digest, each.stored.decode()))
                continue
            position = each.written.position
            events = {stream: row.decode() for stream, row in each.written.rows.items()}
            write(_Line(position, digest, each.entry.decode(), events))
            journal.progress("Exporting", position, max(total, position))
        write(_End(position, seal_text(highest, digest)))
        file.flush()
        os.fsync(file.fileno())
    return seal_text(highest, digest)


def _export_format(journal: Journal) -> int:
    """An export has its ledger's format, except that only requests make it format 2."""
    version = journal.store.format()
    return FORMAT if version == 2 and not journal.requests.head().version else version


class Importer:
    """Copies an export into an empty store, checking the chain as it goes."""

    def __init__(self, source: Path) -> None:
        self._source = source
        self._line = self._read = 0
        self._lines: list[int] = []
        """For each journal position, the line of the export that it came from."""
        self._request_lines: list[int] = []

    def load(self, store: Store, progress: Progress | None) -> None:
        with (
            explained(self._source, "read"),
            # Bad bytes are replaced here and refused later, when their line is known.
            self._source.open(encoding="utf-8-sig", errors="replace") as file,
        ):
            size, batch, highest, digest = self._source.stat().st_size, [], 0, ""
            try:
                for each in follow_both(self._rows(file)):
                    highest, digest = each.highest, each.hash
                    if isinstance(each, RequestLink):
                        batch.append(batch_row(each.version, digest, each.stored))
                    else:
                        written = each.written
                        batch += stored_rows(written.position, digest, each.entry, written.rows)
                    if len(batch) >= _BATCH:
                        store.append(batch, format_for(batch))
                        batch = []
                        if progress and size:
                            progress("Importing", self._read, size)
            except Broken as broken:
                raise self.blame(broken) from None
            except BrokenRequests as broken:
                self._line = self._request_lines[broken.version - 1]
                raise self._fault(broken.fault) from None
        if not digest or self._end != _End(len(self._lines), seal_text(highest, digest)):
            raise self._fault("does not agree with the entries before it; some are missing")
        store.append(batch, format_for(batch))
        if progress and size:
            progress("Importing", size, size)

    def blame(self, broken: Broken) -> LedgerError:
        """Reword a failed check so that it names the export's line."""
        self._line = self._lines[min(broken.position, len(self._lines)) - 1]
        what = f"(entry {broken.entry}) fails the check: {broken.fault}"
        return self._fault(what, broken.advice if isinstance(broken, Unknown) else _AGAIN)

    def _rows(self, file: IO[str]) -> Iterator[StoredRow]:
        lines = self._texts(file)
        header = self._decode(
            next(lines, "").translate(_EDITORS), _Header, "does not start a Kingdoms export"
        )
        if header.format != EXPORT_MARK:
            raise self._fault("does not start a Kingdoms export")
        check_format(header.version, self._source)
        previous = requests = ""
        for text in lines:
            mended = _mended(text, previous, requests)
            line = self._decode(mended, _Line | _Requests | _End, "is damaged or cut short")
            if isinstance(line, _Requests):
                self._request_lines.append(self._line)
                requests = line.hash
                yield batch_row(len(self._request_lines), line.hash, line.batch.encode())
                continue
            if isinstance(line, _End):
                self._end = line
                if next(lines, None) is not None:
                    raise self._fault("comes after the end of the export")
                return
            self._lines.append(self._line)
            if line.position != len(self._lines):
                raise self._fault("is out of order, or a line before it is missing")
            previous = line.hash
            yield from stored_rows(line.position, line.hash, line.entry.encode(), line.rows())
        raise self._fault("is the last, and is not the closing line: the file is cut short")

    def _texts(self, file: IO[str]) -> Iterator[str]:
        while text := file.readline(limits.EXPORT_LINE + 1):
            self._line += 1
            self._read += len(text)
            if text.startswith(SQLITE_MARK):
                raise LedgerError(f"{self._source} is a ledger, not an export. Open it as it is.")
            if len(text) > limits.EXPORT_LINE:
                raise self._fault(f"is past the limit of {limits.EXPORT_LINE >> 20} MB a line")
            if "\0" in text or "\ufffd" in text:
                raise self._fault(
                    "is not UTF-8 text",
                    'Save it as plain text in the encoding "UTF-8", or get a fresh copy.',
                )
            if text := text.strip():
                yield text

    def _decode(self, text: str, kind: Any, fault: str) -> Any:
        try:
            return msgspec.json.decode(text, type=kind)
        except (msgspec.DecodeError, RecursionError) as cause:
            raise self._fault(f"{fault} ({cause})") from None

    def _fault(self, what: str, advice: str = _AGAIN) -> LedgerError:
        return LedgerError(
            f"Nothing was imported: line {max(self._line, 1)} of {self._source} {what}. {advice}"
        )


def _mended(text: str, previous: str, requests: str) -> str:
    """Put back the plain quotes and dashes that a text editor may have replaced in a line.

    A line whose hash holds is left alone. Its curly quotes are the DM's own, which a JSON tool has
    written without escapes.
    """
    if text.isascii():
        return text
    with suppress(msgspec.DecodeError, RecursionError):
        line = msgspec.json.decode(text, type=_Line | _Requests)
        if isinstance(line, _Line):
            digest = link(previous, line.entry.encode(), line.rows())
        else:
            digest = batch_hash(requests, previous, line.batch.encode())
        if digest == line.hash:
            return text
    return text.translate(_EDITORS)
