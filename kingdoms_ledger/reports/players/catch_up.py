"""A catch-up: what matters of several months, for a player who has been away.

It always fits one Discord message, so it chooses. The kinds of headline take turns, which keeps
ten curses from crowding out one lost town. The DM's notes and rulings fill any room that is left.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Heading, Line, Readable
from ...core.basics.text import plural
from ...core.contract.view import View
from ...core.parts.calendar import MONTH_VERBS
from ..formats.discord import messages
from ..telling.changes import Wording, totals
from ..telling.entries import EntryEvent
from ..telling.headlines import Headline, headline_events
from ..telling.reader import Reader
from .books import figure_text
from .corrections import corrections
from .sheets import size_text
from .story import story

_MOST_LINES, _MOST_STOCKS, _LONGEST_LINE = 20, 12, 240


class Movement(Struct):
    """How one of the nation's totals moved."""

    quantity: str
    before: int
    after: int
    text: str


class CatchUp(Readable, kw_only=True):
    nation: str
    since: int
    month: int
    fallen: bool
    headlines: list[Headline] = []
    left_out: int = 0
    """The number of lines of news that there was no room for."""
    stocks: list[Movement] = []

    def page(self) -> list[Block]:
        span = f"months {self.since} to" if self.since < self.month else "month"
        blocks: list[Block] = [Heading(f"{self.nation}: {span} {self.month} in short", 1)]
        if self.fallen:
            blocks.append(Line(f"{self.nation} has fallen.", "warning"))
        for month, same in groupby(self.headlines, lambda headline: headline.month):
            blocks += Heading(f"Month {month}", 3), *(headline.line() for headline in same)
        if self.left_out:
            more = plural(self.left_out, "more line")
            blocks.append(Line(f"Your history has {more} of news.", "quiet"))
        elif not (self.headlines or self.fallen):
            blocks.append(Line("There were no headlines.", "quiet"))
        if self.stocks:
            blocks.append(Heading(f"In all, with each change since month {self.since} began"))
            blocks.append(Line(f"{self.nation}: {', '.join(each.text for each in self.stocks)}."))
        return blocks

    def cells(self) -> Iterator[Sequence[str | int | None]]:
        yield "month", "entry", "what happened"
        yield from ((each.month, each.entry, each.text) for each in self.headlines)
        yield from ((self.month, None, stock.text) for stock in self.stocks)


def catch_up(reader: Reader, since: int, month: int | None) -> CatchUp:
    point, nation = reader.point, reader.nation
    month, since = point.check_month(month), point.check_month(since)
    if since > month:
        raise Refused(f"A catch-up that ends with month {month} cannot start in month {since}.")
    view = reader.view(point.aggregates_in(month))
    before = reader.view(point.aggregates_at(point.end_of_month(since - 1)))
    news = _news(reader, since, month)
    ranked = _by_importance(news)
    fallen = view.ruleset.has_fallen(view.nation(nation))
    found = CatchUp(
        nation=reader.name(nation), since=since, month=month, fallen=fallen, left_out=len(news)
    )
    stocks = _movements(before, view, nation)[:_MOST_STOCKS]
    chosen: list[int] = []
    # Stocks and news are added by turns, so that long names in one cannot shut out the other.
    for turn in range(_MOST_LINES):
        if _fits(longer := replace(found, stocks=found.stocks + stocks[turn : turn + 1])):
            found = longer
        more = sorted(chosen + ranked[turn : turn + 1])
        lines = [news[index].headline for index in more]
        if _fits(longer := replace(found, headlines=lines, left_out=len(news) - len(more))):
            found, chosen = longer, more
    return found


def _fits(found: CatchUp) -> bool:
    return len(messages(found.page())) == 1


class _Item(Struct):
    headline: Headline
    kind: str
    is_headline: bool


def _news(reader: Reader, first: int, last: int) -> list[_Item]:
    """Everything that a catch-up could tell, in the order in which it happened."""
    found: list[_Item] = []

    def add(text: str, month: int, entry: int | None, kind: str, is_headline: bool) -> None:
        if len(text) > _LONGEST_LINE:
            text = text[: _LONGEST_LINE - 1] + "…"
        headline = Headline(reader.name(reader.nation), text, month, entry)
        found.append(_Item(headline, kind, is_headline))

    for entry in story(reader, first, last)[0]:
        events = headline_events(entry)
        if entry.verb in MONTH_VERBS:
            for event in events:
                add(event.text, entry.month, entry.number, event.type, True)
        elif events:
            # An order is one item, whose kind is that of its last headline. So a conquest and a
            # raid count as different kinds, although one verb gives both.
            add(_gist(events), entry.month, entry.number, events[-1].type, True)
        elif not entry.own and entry.month > 0:
            add(" ".join(entry.sentences()), entry.month, entry.number, entry.verb, False)
    for made in corrections(reader, 0, last, made_since=first):
        if made.month <= last:
            add(made.summary, made.month, made.number, "correction", False)
    return sorted(found, key=lambda item: item.headline.month)


def _gist(events: Sequence[EntryEvent]) -> str:
    """An order's headlines together. If they are too long, the first and the last will do."""
    whole = " ".join(event.text for event in events)
    if len(whole) <= _LONGEST_LINE or len(events) < 3:
        return whole
    return f"{events[0].text} {events[-1].text}"


def _by_importance(news: Sequence[_Item]) -> list[int]:
    """The indexes of the news: the latest headline of each kind, then the next of each, and so on.

    Within a round, the rarer kinds come first.
    """
    in_all, later = Counter(item.kind for item in news), Counter[str]()
    ranks = {}
    for index, item in reversed(list(enumerate(news))):
        ranks[index] = not item.is_headline, later[item.kind], in_all[item.kind]
        later[item.kind] += 1
    return sorted(ranks, key=ranks.__getitem__)


def _movements(before: View[Any], after: View[Any], nation: str) -> list[Movement]:
    """The nation's charted totals, sizes first. One that is 0 at both ends is left out."""
    wording = Wording(after)
    earlier = before.facts(nation) if nation in before.world.things else {}
    facts = after.facts(nation)
    then, now = totals(after, earlier), totals(after, facts)
    found = []
    for quantity in wording.charted():
        name = quantity.name
        old, new = then.get(name, 0), now.get(name, 0)
        if old or new:
            text = figure_text(wording, name, new, new - old)
            if quantity.is_rank:
                sizes = size_text(quantity, earlier, old), size_text(quantity, facts, new) or "none"
                text = " → ".join(dict.fromkeys(filter(None, sizes)))
            found.append(Movement(name, old, new, text))
    return found
