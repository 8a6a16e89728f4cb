"""Overturns and inserts as one reader is told of them: only what changed for that reader."""

from collections.abc import Iterator
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.page import Line
from ...core.basics.text import listing
from ...core.contract.view import View
from ...core.parts.calendar import MONTH_VERBS
from ...core.parts.common_orders import Note
from ...core.parts.tracking.pages import as_facts
from ...ledger.corrections.disputes import case
from ...ledger.journal.docket import Corrected
from ...ledger.journal.records import Record, StoredEntry
from ..telling.changes import Change, amounts, by_place, compare
from ..telling.entries import Entry
from ..telling.reader import Reader
from .meanwhile import Meanwhile, meanwhile


class Revision(Struct):
    """How one entry changed: the sentences that it lost, and those that it gained."""

    entry: int
    month: int
    status: str
    before: list[str]
    after: list[str]


class Correction(Struct, kw_only=True):
    """An overturn or an insert, as one reader may know it.

    `number` is None if it is secret. `entry` and `why` are None if it corrected another nation's
    entry.
    """

    number: int | None = None
    month: int
    entry: int | None = None
    summary: str
    why: str | None = None
    revisions: list[Revision]
    changes: list[Change]
    """How the nation's figures changed at the moment the correction was made."""
    meanwhile: Meanwhile | None = None
    """If it granted this nation's dispute but changed no present figure, what it did change."""
    entries: list[int] = []
    """All the corrected entries that this reader may read. An inserted file can have several."""

    def lines(self) -> Iterator[Line]:
        yield Line(self.summary, tag="#?" if self.number is None else f"#{self.number}")
        if self.why:
            yield Line(f"Why: {self.why}", "quiet", 1)
        for revision in self.revisions:
            if revision.entry in self.entries or revision.before:
                was = "no longer happened" if revision.status == "lapsed" else "was"
                yield from (
                    Line(f"#{revision.entry} {was}: {s}", "quiet", 1) for s in revision.before
                )
                yield from (Line(f"#{revision.entry} now: {s}", indent=1) for s in revision.after)
        others = [r for r in self.revisions if r.entry not in self.entries]
        if lapsed := [f"#{r.entry}" for r in others if r.status == "lapsed" and not r.before]:
            yield Line(f"No longer possible, so lapsed: {listing(lapsed)}.", "warning", 1)
        if changed := [f"#{r.entry}" for r in others if r.status != "lapsed"]:
            yield Line(f"Came out differently: {listing(changed)}.", "quiet", 1)
        yield from (Line(f"As a result, {line}.", indent=1) for line in by_place(self.changes))
        if self.meanwhile:
            yield from self.meanwhile.lines()


class _Detail(Struct, frozen=True):
    months: range
    with_before: bool = False
    struck_notes: bool = False


def corrections(
    reader: Reader,
    first: int,
    last: int,
    *,
    made_since: int = 0,
    with_before: bool = False,
    struck_notes: bool = False,
) -> list[Correction]:
    """The corrections in force that changed this reader's part of months `first` to `last`.

    An entry's former words are given only `with_before`, since the DM may have voided a slip that
    no player should read. The words of a withdrawn note also need `struck_notes`.
    """
    point, found = reader.point, []
    for position, event in point.timeline.of_kind(Corrected, point.at):
        made = point.journal.record(position).month
        if position in point.in_force and event.month <= last and made >= max(first, made_since):
            detail = _Detail(range(first, last + 1), with_before, struck_notes)
            found.append(_correction(reader, position, event, detail))
    return [correction for correction in found if correction]


def correction_at(reader: Reader, position: int) -> Correction | None:
    event = reader.point.timeline.docket[position]
    if not isinstance(event, Corrected):
        return None
    return _correction(reader, position, event, _Detail(range(reader.point.world.month + 1)))


def taken_back(reader: Reader, first: int, last: int) -> list[Correction]:
    """The undone corrections of these months that this reader may already have been told of."""
    point = reader.point
    undone = (
        _correction(reader, position, event, _Detail(range(last + 1)))
        for position, event in point.timeline.of_kind(Corrected, point.at)
        if position not in point.in_force
        and point.fell_in(point.journal.record(position), first, last)
    )
    return [correction for correction in undone if correction and correction.number]


