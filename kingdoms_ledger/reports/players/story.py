"""What each reader is told of some months: the entries, and each month's totals."""

from collections.abc import Sequence

from msgspec import Struct

from ...core.contract.ruleset import Facts
from ...core.parts.calendar import MONTH_VERBS
from ...ledger.journal.records import Written
from ..telling.changes import Change, amounts, by_place, compare, totals
from ..telling.entries import Entry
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
    """`everything` adds void and lapsed entries."""
    replay = Replay(readers, first, last)
    tellers = {reader.nation: _Teller(reader, replay) for reader in readers}
    for written in replay.entries():
        replay.apply(written, "")
        if everything or written.record.status == "standing":
            for reader, share in replay.shares(written):
                if reader.concerns(share.record):
                    tellers[reader.nation].follow(share)
    return [(teller.entries, teller.months()) for teller in tellers.values()]


class _Teller:
    def __init__(self, reader: Reader, replay: Replay) -> None:
        self.entries: list[Entry] = []
        self._reader, self._replay = reader, replay
        self._view = reader.view(replay.states)
        self._facts = self._view.facts(reader.nation)
        self._ends: dict[int, tuple[str | None, Facts]] = {}

    def follow(self, written: Written) -> None:
        reader, view, record = self._reader, self._view, written.record
        before = self._facts
        explained = self._apply(written)
        self._facts = view.facts(reader.nation)
        if not reader.nation or reader.nation in view.world.things:
            self._ends[record.month] = view.ruleset.season(view, record.month), self._facts
        elif record.verb in MONTH_VERBS:
            return
        entry = reader.entry(written)
        self._add_undisclosed(
            record.month, compare(view, before, explained if entry else self._facts)
        )
        if entry:
            entry.changes = compare(view, explained, self._facts)
            self.entries.append(entry)

    def months(self) -> list[Month]:
        ends = self._ends.items()
        return [Month(month, season, totals(self._view, facts)) for month, (season, facts) in ends]

    def _apply(self, written: Written) -> Facts:
        """Gives the facts before the entry, moved by whatever in it follows from a secret."""
        reader, moved = self._reader, self._facts
        for event, state in self._replay.events(written, reader.nation) if reader.nation else ():
            if reader.is_undisclosed(event):
                before = self._view.facts(reader.nation)
                event.apply(state)
                moved = _moved(moved, before, self._view.facts(reader.nation))
            else:
                event.apply(state)
        return moved

    def _add_undisclosed(self, month: int, changes: list[Change]) -> None:
        if changes := amounts(changes):
            summary = f"From an undisclosed cause, {'; '.join(by_place(changes))}."
            self.entries.append(
                Entry(number=None, month=month, summary=summary, secret=True, changes=changes)
            )


def _moved(facts: Facts, before: Facts, after: Facts) -> Facts:
    """`facts`, with each number moved as it did between `before` and `after`."""
    moved = dict(facts)
    for place in before | after:
        was, now = before.get(place, {}), after.get(place, {})
        if was != now:
            here = moved[place] = dict(facts.get(place, {}))
            for fact in was | now:
                old, new, own = was.get(fact, 0), now.get(fact, 0), here.get(fact, 0)
                if isinstance(old, int) and isinstance(new, int) and isinstance(own, int):
                    here[fact] = own + new - old
    return moved
