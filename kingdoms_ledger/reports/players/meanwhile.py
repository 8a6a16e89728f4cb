"""What a correction changed for a nation in the past, when it changes nothing today."""

from collections.abc import Iterator

from msgspec import Struct

from ...core.basics.page import Line
from ...ledger.journal.docket import Corrected
from ..telling.changes import Change, by_place, compare
from ..telling.reader import Reader


class Meanwhile(Struct):
    """A difference that a correction made for a time.

    `changes` is how the nation first differed, in `month`. No difference was left after month
    `until`.
    """

    month: int
    changes: list[Change]
    until: int

    def lines(self) -> Iterator[Line]:
        yield from (Line(f"In month {self.month}, {c}.", indent=1) for c in by_place(self.changes))
        yield Line(f"That lasted until month {self.until}, so nothing changes today.", indent=1)


def meanwhile(reader: Reader, position: int, event: Corrected) -> Meanwhile | None:
    point, nation = reader.point, reader.nation
    old, new = (point.at_position(p) for p in (position - 1, position + len(event.rerun)))

    def difference(was: int, now: int) -> list[Change]:
        before, after = reader.view_at(old.at, was), reader.view_at(new.at, now)
        return compare(after, before.facts(nation), after.facts(nation))

    at_ends = {
        month: changes
        for month in range(event.month, new.world.month)
        if (changes := difference(old.end_of_month(month), new.end_of_month(month)))
    }
    until = max(at_ends) + 1 if at_ends else event.month
    replaced = point.journal.record(position + 1).replaces
    if at_once := difference(replaced or event.to, position + 1):
        return Meanwhile(event.month, at_once, until)
    return Meanwhile(min(at_ends), at_ends[min(at_ends)], until) if at_ends else None
