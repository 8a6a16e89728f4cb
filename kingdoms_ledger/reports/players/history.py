"""A nation's story, month by month."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import ClassVar

from msgspec.structs import asdict

from ...core.basics.errors import Refused
from ...core.basics.messages import Option
from ...core.basics.page import Block, Heading, Line, Readable, Table
from ..telling.changes import by_place
from ..telling.entries import Entry, as_story, dice_in_words, month_title
from ..telling.reader import Reader
from .corrections import Correction, corrections
from .story import Month as Month
from .story import story as story

Cells = Sequence[str | int | None]
_COLUMNS = (
    "month", "entry", "status", "what happened", "changes", "why", "order", "dice", "by",
    "recorded at",
)  # fmt: skip


class Story(Readable, kw_only=True):
    nation: str | None
    entries: list[Entry]
    corrections: list[Correction]
    months: list[Month]
    _timed: ClassVar[bool] = False

    def _lines(self, entry: Entry) -> list[Line]:
        lines = list(as_story(entry, self.nation))
        return [*lines, *entry.when()] if lines and self._timed else lines

    def told(self) -> Iterator[Block]:
        seasons = {month.month: month.season for month in self.months}
        for month, entries in groupby(self.entries, lambda entry: entry.month):
            if lines := [line for entry in entries for line in self._lines(entry)]:
                yield Heading(month_title(month, seasons.get(month)))
                yield from lines
        if self.corrections:
            yield Heading("Corrections")
            yield from (line for correction in self.corrections for line in correction.lines())

    def cells(self) -> Iterator[Cells]:
        yield _COLUMNS
        for e in self.entries:
            if told := e.sentences(self.nation):
                status = "corrected" if e.corrected and e.status == "standing" else e.status
                changes, dice = "; ".join(by_place(e.changes)), dice_in_words(e.dice)
                what = "\n".join(told), changes, e.why, e.order, dice
                yield e.month, e.number, status, *what, e.by, e.recorded_at
        for c in self.corrections:
            changes = "; ".join(by_place(c.changes))
            yield c.month, c.number, "correction", c.summary, changes, c.why, "", "", "", ""


class History(Story, kw_only=True):
    def page(self) -> list[Block]:
        told = list(self.told()) or [Line("Nothing happened in those months.", "quiet")]
        return [Heading(f"The history of {self.nation}", 1), *told]

    def monthly(self) -> "Monthly":
        return Monthly(self.nation or "", self.months)

    def with_times(self) -> "History":
        """A copy of this history whose page also says when each entry was recorded."""
        return _TimedHistory(**asdict(self))


class _TimedHistory(History, kw_only=True):
    _timed = True


class Monthly(Readable):
    """One row for each month, for charting."""

    nation: str
    months: list[Month]

    def cells(self) -> Iterator[Cells]:
        names = list({name: None for month in self.months for name in month.totals})
        yield "month", "season", *names
        for month in self.months:
            yield month.month, month.season or "", *(month.totals.get(name, 0) for name in names)

    def page(self) -> list[Block]:
        columns, *rows = self.cells()
        table = Table(
            list(map(str, columns)), [["" if c is None else c for c in row] for row in rows]
        )
        return [Heading(f"{self.nation} at each month's end", 1), table]


def history(reader: Reader, first: int | None, last: int | None, everything: bool) -> History:
    point = reader.point
    last, first = point.check_month(last), point.check_month(first or 0)
    if first > last:
        raise Refused(Option("from", first), f" is after month {last}, where this history ends.")
    entries, months = story(reader, first, last, everything)
    if everything:
        entries += reader.undone(first, last)
        entries.sort(key=lambda entry: entry.month)
    made = corrections(reader, first, last, with_before=everything, struck_notes=everything)
    mark(entries, made)
    return History(
        nation=reader.name(reader.nation), entries=entries, corrections=made, months=months
    )


def mark(entries: Sequence[Entry], made: Sequence[Correction]) -> None:
    """Mark each entry that a correction changed in a way that this reader can see."""
    by = {r.entry: correction.number for correction in made for r in correction.revisions}
    for entry in entries:
        entry.corrected = entry.number in by
        entry.corrected_by = by.get(entry.number or 0)
