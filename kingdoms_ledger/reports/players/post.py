"""The day's post: last month's orders and close, this month so far, and new corrections."""

from collections.abc import Sequence
from typing import Any

from ...core.calendar import Open
from ...core.page import Block, Heading, Line
from ...core.ruleset import Sheet
from ...core.text import listing
from ...core.view import View
from ...ledger.corrections.disputes import cases
from ...ledger.positions import Positions
from ..dm.todo import Alert, alerts
from ..telling.entries import Entry
from ..telling.reader import Reader
from .corrections import corrections, taken_back
from .disputes import Dispute, dispute_as_seen
from .history import Story, mark, month_title
from .sheets import sheet
from .story import Told, stories


class Post(Story, kw_only=True):
    """With no `nation` it is the public one."""

    campaign: str
    month: int
    season: str | None
    taken_back: list[int]
    corrections_taken_back: list[int]
    disputes: list[Dispute]
    sheet: Sheet | None
    warnings: list[Alert]
    seal: str

    def page(self) -> list[Block]:
        title = f"{self.nation or self.campaign}: {month_title(self.month, self.season)}"
        blocks = [Heading(title, 1), *self.told()]
        if self.taken_back:
            numbers = listing(f"#{number}" for number in self.taken_back)
            blocks.append(Line(f"Taken back by the DM: {numbers}.", "quiet"))
        for number in self.corrections_taken_back:
            blocks.append(
                Line(f"The DM took back correction #{number}: all is as it was before it.")
            )
        if self.disputes:
            blocks += Heading("Disputes"), *(line for d in self.disputes for line in d.lines())
        if len(blocks) == 1:
            blocks.append(Line("There is no news."))
        if self.sheet:
            blocks += Heading("Where things stand"), *self.sheet.page()[1:]
        if self.warnings:
            blocks += Heading("Take care"), *(Line(a.text, "warning") for a in self.warnings)
        return [*blocks, Heading("Seal"), Line(self.seal, "command")]


def post(reader: Reader, month: int | None) -> Post:
    return posts([reader], month)[0]


def posts(readers: Sequence[Reader], month: int | None) -> list[Post]:
    """For readers of one point, whose months are replayed once for them all."""
    point = readers[0].point
    month = point.check_month(month)
    states, told = point.aggregates_in(month), stories(readers, max(month - 1, 0), month)
    return [_post(r, r.view(states), each) for r, each in zip(readers, told, strict=True)]


def _post(reader: Reader, view: View[Any], told: Told) -> Post:
    point, month = reader.point, view.month
    first = max(month - 1, 0)
    entries, months = told
    # Last month's opening was in the last post.
    entries = [e for e in entries if e.month == month or e.verb != Open.verb]
    made = [
        c
        for c in corrections(reader, 0, month, made_since=first)
        if c.month <= month or month == point.world.month
    ]
    entries = [*_found_out(reader, first, month), *entries]
    mark(entries, made)
    nation = reader.nation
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
        sheet=sheet(view, nation) if nation else None,
        warnings=alerts(view, nation) if nation else [],
        seal=point.seal(),
    )


def _found_out(reader: Reader, first: int, last: int) -> list[Entry]:
    """Entries of earlier months that were revealed to this nation in these."""
    point = reader.point
    revealed = {
        point.position(entry)
        for entry, settings in point.timeline.visibility.items()
        for position, setting in settings
        if reader.nation in setting.to and position <= point.at
        if first <= point.journal.record(position).month <= last
    }
    entries = reader.entries(Positions.of(revealed))
    return [entry for entry in entries if entry.month < first and entry.status == "standing"]
