"""A report's entries, sorted by how much they matter to its nation."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.page import Block, Heading
from ...core.model.events import split_stream
from ...core.parts.calendar import MONTH_VERBS, Open
from ...ledger.journal.records import StoredEntry
from ..telling.entries import Entry, as_story
from ..telling.reader import Reader


class News(Struct):
    """An order stays whole. An opening or a close is cut up, and may be in several of these."""

    headlines: list[Entry] = []
    tidings: list[Entry] = []
    orders: list[Entry] = []
    """The nation's own, which its player knows of already."""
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


def _without_routine(entry: Entry) -> Entry:
    """An order that has nothing else to say keeps its routine."""
    events = [event for event in entry.events if event.text and event.prominence != "routine"]
    return replace(entry, events=events) if events else entry


def by_month(title: str, entries: Sequence[Entry], nation: str) -> Iterator[Block]:
    for month, same in groupby(entries, lambda entry: entry.month):
        if lines := [line for entry in same for line in as_story(entry, nation)]:
            yield Heading(f"{title}, month {month}")
            yield from lines


_UNKNOWN = "an undisclosed "


class Hearsay(Struct):
    """It names no entry and no nation, which could tell who holds a place."""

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
