"""Checking the hash chains of the journal and of the requests, row by row.

Each row's hash covers the hash before it, and each chain includes hashes from the other. So a seal,
which is an entry's number and part of the latest hash, vouches for all the history before it.
"""

import re
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter

import msgspec

from ...core.basics.errors import LedgerError, Refused
from ...core.basics.text import excerpt
from ...core.contract.game import decoder
from ..store import Store, StoredRow
from .docket import Corrected, DocketEvent, Rewind
from .records import DOCKET, ENTRY_TOPIC, EVENTS_TOPIC, JOURNAL, Record, Sealed, StoredEntry, link
from .requests import REQUESTS, Batch, batch_hash

_SEAL_DIGITS = 32
_UNREADABLE = (msgspec.DecodeError, UnicodeError, TypeError, RecursionError)


class Broken(LedgerError):
    """An entry fails the check of its hash or its place in the chain."""

    advice = (
        "The ledger was damaged or edited there; what comes before is sound. "
        "Go back to a backup or an export."
    )

    def __init__(self, position: int, entry: int, fault: str) -> None:
        row = f" (journal row {position})" if position != entry else ""
        super().__init__(f"Entry {entry}{row} fails the check: {fault}. {self.advice}")
        self.position, self.entry, self.fault = position, entry, fault


class Unknown(Broken):
    """An entry matches its hash, so it is not damaged, but this version cannot read it."""

    advice = "If a newer version wrote it, upgrade. Otherwise it was rewritten by hand."

    def __init__(self, position: int, entry: int, cause: object) -> None:
        fault = f"this version of Kingdoms Ledger cannot read it ({cause})"
        super().__init__(position, entry, fault)


class EntryLink(msgspec.Struct):
    """An entry that has passed the check. `entry` holds the exact bytes that were hashed."""

    hash: str
    entry: bytes
    written: StoredEntry
    docket: list[DocketEvent]
    highest: int
    """The highest entry number so far."""


def seal_text(entry: int, digest: str) -> str:
    return f"{entry}-{digest[:_SEAL_DIGITS]}"


def read_seal(token: str) -> tuple[int, str]:
    """Split a seal, as someone pasted it, into its entry number and its hash."""
    found = re.fullmatch(
        rf"\W*(\d{{1,12}})[-–—]([0-9a-f]{{{_SEAL_DIGITS}}})\W*", token[:99].lower()
    )
    if not found:
        raise Refused(
            f"{excerpt(token)} is not a seal. A seal is an entry number, a dash and "
            f"{_SEAL_DIGITS} letters and digits: check that all of it was copied."
        )
    return int(found[1]), found[2]


def follow(rows: Iterable[StoredRow]) -> Iterator[EntryLink]:
    """Yield each entry of the journal's rows in turn. Raise Broken at the first that fails."""
    previous, highest, position = "", 0, 0
    # Each row's entry number is worked out from the rows before it, so that a damaged or missing
    # row can be named. Numbers rise by one, except for those that a correction lists as replayed.
    rerun: deque[int] = deque()
    numbers = array("q")
    for position, (stated, group) in enumerate(groupby(rows, attrgetter("originator_version")), 1):
        if isinstance(stated, int) and 0 < stated < position:
            raise Broken(stated, numbers[stated - 1], "a row was added to it later")
        numbers.append(number := rerun.popleft() if rerun else highest + 1)
        previous, entry, events = _unsealed(previous, position, number, list(group))
        try:
            record: Record = decoder(Record)(entry)
            docket: list[DocketEvent] = (
                decoder(list[DocketEvent])(events[DOCKET]) if DOCKET in events else []
            )
        except _UNREADABLE as fault:
            raise Unknown(position, number, fault) from None
        if (record.number, record.streams) != (number, tuple(events)) or not _fit(docket, position):
            raise Broken(position, number, "it does not follow from the entries before it")
        rerun.extend(n for event in docket if isinstance(event, Corrected) for n in event.rerun)
        highest = max(highest, number)
        yield EntryLink(previous, entry, StoredEntry(position, record, events), docket, highest)
    if rerun:
        raise Broken(position + 1, rerun[0], "its replay by the last correction is missing")


