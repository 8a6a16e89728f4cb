"""A report's news: a nation's entries sorted by importance, and the public gazette.

The gazette is what everyone hears of the nations' own affairs, if that house rule is on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.page import Block, Heading
from ...core.basics.text import listing, plural
from ...core.model.events import split_stream
from ...core.parts.calendar import MONTH_VERBS, Open
from ...ledger.journal.records import StoredEntry
from ..telling.entries import Entry, as_story
from ..telling.reader import Reader


class News(Struct):
    """Entries sorted into a report's sections.

    An order goes whole into one section. The events of an opening or a close are shared among
    several.
    """

    headlines: list[Entry] = []
    tidings: list[Entry] = []
    """Ordinary news, which is neither a headline nor routine."""
    orders: list[Entry] = []
    """The nation's own orders, which its player already knows about."""
    routine: list[Entry] = []


def sort_news(entries: Iterable[Entry], nation: str, with_routine: bool) -> News:
    news, reasons = News(), set[str]()
    for entry in entries:
        if entry.verb not in MONTH_VERBS:
            is_headline = any(e.prominence == "headline" for e in entry.events if e.text)
            pile = news.headlines if is_headline else news.orders if entry.own else news.tidings
            pile.append(entry if with_routine else _without_routine(entry))
            continue
        if entry.why and entry.why not in reasons:
            reasons.add(entry.why)
            told = f"As the month turns: {entry.why}"
            news.tidings.append(replace(entry, verb="", summary=told, why=None, events=[]))
        piles = {"headline": news.headlines, "plain": news.tidings, "routine": news.routine}
        for prominence, pile in piles.items():
            events = [e for e in entry.events if e.nation == nation and e.prominence == prominence]
            if events and (with_routine or prominence != "routine"):
                pile.append(replace(entry, events=events, why=None))
    return news


_SET_UP = {"defined": "definition", "house-rule-set": "house rule"}
"""The events by which the DM sets up the rules, and what each is called."""
_FEW = 2


def with_set_up_summed(entries: Sequence[Entry]) -> list[Entry]:
    """Tell month 0's definitions and house rules in one line, unless there are only a few."""
    kinds = {
        index: _SET_UP[entry.events[0].type]
        for index, entry in enumerate(entries)
        if entry.month == 0 and entry.events and entry.events[0].type in _SET_UP
    }
    if len(kinds) <= _FEW:
        return list(entries)
    counts = listing([plural(number, kind) for kind, number in Counter(kinds.values()).items()])
    told, first = f"The DM sets up {counts}. The rules list them.", min(kinds)
    return [
        replace(entry, summary=told, why=None, events=[]) if index == first else entry
        for index, entry in enumerate(entries)
        if index == first or index not in kinds
    ]


def _without_routine(entry: Entry) -> Entry:
    """Drop an order's routine events, unless they are all that it has to say."""
    events = [event for event in entry.events if event.text and event.prominence != "routine"]
    return replace(entry, events=events) if events else entry


def by_month(title: str, entries: Sequence[Entry], nation: str) -> Iterator[Block]:
    for month, same in groupby(entries, lambda entry: entry.month):
        if lines := [line for entry in same for line in as_story(entry, nation)]:
            yield Heading(f"{title}, month {month}")
            yield from lines


_UNKNOWN = "an undisclosed "


class Hearsay(Struct):
    """One item of the gazette. It has no entry or nation, which could reveal who holds a place."""

    month: int
    text: str


def gazette(public: Reader, first: int, last: int) -> list[Hearsay]:
    found = []
    for written in public.read(public.point.months(first, last)):
        record = written.record
        was_posted = record.verb == Open.verb and record.month < last
        if record.status == "standing" and public.reads(record) and not was_posted:
            found += [Hearsay(record.month, text) for text in sorted(set(_heard(public, written)))]
    return found


def _heard(public: Reader, written: StoredEntry) -> Iterator[str]:
    for stream, row in written.rows.items():
        owner = split_stream(stream)[1]
        if not (owner and public.name.is_known(owner)):
            continue
        for event in public.point.journal.game.events(stream, row):
            if event.audience == "nation" and not public.is_undisclosed(event):
                text = event.hearsay(public.name.speaking_for(owner))
                if text and _UNKNOWN not in text:
                    yield text
