"""Headlines: the events that a game marks as its most important, a line each.

The DM's digest, a player's catch-up and the site's report all pick their lines here.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from ...core.basics.page import Block, Heading, Line
from .entries import Entry, EntryEvent


class Headline(Struct, frozen=True):
    nation: str | None
    text: str
    month: int
    entry: int | None

    def line(self, lead: str = "") -> Line:
        return Line(lead + self.text, tag=f"#{self.entry or '?'}")


def headline_events(entry: Entry) -> list[EntryEvent]:
    """An entry's headlines. A sentence that both sides of a treaty are told is given once."""
    found: dict[str, EntryEvent] = {}
    for event in entry.events:
        if event.prominence == "headline" and event.text and event.nation:
            found.setdefault(event.text, event)
    return list(found.values())


def headlines(entries: Iterable[Entry]) -> list[Headline]:
    return [
        Headline(event.nation, event.text, entry.month, entry.number)
        for entry in entries
        if entry.status == "standing"
        for event in headline_events(entry)
    ]


def digest(found: Sequence[Headline]) -> Iterator[Block]:
    """Lay out the headlines that go above the whole account of a month's turn."""
    if not found:
        return
    yield Heading("Headlines")
    spans_turns = found[-1].month - found[0].month > 1
    for each in found:
        when = f"Month {each.month}: " if spans_turns else ""
        whose = f"{each.nation}: " if each.nation and each.nation not in each.text else ""
        yield each.line(when + whose)
    yield Heading("In full")
