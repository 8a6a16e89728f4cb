"""The audit of one entry, which shows each of its revisions and everything that was done to it."""

from collections.abc import Iterator

from ...core.basics.page import Block, Heading, Line, Readable
from ...ledger.journal.docket import Corrected, DisputeOpened, Redone, Undone, VisibilitySet
from ...ledger.replay.point_in_time import PointInTime
from ..telling.entries import Entry, as_recorded
from ..telling.reader import Reader


class Audit(Readable):
    number: int
    status: str
    revision: int
    """The number of the revision that counts now."""
    revisions: list[Entry]
    acts: list[Entry]
    """The corrections, disputes, hides and reveals that touched it."""

    def page(self) -> list[Block]:
        blocks: list[Block] = [Heading(f"Entry {self.number}: {self.status}", 1)]
        for entry in self.revisions:
            is_current = entry.revision == self.revision and len(self.revisions) > 1
            current = " (current)" if is_current else ""
            blocks += (
                Heading(f"Revision {entry.revision}{current}"),
                _signature(entry),
                *as_recorded(entry),
            )
        if self.acts:
            blocks.append(Heading("What touched it"))
        for act in self.acts:
            blocks += *as_recorded(act), _signature(act, 1)
        return blocks


def _signature(entry: Entry, indent: int = 0) -> Line:
    return Line(
        f"Month {entry.month}, recorded by {entry.by} at {entry.recorded_at}.", "quiet", indent
    )


def audit(point: PointInTime, number: int) -> Audit:
    reader, journal = Reader(point, dm=True), point.journal
    positions = point.positions_of(number)
    now = journal.record(point.position(number))
    status = point.status(point.position(number), now)
    revisions: dict[int, Entry] = {}
    for written in map(journal.written, positions):
        if entry := reader.entry(written, written.record.status):
            revisions.setdefault(entry.revision, entry)
    revisions[now.revision].status = status
    acts = (reader.entry(journal.written(p)) for p in _acts_on(point, number, positions[0]))
    return Audit(
        number, status, now.revision, list(revisions.values()), [act for act in acts if act]
    )


def _acts_on(point: PointInTime, number: int, first: int) -> Iterator[int]:
    """The docket positions that affected an entry. `first` is where the entry was first written."""
    timeline = point.timeline
    for position, act in timeline.docket.items():
        if position > point.at:
            return
        if isinstance(act, Undone | Redone):
            touched = act.first <= number <= act.last and (
                (first in timeline.in_force(position)) != (first in timeline.in_force(position - 1))
            )
        elif isinstance(act, Corrected):
            touched = number in act.entries or number in act.revised
        else:
            touched = isinstance(act, VisibilitySet | DisputeOpened) and act.entry == number
        if touched:
            yield position