def _correction(
    reader: Reader, position: int, event: Corrected, detail: _Detail
) -> Correction | None:
    journal = reader.point.journal
    record, target = journal.record(position), corrected_for(reader, position)
    rewritten = {*event.revised, *event.entries}
    revisions = []
    for at, number in enumerate(event.rerun, position + 1):
        if number in rewritten and (
            number in event.entries or journal.record(at).month in detail.months
        ):
            revisions.append(_revision(reader, journal.written(at), detail))
    own = [revision.entry for revision in revisions[: event.count] if revision]
    seen = [revision for revision in revisions if revision]
    changes = []
    if reader.nation:
        views = [reader.view_at(p) for p in (position - 1, position + len(event.rerun))]
        changes = compare(views[1], *(view.facts(reader.nation) for view in views))
        changes += _tracked_changes(views[0], views[1], reader.nation)
    secret_target = reader.withholds(target) or _was_withheld(reader, target)
    if reader.withholds(record) or secret_target:
        changes = amounts(changes)
        summary = f"In month {record.month}, an undisclosed cause changed the past."
        seen = [replace(r, before=[], after=[]) for r in revisions[secret_target:] if r]
        worth_telling = reader.nation and (changes or seen)
        return (
            Correction(month=record.month, summary=summary, revisions=seen, changes=changes)
            if worth_telling
            else None
        )
    if any(map(reader.withholds, _corrected(reader, position))):
        changes = amounts(changes)
    if not (seen or changes):
        return None
    correction = Correction(
        number=event.number, month=record.month, summary="", revisions=seen, changes=changes
    )
    if (
        event.dispute
        and not changes
        and case(reader.point, event.dispute).opened.nation == reader.nation
    ):
        correction.meanwhile = meanwhile(reader, position, event)
    if not (own or reader.dm):
        whose = "another nation's" if reader.nation else "an earlier"
        correction.summary = f"In month {record.month}, {whose} entry was corrected."
        return correction
    done = {"void": "voided", "insert": "inserted"}.get(event.how, "corrected")
    correction.entries = own or [event.entry]
    correction.entry = correction.entries[0]
    which, was = ("entries", "were") if len(own) > 1 else ("entry", "was")
    correction.summary = (
        f"In month {record.month}, {which} {listing(map(str, correction.entries))} "
        f"of month {event.month} {was} {done}."
    )
    if reader.dm or reader.nation or not (target.nations or target.verb in MONTH_VERBS):
        correction.why = record.why
    return correction


def _tracked_changes(before: View[Any], after: View[Any], nation: str) -> Iterator[Change]:
    """How the tracked things that the reader knows of now stand, where that has changed.

    A thing's former name and words are left out, since they may be a slip that the DM voided.
    """
    was, now = (
        {(place, name): state for place, name, state in as_facts(view, nation)}
        for view in (before, after)
    )
    for place in dict.fromkeys(place for place, name in was if (place, name) not in now):
        words = "loses something that was tracked"
        yield Change(before.name(place), "something", "tracked", None, None, words)
    for (place, name), state in now.items():
        if was.get((place, name)) != state:
            old = "not the same" if (place, name) in was else None
            yield Change(after.name(place), name, old, state, None, f"now has {name} ({state})")


def corrected_for(reader: Reader, position: int) -> Record:
    """The entry that a correction changed. Of several, the one this reader may know most about."""
    records = _corrected(reader, position)
    return max(records, key=lambda record: (reader.reads(record), not reader.withholds(record)))


def _corrected(reader: Reader, position: int) -> list[Record]:
    event = cast(Corrected, reader.point.timeline.docket[position])
    return [reader.point.journal.record(position + 1 + n) for n in range(event.count)]


def _was_withheld(reader: Reader, record: Record) -> bool:
    """Whether an entry's previous revision is secret. If so, its correction must be secret too."""
    return bool(record.replaces) and reader.withholds(reader.point.journal.record(record.replaces))


def _is_struck_note(reader: Reader, written: StoredEntry | None) -> bool:
    if written is None or reader.dm or written.record.verb != Note.verb:
        return False
    record, point = written.record, reader.point
    now = point.journal.record(point.position(record.number))
    return now.status == "void" or (now.verb, now.order) != (record.verb, record.order)


def _revision(reader: Reader, new: StoredEntry, detail: _Detail) -> Revision | None:
    record = new.record
    old = reader.point.journal.written(record.replaces) if record.replaces else None
    if reader.withholds(record) or (old and reader.withholds(old.record)):
        return None
    before, after = (
        _part(reader, reader.entry(side, side.record.status) if side else None)
        for side in (old, new)
    )
    if before == after:
        return None
    status = record.status if after or record.status == "lapsed" else "void"
    with_before = detail.with_before or status == "lapsed"
    was, now = differing(before[0] if before else [], after[0] if after else [])
    if not detail.struck_notes:
        if was and _is_struck_note(reader, old):
            was = ["Words that the DM has withdrawn."]
        if _is_struck_note(reader, new):
            now = []
    return Revision(record.number, record.month, status, was if with_before else [], now)


def differing(before: list[str], after: list[str]) -> tuple[list[str], list[str]]:
    """Drop the sentences that both lists have, and return what is left of each."""
    both = set(before) & set(after)
    return [s for s in before if s not in both], [s for s in after if s not in both]


def _part(reader: Reader, entry: Entry | None) -> tuple[list[str], object] | None:
    """The sentences that this reader gets for an entry, and the other details that they see."""
    if entry is None:
        return None
    nation = reader.name(reader.nation) if reader.nation else None
    dice = [die for die in entry.dice if nation is None or die.nation in (None, nation)]
    sentences = entry.sentences(nation) if entry.status == "standing" else []
    order = "" if entry.verb in MONTH_VERBS else entry.order
    return sentences, (entry.status, order, dice)
