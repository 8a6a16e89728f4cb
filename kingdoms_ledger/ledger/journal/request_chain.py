"""Following the requests' hash chain beside the journal's. Each holds the other in place."""

from collections import deque
from collections.abc import Iterable, Iterator

import msgspec

from ...core.basics.errors import LedgerError
from ...core.contract.game import decoder
from ..store import Row
from .chain import Broken, Link, Unknown, follow
from .records import Sealed
from .requests import REQUESTS, Batch, batch_hash

_UNREADABLE = (msgspec.DecodeError, UnicodeError, TypeError, RecursionError)


class BrokenRequests(LedgerError):
    def __init__(self, version: int, entry: int, fault: str, advice: str = Broken.advice) -> None:
        self.version, self.fault = version, f"fails the check: {fault}"
        super().__init__(
            f"Row {version} of the players' requests, after entry {entry}, {self.fault}. {advice}"
        )


class RequestLink(msgspec.Struct):
    hash: str
    version: int
    stored: bytes
    batch: Batch
    highest: int


def follow_both(rows: Iterable[Row]) -> Iterator[Link | RequestLink]:
    """Each entry and each row of requests, in the order written, once it is confirmed."""
    passed: deque[Row] = deque()

    def journal_rows() -> Iterator[Row]:
        for row in rows:
            if row.originator_id == REQUESTS:
                passed.append(row)
            else:
                yield row

    previous, version = "", 0
    for link in follow(journal_rows()):
        record = link.written.record
        if record.requests not in ("", previous):
            fault = "the players' requests just before it are missing or changed"
            raise Broken(link.written.position, record.number, fault)
        yield link
        # To find an entry's end, `follow` has read as far as the next.
        while passed:
            version += 1
            confirmed = _confirmed(passed.popleft(), version, previous, link)
            previous = confirmed.hash
            yield confirmed


def _confirmed(row: Row, version: int, previous: str, after: Link) -> RequestLink:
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
