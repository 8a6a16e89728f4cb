"""The list of disputes, and the page of evidence for one."""

from collections.abc import Iterator

from msgspec import Struct

from ...core.basics.page import Block, Heading, Line, Readable, Table
from ...core.basics.phrases import quantity_words
from ...core.contract.ruleset import Sheet
from ...ledger.corrections.disputes import DisputeCase, case, cases
from ...ledger.journal.records import DOCKET
from ...ledger.replay.point_in_time import PointInTime
from ..telling.changes import Change, compare, number_text
from ..telling.entries import Entry, as_evidence, entry_sentence
from ..telling.reader import Reader
from .corrections import Correction, corrected_for, correction_at
from .readings import Reading, readings
from .sheets import sheet


class Dispute(Struct):
    number: int
    entry: int
    status: str
    by: str
    claim: str
    month: int
    settled_by: int | None
    ruling: str | None

    def lines(self) -> Iterator[Line]:
        yield Line(
            f"Dispute {self.number} ({self.status}): "
            f"{self.by} contests entry {self.entry}: {self.claim}"
        )
        if self.ruling:
            yield Line(f"Ruling: {self.ruling}", "quiet", 1)


class Disputes(Readable):
    disputes: list[Dispute]

    def page(self) -> list[Block]:
        return [line for d in self.disputes for line in d.lines()] or [
            Line("There are no disputes.")
        ]


class Evidence(Readable):
    """A dispute with the facts needed to judge it.

    `entry` is the entry as it was when contested, or None if the nation may not read it.
    """

    dispute: Dispute
    entry: Entry | None
    entry_now: Entry | None
    house_rules: dict[str, str]
    """The house rules that had been changed from their defaults at the time."""
    changes: list[Change]
    before: Sheet | None
    after: Sheet | None
    readings: list[Reading] = []
    """The house rules that the nation's part of the entry used, changed or not."""
    outcome: Correction | None = None
    """If the dispute was granted, what that changed for the nation."""
    sentence: str | None = None
    """For a player, the order of `entry` in plain English."""
    sentence_now: str | None = None

    def page(self) -> list[Block]:
        dispute = self.dispute
        blocks: list[Block] = [
            Heading(f"Dispute {dispute.number}: {dispute.status}", 1),
            Line(f"{dispute.by} contests entry {dispute.entry}: {dispute.claim}"),
        ]
        if dispute.ruling:
            blocks.append(Line(f"Ruling: {dispute.ruling}", "good", tag=f"#{dispute.settled_by}"))
        if self.entry is None:
            blocks += Heading("The entry"), Line(f"It is not open to {dispute.by}.")
        else:
            blocks += (
                Heading(f"The entry, in month {self.entry.month}"),
                *as_evidence(self.entry, self.sentence),
            )
            blocks.append(
                Line(f"Recorded by {self.entry.by} at {self.entry.recorded_at}.", "quiet")
            )
            blocks += Heading("House rules then"), *self._rules()
        if self.changes:
            rows = list(map(_row, self.changes))
            blocks += (
                Heading(f"{dispute.by} before and after"),
                Table(("Place", "What", "Before", "After"), rows),
            )
        if self.entry_now:
            blocks += (
                Heading("The entry as it now stands"),
                *as_evidence(self.entry_now, self.sentence_now),
            )
        if self.outcome:
            blocks += Heading("What the ruling changed"), *self.outcome.lines()
        return blocks

    def _rules(self) -> Iterator[Block]:
        if self.readings:
            yield Line("The entry used these readings of the rulebook:")
            rows = [(each.rule, each.value, each.meaning) for each in self.readings]
            yield Table(("Rule", "Value", "Meaning"), rows)
        used = {each.rule for each in self.readings}
        if others := [rule for rule in self.house_rules.items() if rule[0] not in used]:
            yield Line("This table had changed these:")
            yield Table(("Rule", "Value"), others)
        if not (self.readings or others):
            yield Line("None had been changed.")


def _row(change: Change) -> list[str]:
    fact, values = change.quantity, (change.before, change.after)
    cells = (number_text(fact, v) if isinstance(v, int) else v or "none" for v in values)
    return [change.place, fact if change.amount is None else quantity_words(fact), *cells]


def disputes(point: PointInTime, month: int | None = None) -> Disputes:
    reader = Reader(point, dm=True)
    found = (dispute_as_seen(reader, each) for each in cases(point).values())
    return Disputes([d for d in found if month is None or d.month <= point.check_month(month)])


def dispute_as_seen(reader: Reader, found: DisputeCase) -> Dispute:
    point, event = reader.point, found.opened
    opening = point.journal.record(found.position)
    claim = "(undisclosed)" if reader.withholds(opening) else event.claim
    dispute = Dispute(
        event.dispute,
        event.entry,
        found.status,
        reader.name(event.nation),
        claim,
        opening.month,
        None,
        None,
    )
    if found.settled_at:
        ruling = point.journal.record(found.settled_at)
        # A ruling's reason may describe the contested entry or the corrected one, so it is shown
        # only to a reader of both.
        then = point.at_position(found.settled_at - 1)
        about = [point.journal.record(then.position(event.entry))]
        if found.status == "granted":
            about.append(target := corrected_for(reader, found.settled_at))
            if target.replaces:
                about.append(point.journal.record(target.replaces))
        is_open = (reader.dm or reader.reads(r) for r in about)
        if all(is_open) and not reader.withholds(ruling):
            dispute.settled_by, dispute.ruling = ruling.number, ruling.why
    return dispute


def own_disputes(reader: Reader) -> Disputes:
    own = (each for each in cases(reader.point).values() if each.opened.nation == reader.nation)
    return Disputes([dispute_as_seen(reader, each) for each in own])


def evidence(point: PointInTime, number: int, dm: bool) -> Evidence:
    found = case(point, number)
    nation, journal = found.opened.nation, point.journal
    reader = Reader(point, nation, dm)
    position = point.at_position(found.position).position(found.opened.entry)
    written = journal.written(position)
    latest = journal.written(point.position(found.opened.entry))
    # The DM sees the entry even if it does not concern the nation that contests it.
    judge = Reader(point, dm=True) if dm else reader
    entry, now = judge.entry(written, written.record.status), judge.entry(latest)
    if (
        entry
        and now
        and (entry.status, entry.order, entry.events) == (now.status, now.order, now.events)
    ):
        now = None
    page = Evidence(dispute_as_seen(reader, found), entry, now, {}, [], None, None)
    if not dm:
        view = reader.view(point.aggregates)
        page.sentence = entry_sentence(written.record, view) if entry else None
        page.sentence_now = entry_sentence(latest.record, view) if now else None
    if found.status == "granted" and page.dispute.settled_by:
        page.outcome = correction_at(reader, found.settled_at)
    if entry is None or written.record.part == DOCKET:
        return page
    before, after = (reader.view_at(p) for p in (max(position - 1, 1), position))
    page.changes = compare(after, before.facts(nation), after.facts(nation))
    page.before, page.after = (
        sheet(v, nation) if nation in v.world.things else None for v in (before, after)
    )
    page.readings = readings(reader, written)
    page.house_rules = {
        name: setting.value
        for name in before.world.house_rules
        for setting in before.settings(name)
    }
    return page
