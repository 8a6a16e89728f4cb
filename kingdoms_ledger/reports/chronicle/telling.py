"""The history, cut into the chapters, months and passages that the page lays out."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from ...core.calendar import MONTH_VERBS
from ...core.common.rule import Rule
from ..players.corrections import Correction
from ..players.history import History, month_title
from ..telling.changes import by_place
from ..telling.entries import Entry, Throw, throws

MARKS = ("battle", "ruling", "correction")
CHAPTER_MONTHS = 12


class Passage(Struct):
    """Sentences and the dice behind them. `nation` heads one nation's share of a shared entry."""

    nation: str | None
    sentences: list[str]
    dice: list[Throw]


class Told(Struct):
    entry: Entry
    passages: list[Passage]
    changes: list[str]
    marks: list[str]


class MonthTold(Struct):
    month: int
    title: str
    entries: list[Told]
    marks: list[str]


def months_told(history: History, stocks: Collection[str]) -> list[MonthTold]:
    """Every month in which there is something to tell. Entries sum up what they did to `stocks`."""
    seasons = {month.month: month.season for month in history.months}
    amended = _amended_months(history.corrections)
    months = []
    for month, entries in groupby(history.entries, lambda entry: entry.month):
        every = (_told(entry, history.nation, stocks) for entry in entries)
        if told := [t for t in every if t.passages]:
            found = {mark for t in told for mark in t.marks}
            found |= {"correction"} if month in amended else set()
            title = month_title(month, seasons.get(month))
            months.append(MonthTold(month, title, told, [m for m in MARKS if m in found]))
    return months


def chapters(months: Sequence[MonthTold]) -> list[list[MonthTold]]:
    """Months 0 to 12, 13 to 24 and so on. A browser need not lay out the closed ones."""
    by_chapter = groupby(months, lambda told: max(told.month - 1, 0) // CHAPTER_MONTHS)
    return [list(chapter) for _, chapter in by_chapter]


def _amended_months(corrections: Sequence[Correction]) -> set[int]:
    return {r.month for c in corrections for r in c.revisions if r.entry == c.entry}


def _told(entry: Entry, nation: str | None, stocks: Collection[str]) -> Told:
    fought = any(event.battle and nation in (None, event.nation) for event in entry.events)
    marks = ["battle"] * fought + ["ruling"] * (entry.verb == Rule.verb)
    # An undisclosed cause has its amounts in its one sentence.
    changes = by_place(c for c in entry.changes if c.quantity in stocks) if entry.number else []
    passages = [p for p in _passages(entry, nation) if p.sentences or p.dice]
    return Told(entry, passages, changes, marks)


def _passages(entry: Entry, nation: str | None) -> Iterator[Passage]:
    if entry.verb not in MONTH_VERBS:
        yield Passage(None, entry.sentences(nation), throws(entry.dice))
    elif nation:
        dice = [die for die in entry.dice if die.nation in (None, nation)]
        yield Passage(None, entry.sentences(nation), throws(dice))
    else:
        owners = [event.nation for event in entry.events if event.nation]
        for owner in dict.fromkeys([*owners, *(die.nation for die in entry.dice)]):
            dice = [die for die in entry.dice if die.nation == owner]
            yield Passage(owner, entry.sentences(owner) if owner else [], throws(dice))
