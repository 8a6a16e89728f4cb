"""The daily report, with last month's orders and close, this month so far, and new corrections."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, ClassVar

from msgspec.structs import asdict, replace

from ...core.basics.page import Block, Heading, Line
from ...core.basics.text import listing
from ...core.contract.ruleset import Sheet
from ...core.contract.view import View
from ...core.parts.attendance import parts_that_warn
from ...core.parts.builtin import GAZETTE
from ...core.parts.calendar import Open
from ...ledger.corrections.disputes import cases
from ...ledger.positions import Positions
from ..formats.discord import messages
from ..telling.entries import Entry, as_story, month_title
from ..telling.headlines import Headline, headlines
from ..telling.reader import Reader
from .alerts import Alert, alerts
from .books import Figure, book_lines, earlier_lines, figures
from .corrections import corrections, taken_back
from .deadlines import DueTime, deadline_of
from .disputes import Dispute, dispute_as_seen
from .history import Story, mark
from .news import Hearsay, by_month, gazette, sort_news, with_set_up_summed
from .request_news import fit_for_report, request_news
from .requests import Request
from .sheets import dated_sheet
from .story import Told, stories

_MOST_STANDING = 2
_LONGEST_SEAL = "0" * 40


class Post(Story, kw_only=True):
    """One nation's report. If `nation` is None, it is the public report."""

    campaign: str
    month: int
    season: str | None
    taken_back: list[int]
    corrections_taken_back: list[int]
    disputes: list[Dispute]
    sheet: Sheet | None
    warnings: list[Alert]
    seal: str
    forewarnings: list[str] = []
    books: list[Figure] = []
    gazette: list[Hearsay] = []
    requests: list[Request] = []
    """The requests that were turned down, answered or still wait, and the offers to answer."""
    more_requests: int = 0
    """How many more of those there are, for which the report has no room."""

    deadline: DueTime | None = None
    fallen: bool = False
    earlier_headlines: list[Headline] = []
    """The headlines of last month's opening, which yesterday's post told."""
    standing_choices: list[str] = []
    """The texts of those choices in `warnings` that were already open at last month's end."""
    _looks_back: ClassVar[bool] = False

    def with_earlier_headlines(self) -> "Post":
        """A copy whose page has `earlier_headlines` too, for a player who missed a day."""
        return _PostLookingBack(**asdict(self))

    def page(self) -> list[Block]:
        if self.nation is None:
            return self._sealed(self._public())
        # Routine is shown only if the report fits one Discord message. That is measured with the
        # longest seal, so that a new seal alone never changes the layout.
        whole = self._nations(self.nation, with_routine=True)
        fits = len(messages(replace(self, seal=_LONGEST_SEAL)._sealed(whole))) == 1
        return self._sealed(whole if fits else self._nations(self.nation, with_routine=False))

    def _sealed(self, blocks: list[Block]) -> list[Block]:
        title = f"{self.nation or self.campaign}: {month_title(self.month, self.season)}"
        due = self.deadline.page() if self.deadline and not self.fallen else []
        return [Heading(title, 1), *blocks, *due, Line(f"Seal: {self.seal}", "quiet")]

    def _public(self) -> list[Block]:
        summed = replace(self, entries=with_set_up_summed(self.entries))
        blocks = [*summed.told(), *self._taken_back()]
        for month, heard in groupby(self.gazette, lambda hearsay: hearsay.month):
            blocks += _section(f"The world hears, month {month}", [Line(h.text) for h in heard])
        return blocks or [Line(f"There is no public news{self._period()}.")]

    def _nations(self, nation: str, with_routine: bool) -> list[Block]:
        news = sort_news(with_set_up_summed(self.entries), nation, with_routine)
        corrected = [line for correction in self.corrections for line in correction.lines()]
        earlier = [each.line() for each in self.earlier_headlines if self._looks_back]
        happened = [
            *([Line(f"{nation} has fallen.", "warning")] if self.fallen else []),
            *_section(f"Headlines as month {self.month - 1} opened", earlier),
            *by_month("Headlines", news.headlines, nation),
            *_section("Your requests", list(self._requests())),
            *by_month("News", news.tidings, nation),
            *_section("Corrections", [*corrected, *self._taken_back()]),
            *_section("Disputes", [line for d in self.disputes for line in d.lines()]),
        ]
        choices = [alert.text for alert in self.warnings if alert.choice]
        new_choices = [Line(text) for text in choices if text not in self.standing_choices]
        return [
            *(happened or [Line(f"There is no news{self._period()}.", "quiet")]),
            *_section("Take care", list(self._dangers())),
            *_section("Next month", [Line(text) for text in self.forewarnings]),
            *_section("To decide", new_choices),
            *by_month("Your orders", news.orders, nation),
            *self._books(nation, news.routine),
        ]

    def _period(self) -> str:
        return f" after the opening of month {self.month - 1}" if self.month > 1 else " yet"

    def _books(self, nation: str, routine: Sequence[Entry]) -> Iterator[Block]:
        """Lay out this month's figures, and then last month's after its opening.

        They are kept apart so that this month's agree with the sheet, and last month's carry on
        from the previous report.
        """

        def told(month: int) -> list[Line]:
            return [line for e in routine if e.month == month for line in as_story(e, nation)]

        own, extra = (self.sheet.in_brief(), self.sheet.extra.values()) if self.sheet else ((), ())
        now = [*book_lines(self.books), *self._still_open(), *own, *told(self.month)]
        yield from _section(f"The books, with each change in month {self.month}", now)
        last = self.month - 1
        before = [*earlier_lines(self.books), *told(last)]
        period = f"month {last}, after its opening" if last else "the set-up"
        yield from _section(f"The books of {period}", before)
        yield from (block for part in extra for block in part.in_brief())

    def _still_open(self) -> Iterator[Line]:
        if shown := self.standing_choices[:_MOST_STANDING]:
            others = len(self.standing_choices) - len(shown)
            more = f" Your sheet has {others:,} more." if others else ""
            yield Line(f"Still open: {' '.join(shown)}{more}", "quiet")

    def _requests(self) -> Iterator[Line]:
        yield from (line for request in self.requests for line in request.lines())
        if self.more_requests:
            yield Line(f"Your list of requests has {self.more_requests:,} more.", "quiet")

    def _taken_back(self) -> Iterator[Line]:
        if self.taken_back:
            numbers = listing(f"#{number}" for number in self.taken_back)
            yield Line(f"Taken back by the DM: {numbers}.", "quiet")
        for number in self.corrections_taken_back:
            yield Line(f"The DM took back correction #{number}: all is as it was before it.")

    def _dangers(self) -> Iterator[Line]:
        for alert in sorted(self.warnings, key=lambda alert: not alert.urgent):
            if not alert.choice:
                yield Line(alert.text, "warning")
                if alert.sentence:
                    yield Line(f"You could order: {alert.sentence}", indent=1)


