"""The log, which lists the journal's entries for the DM."""

from typing import ClassVar

from msgspec import Struct

from ...core.basics.page import Block, Heading, Line, Readable, Tone
from ...core.basics.text import normalise, slug
from ...core.parts.calendar import MONTH_VERBS
from ...ledger.journal.records import Record
from ...ledger.positions import Positions
from ...ledger.replay.point_in_time import PointInTime
from ..telling.entries import Entry
from ..telling.reader import Reader


class Log(Readable):
    entries: list[Entry]
    _timed: ClassVar[bool] = False

    def with_times(self) -> "Log":
        """A copy whose page also says when each entry was recorded."""
        return _TimedLog(self.entries)

    def page(self) -> list[Block]:
        blocks: list[Block] = []
        month = None
        for entry in self.entries:
            if entry.month != month:
                blocks.append(Heading(f"Month {(month := entry.month)}"))
            tone: Tone = "command" if entry.status == "standing" else "quiet"
            blocks.append(Line(entry.headline(), tone, tag=entry.tag))
            if entry.extra or entry.verb in ("undo", "redo"):
                blocks.append(Line(entry.summary, "quiet", 1))
            if self._timed:
                blocks += entry.when()
        return blocks or [Line("No entries match.", "quiet")]


class _TimedLog(Log):
    _timed = True


class Filters(Struct, frozen=True):
    nation: str = ""
    first: int = 0
    last: int | None = None
    verb: str = ""
    by: str = ""
    search: str = ""
    count: int | None = None
    everything: bool = False

    def admit(self, record: Record) -> bool:
        verb = "advance" if record.verb in MONTH_VERBS else record.verb
        return (
            self.first <= record.month <= (record.month if self.last is None else self.last)
            and (not self.nation or self.nation in record.nations)
            and (not self.verb or slug(self.verb) in (verb, record.verb))
            and (not self.by or normalise(self.by) == normalise(record.by))
        )


def log(point: PointInTime, filters: Filters) -> Log:
    journal = point.journal
    positions = point.months(point.check_month(filters.first), point.check_month(filters.last))
    found = [
        (record.number, position)
        for each in (positions, Positions.of(p for p in point.timeline.docket if p <= point.at))
        for position, record in journal.records(each)
        if filters.admit(record) and (filters.everything or _stands(point, position, record))
    ]
    if filters.everything:
        found += ((r.number, p) for p, r in point.undone().items() if filters.admit(r))
    latest = slice(0) if filters.count == 0 else slice(-(filters.count or 0), None)
    words = normalise(filters.search)
    wanted = Positions.of(position for _, position in (found if words else sorted(found)[latest]))
    entries = [
        entry
        for entry in Reader(point, dm=True).entries(wanted)
        if not words or words in normalise(" ".join([entry.order, *(e.text for e in entry.events)]))
    ]
    return Log(sorted(entries, key=lambda entry: entry.number or 0)[latest])


def _stands(point: PointInTime, position: int, record: Record) -> bool:
    return record.verb not in ("undo", "redo") and point.status(position, record) == "standing"
