"""The history, cut into the chapters, months and passages that the page lays out."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from ...core.parts.calendar import MONTH_VERBS
from ...core.parts.common_orders import Note
from ...core.parts.ruling import Rule
from ..players.history import History
from ..telling.changes import Change, by_place
from ..telling.entries import DiceRun, Entry, month_title, throws
from .amendments import Amendment

MARKS = ("battle", "ruling", "correction")
CHAPTER_MONTHS = 12


class Passage(Struct):
    """What the chronicle shows of one entry for one nation: sentences, dice and changes in goods.

    `nation` is filled in only on a page about all nations.
    """

    nation: str | None
    sentences: list[str]
    dice: list[DiceRun]
    changes: list[str]


class ToldEntry(Struct):
    entry: Entry
    passages: list[Passage]
    marks: list[str]

    @property
    def dm_only(self) -> set[str]:
        """The sentences that no player reads."""
        return {event.text for event in self.entry.events if event.dm_only}


class ToldMonth(Struct):
    month: int
    title: str
    entries: list[ToldEntry]
    marks: list[str]


def months_told(
    history: History,
    amendments: Sequence[Amendment],
    changes: Mapping[int, Mapping[str, list[Change]]],
    stocks: Collection[str],
) -> list[ToldMonth]:
    """Every month in which something happened, with its entries laid out as passages.

    A passage ends with what it did to the `stocks`. For a page about all nations, `changes` holds
    each entry's changes by nation.
    """
    seasons = {month.month: month.season for month in history.months}
    amended = {own.revision.month for amendment in amendments for own in amendment.own}
    by_number = {amendment.correction.number: amendment for amendment in amendments}

    def tell(entry: Entry) -> ToldEntry:
        if entry.status != "standing":
            amendment = by_number[entry.corrected_by] if entry.corrected_by else None
            return ToldEntry(entry, list(_struck(entry, amendment, history.nation)), [])
        if history.nation:
            passages = [_own_passage(entry, history.nation, stocks)]
        else:
            passages = list(_passages(entry, changes.get(entry.number or 0, {}), stocks))
        passages = [passage for passage in passages if passage.sentences or passage.dice]
        return ToldEntry(entry, passages, list(_marks(entry, history.nation)))

    months = []
    for month, entries in groupby(history.entries, lambda entry: entry.month):
        if told := [t for t in map(tell, entries) if t.passages]:
            found = {mark for t in told for mark in t.marks}
            if month in amended:
                found.add("correction")
            title = month_title(month, seasons.get(month))
            months.append(ToldMonth(month, title, told, [m for m in MARKS if m in found]))
    return months


def chapters(months: Sequence[ToldMonth]) -> list[list[ToldMonth]]:
    """Group months 0 to 12, 13 to 24 and so on. A browser skips the chapters that are closed."""
    by_chapter = groupby(months, lambda told: max(told.month - 1, 0) // CHAPTER_MONTHS)
    return [list(chapter) for _, chapter in by_chapter]


def _marks(entry: Entry, nation: str | None) -> Iterator[str]:
    if any(event.battle and nation in (None, event.nation) for event in entry.events):
        yield "battle"
    if entry.verb == Rule.verb:
        yield "ruling"


def _struck(entry: Entry, amendment: Amendment | None, nation: str | None) -> Iterator[Passage]:
    """Tell a void or lapsed entry in the words that it had before its correction.

    A withdrawn note is left out of a nation's page altogether.
    """
    if amendment is None or (nation and entry.verb == Note.verb):
        return
    for it in (*amendment.own, *amendment.followed):
        if it.revision.entry == entry.number:
            yield Passage(it.whose, it.revision.before or ["Struck from the history."], [], [])


def _own_passage(entry: Entry, nation: str, stocks: Collection[str]) -> Passage:
    shared = entry.verb in MONTH_VERBS
    dice = [die for die in entry.dice if not shared or die.nation in (None, nation)]
    # The sentence for an undisclosed cause already gives its amounts.
    changes = _summed(entry.changes, stocks) if entry.number else []
    return Passage(None, entry.sentences(nation), throws(dice), changes)


def _passages(
    entry: Entry, changes: Mapping[str, list[Change]], stocks: Collection[str]
) -> Iterator[Passage]:
    """One passage for each nation that an entry touched, and one for the campaign as a whole."""
    shared = entry.verb in MONTH_VERBS
    events = [event for event in entry.events if event.text and (event.nation or not shared)]
    if not (events or shared):
        yield Passage(None, entry.sentences(), [], [])
    owners = [*(event.nation for event in events), *(die.nation for die in entry.dice)]
    for owner in dict.fromkeys(owners):
        sentences = list(dict.fromkeys(event.text for event in events if event.nation == owner))
        dice = [die for die in entry.dice if die.nation == owner]
        yield Passage(owner, sentences, throws(dice), _summed(changes.get(owner or "", []), stocks))


def _summed(changes: Sequence[Change], stocks: Collection[str]) -> list[str]:
    return by_place(change for change in changes if change.quantity in stocks)