class _PostLookingBack(Post, kw_only=True):
    _looks_back = True


def _section(title: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def post(reader: Reader, month: int | None) -> Post:
    return posts([reader], month)[0]


def posts(readers: Sequence[Reader], month: int | None) -> list[Post]:
    """A report for each reader. They must share one point, so that it is replayed only once."""
    point = readers[0].point
    month = point.check_month(month)
    first, states = max(month - 1, 0), point.aggregates_in(month)
    told, asked = stories(readers, first, month), request_news(readers, first, month)
    return [
        _post(reader, reader.view(states), story, requests)
        for reader, story, requests in zip(readers, told, asked, strict=True)
    ]


def _post(reader: Reader, view: View[Any], told: Told, requests: list[Request]) -> Post:
    point, month = reader.point, view.month
    first = max(month - 1, 0)
    entries, months = told
    # The previous report already covered everything up to last month's opening.
    openings = (n for n, e in enumerate(entries, 1) if e.month < month and e.verb == Open.verb)
    covered = next(openings, 0)
    earlier, entries = entries[:covered], entries[covered:]
    nation = reader.nation
    books = figures(view, nation, entries) if nation else []
    made = [
        c
        for c in corrections(reader, 0, month, made_since=first)
        if c.month <= month or month == point.world.month
    ]
    entries = [*_found_out(reader, first, month), *entries]
    mark(entries, made)
    warnings = alerts(view, nation) if nation else []
    return Post(
        campaign=view.world.title,
        nation=reader.name(nation) if nation else None,
        month=month,
        season=view.ruleset.season(view, month),
        entries=entries,
        corrections=made,
        months=months,
        taken_back=[entry.number for entry in reader.undone(first, month) if entry.number],
        corrections_taken_back=[c.number for c in taken_back(reader, first, month) if c.number],
        disputes=[
            dispute_as_seen(reader, case)
            for case in cases(point).values()
            if case.opened.nation == nation
            and first <= point.journal.record(case.settled_at or case.position).month <= month
        ],
        sheet=dated_sheet(point, view, nation) if nation else None,
        deadline=deadline_of(point, view),
        warnings=warnings,
        fallen=bool(nation) and view.ruleset.has_fallen(view.nation(nation)),
        earlier_headlines=[h for h in headlines(earlier) if h.nation == reader.name(nation)]
        if nation
        else [],
        standing_choices=_standing_choices(reader, view, warnings),
        seal=point.seal(),
        forewarnings=_forewarnings(view, nation) if nation else [],
        books=books,
        requests=(shown := fit_for_report(requests)),
        more_requests=len(requests) - len(shown),
        gazette=gazette(reader, first, month)
        if not (nation or reader.dm) and view.rule(GAZETTE)
        else [],
    )


def _standing_choices(reader: Reader, view: View[Any], warnings: Sequence[Alert]) -> list[str]:
    choices = [alert.text for alert in warnings if alert.choice]
    # Every choice is new in a nation's first posts.
    if not choices or view.month - 1 <= view.founded(reader.nation):
        return []
    point, month = reader.point, view.month - 1
    then = reader.view(point.once(("last month", month), lambda: point.aggregates_in(month)))
    earlier = {alert.text for alert in alerts(then, reader.nation)}
    return [text for text in choices if text in earlier]


def _forewarnings(view: View[Any], nation: str) -> list[str]:
    if view.ruleset.has_fallen(view.nation(nation)):
        return []
    parts = parts_that_warn(view, nation)
    return [text for part in parts for text in part.forewarnings(view, view.state_in(part, nation))]


def _found_out(reader: Reader, first: int, last: int) -> list[Entry]:
    """Entries of earlier months that were revealed to this reader in these."""
    point = reader.point
    revealed = {
        point.position(entry)
        for entry, settings in point.timeline.visibility.items()
        for position, setting in settings
        if position <= point.at and not setting.hidden
        if reader.nation in setting.to or not setting.to
        if first <= point.journal.record(position).month <= last
    }
    entries = reader.entries(Positions.of(revealed))
    return [entry for entry in entries if entry.month < first and entry.status == "standing"]