def _unsealed(
    previous: str, position: int, number: int, rows: list[StoredRow]
) -> tuple[str, bytes, dict[str, bytes]]:
    """Check one position's rows against their hash, and return the hash, entry and events."""
    head, *rest = rows
    if (head.originator_id, head.originator_version) != (JOURNAL, position):
        raise Broken(position, number, "its row is missing or out of place")
    try:
        sealed: Sealed = decoder(Sealed)(head.state)
    except _UNREADABLE as fault:
        raise Broken(position, number, f"it cannot be read ({fault})") from None
    entry, events = bytes(sealed.entry), {str(row.originator_id): row.state for row in rest}
    well_formed = (
        head.topic == ENTRY_TOPIC
        and all(row.topic == EVENTS_TOPIC for row in rest)
        and all(isinstance(row.state, bytes) for row in rows)
    )
    if not well_formed or link(previous, entry, events) != sealed.hash:
        raise Broken(position, number, "it or its events no longer match its hash")
    return sealed.hash, entry, events


def _fit(docket: list[DocketEvent], position: int) -> bool:
    """Whether the positions and entry numbers in these docket events are possible here."""
    rewinds = [event for event in docket if isinstance(event, Rewind)]
    corrections = [event for event in rewinds if isinstance(event, Corrected)]
    # The entries that an insert adds have the numbers just after its own.
    return all(0 < event.to < position for event in rewinds) and all(
        0 < event.count <= len(event.rerun) and 0 < number <= position + event.count
        for event in corrections
        for number in event.rerun
    )


def length(store: Store) -> int:
    """The number of positions, for a progress bar. A damaged last row gives 0, not an error."""
    row = store.last(JOURNAL)
    return row.originator_version if row and isinstance(row.originator_version, int) else 0


class BrokenRequests(LedgerError):
    def __init__(self, version: int, entry: int, fault: str, advice: str = Broken.advice) -> None:
        self.version, self.fault = version, f"fails the check: {fault}"
        super().__init__(
            f"Row {version} of the players' requests, after entry {entry}, {self.fault}. {advice}"
        )


class RequestLink(msgspec.Struct):
    """A row of requests that has passed the check. `highest` is the last entry number before it."""

    hash: str
    version: int
    stored: bytes
    batch: Batch
    highest: int


def follow_both(rows: Iterable[StoredRow]) -> Iterator[EntryLink | RequestLink]:
    """Check both chains, and yield each entry and each row of requests in the order written."""
    passed: deque[StoredRow] = deque()

    def journal_rows() -> Iterator[StoredRow]:
        for row in rows:
            if row.originator_id == REQUESTS:
                passed.append(row)
            else:
                yield row

    previous, version = "", 0
    for entry in follow(journal_rows()):
        record = entry.written.record
        if record.requests not in ("", previous):
            fault = "the players' requests just before it are missing or changed"
            raise Broken(entry.written.position, record.number, fault)
        yield entry
        # `follow` reads ahead to the next entry, so it has passed any requests in between.
        while passed:
            version += 1
            confirmed = _confirmed(passed.popleft(), version, previous, entry)
            previous = confirmed.hash
            yield confirmed


def _confirmed(row: StoredRow, version: int, previous: str, after: EntryLink) -> RequestLink:
    if (row.originator_version, row.topic) != (version, REQUESTS):
        raise BrokenRequests(version, after.highest, "it is missing or out of place")
    try:
        sealed: Sealed = decoder(Sealed)(row.state)
    except _UNREADABLE as fault:
        raise BrokenRequests(version, after.highest, f"it cannot be read ({fault})") from None
    stored = bytes(sealed.entry)
    if batch_hash(previous, after.hash, stored) != sealed.hash:
        raise BrokenRequests(version, after.highest, "it no longer matches its hash")
    try:
        batch: Batch = decoder(Batch)(stored)
    except _UNREADABLE as fault:
        cause = f"this version of Kingdoms Ledger cannot read it ({fault})"
        raise BrokenRequests(version, after.highest, cause, Unknown.advice) from None
    if batch.position != after.written.position:
        raise BrokenRequests(version, after.highest, "it does not follow from the entry before it")
    return RequestLink(sealed.hash, version, stored, batch, after.highest)
