"""What each reader is told of some months: the entries, and each month's totals."""

from collections.abc import Sequence

from msgspec import Struct

from ...core.contract.ruleset import Facts
from ...core.parts.calendar import MONTH_VERBS
from ...ledger.journal.records import StoredEntry
from ..telling.changes import Change, amounts, by_place, compare, totals
from ..telling.entries import Entry
from ..telling.fact_tracker import FactTracker
from ..telling.reader import Reader
from ..telling.replay import Replay


class Month(Struct):
    """A month's end: each quantity, summed over the nation's places."""

    month: int
    season: str | None
    totals: dict[str, int]


Told = tuple[list[Entry], list[Month]]


def story(reader: Reader, first: int, last: int, everything: bool = False) -> Told:
    return stories([reader], first, last, everything)[0]


def stories(
    readers: Sequence[Reader], first: int, last: int, everything: bool = False
) -> list[Told]:
    """Each reader's story, from one replay. `everything` adds void and lapsed entries."""
    replay = Replay(readers, first, last)
    tellers = {reader.nation: _Teller(reader, replay) for reader in readers}
    active: set[_Teller] = set()  # those that have followed an entry since the campaign changed
    for written in replay.entries():
        if replay.changes_campaign(written):
            while active:
                active.pop().pause()
            replay.apply(written, "")
        if everything or written.record.status == "standing":
            for reader, share in replay.shares(written):
                if reader.concerns(share.record):
                    tellers[reader.nation].follow(share)
                    active.add(tellers[reader.nation])
    for teller in active:
        teller.pause()
    return [(teller.entries, teller.months()) for teller in tellers.values()]


class _Teller:
    """Gathers one reader's entries, and notes the nation's facts at the end of each month."""

    def __init__(self, reader: Reader, replay: Replay) -> None:
        self.entries: list[Entry] = []
        self._reader = reader
        self._view = reader.view(replay.states)
        self._tracker = FactTracker(reader, replay)
        self._month = -1
        self._ends: dict[int, tuple[str | None, Facts]] = {}

    def follow(self, written: StoredEntry) -> None:
        reader, view, record = self._reader, self._view, written.record
        before, explained, after = self._tracker.apply(written)
        self._month = record.month
        if record.verb in MONTH_VERBS and not self._has_begun():
            return
        entry = reader.entry(written)
        self._add_undisclosed(record.month, compare(view, before, explained if entry else after))
        if entry:
            entry.changes = compare(view, explained, after)
            self.entries.append(entry)

    def pause(self) -> None:
        """Note the facts so far as the month's last. Call it before the campaign changes."""
        view, facts = self._view, self._tracker.pause()
        if self._has_begun():
            self._ends[self._month] = view.ruleset.season(view, self._month), facts

    def months(self) -> list[Month]:
        ends = self._ends.items()
        return [Month(month, season, totals(self._view, facts)) for month, (season, facts) in ends]

    def _has_begun(self) -> bool:
        """Whether the reader's nation has been founded. The public's story starts at once."""
        return not self._reader.nation or self._reader.nation in self._view.world.things

    def _add_undisclosed(self, month: int, changes: list[Change]) -> None:
        if changes := amounts(changes):
            summary = f"From an undisclosed cause, {'; '.join(by_place(changes))}."
            self.entries.append(
                Entry(number=None, month=month, summary=summary, secret=True, changes=changes)
            )
