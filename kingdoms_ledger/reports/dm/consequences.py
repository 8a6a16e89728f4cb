"""What an overturn or an insert would change, and the check that the DM has agreed to that."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.messages import Option
from ...core.basics.page import Block, Heading, Line
from ...core.basics.text import listing, plural
from ...core.contract.ruleset import Facts
from ...core.contract.view import View
from ...core.parts.calendar import MONTH_VERBS
from ...core.parts.map import Atlas, in_month, places_in
from ...core.parts.tracking.pages import as_facts
from ...ledger.corrections.correction import Replayed
from ...ledger.corrections.disputes import cases
from ...ledger.requests.lookup import bundles_holding
from ..players.alerts import Alert
from ..players.corrections import differing
from ..telling.changes import Change, by_place, compare
from ..telling.entries import Entry, EntryDie, as_recorded, dice_text
from .outcomes import dm_reader, entries_in
from .recorded import Recorded


class NationChanges(Struct):
    nation: str
    changes: list[Change]


class HolderChange(Struct):
    """A place whose holder a correction changes. A holder is None if the place is not there."""

    place: str
    before: str | None
    after: str | None
    x: float | None
    y: float | None


class Consequences(Recorded, kw_only=True):
    """The result of an overturn or an insert. `entries` has its own, then those it revised."""

    before: Entry | None
    """The overturned entry as it was."""
    nations: list[NationChanges]
    lapsed: list[int]
    revived: list[int]
    new_dice: dict[int, list[EntryDie]]
    unused_dice: dict[int, list[EntryDie]]
    changed_by_new_rules: list[int]
    holders: list[HolderChange] = []

    def body(self) -> Iterator[Block]:
        own, *rest = self.entries
        # Only an inserted entry has a higher number than its correction.
        inserted = [entry for entry in rest if (entry.number or 0) > (own.number or 0)]
        later = rest[len(inserted) or 1 :]
        yield Line(own.summary, "good", tag=own.tag)
        if self.before:
            yield from _compared(self.before, rest[0])
        for entry in inserted:
            yield from as_recorded(entry)
        yield Heading("How today changes")
        for nation in self.nations:
            if headed := any(change.place != nation.nation for change in nation.changes):
                yield Line(f"{nation.nation}:", "good")
            yield from (Line(line, indent=headed) for line in by_place(nation.changes))
        if not self.nations:
            yield Line("No nation's sheet changes.")
        for title, numbers in (("lapse", self.lapsed), ("stand again", self.revived)):
            if numbers:
                yield Heading(f"Later orders that {title}")
            for entry in (entry for entry in self.entries if entry.number in numbers):
                yield Line(entry.order, "command", tag=entry.tag)
                if entry.lapse_reason:
                    yield Line(entry.lapse_reason, "warning", 1)
        for title, dice in (
            ("New dice", self.new_dice),
            ("Dice given by hand and now unused", self.unused_dice),
        ):
            if dice:
                yield Heading(title)
            yield from (Line(dice_text(each), tag=f"#{n}") for n, each in dice.items())
        if self.changed_by_new_rules:
            yield Heading("Entries that today's rules change by themselves")
            yield Line(", ".join(f"#{number}" for number in self.changed_by_new_rules))
        if later:
            count = plural(len(later), "later entry comes", "later entries come")
            yield Line(f'{count} out differently; "audit N" compares the revisions.', "quiet")


def _compared(before: Entry, after: Entry) -> Iterator[Line]:
    def told(entry: Entry) -> list[str]:
        order = [] if entry.verb in MONTH_VERBS else [entry.order]
        return [*order, *entry.sentences()] if entry.status == "standing" else []

    was, now = differing(told(before), told(after))
    yield Line(after.headline(), "command", tag=after.tag)
    yield from (Line(f"Was: {text}", "quiet", 1) for text in was if text != after.order)
    yield from (Line(f"Now: {text}", indent=1) for text in now if text != after.order)


def consequences(replayed: Replayed) -> Consequences:
    transaction, event = replayed.transaction, replayed.event
    before, after, reader = transaction.point.view(), transaction.view, dm_reader(transaction)
    nations = []
    holders: tuple[dict[str, str], dict[str, str]] = {}, {}
    for nation in dict.fromkeys([*before.world.nations, *after.world.nations]):
        for held, view in zip(holders, (before, after), strict=True):
            held |= dict.fromkeys(view.facts(nation), nation)
        changes = compare(after, _with_tracked(before, nation), _with_tracked(after, nation))
        if (was := before.name(nation)) != (now := after.name(nation)):
            changes.append(Change(now, "name", was, now, None, f"no longer called {was}"))
        if changes:
            nations.append(NationChanges(now, changes))
    new_dice, unused_dice = {}, {}
    for old, new in replayed.revised:
        known = {die.slot() for die in (*old.record.dice, *old.record.unused)}
        if fresh := [die for die in new.record.dice if not die.by_hand and die.slot() not in known]:
            new_dice[new.record.number] = list(map(reader.die, fresh))
        if spare := [
            die for die in new.record.unused if die.by_hand and die not in old.record.unused
        ]:
            unused_dice[new.record.number] = list(map(reader.die, spare))
    inserted = transaction.entries[1 : 1 + event.count] if event.how == "insert" else []
    return Consequences(
        entries=entries_in(
            transaction, [transaction.entries[0], *inserted, *(new for _, new in replayed.revised)]
        ),
        before=None if inserted else entries_in(transaction, [replayed.revised[0][0]])[0],
        warnings=[Alert(None, text, None) for text in _cautions(replayed)],
        nations=nations,
        lapsed=list(event.lapsed),
        revived=list(event.revived),
        new_dice=new_dice,
        unused_dice=unused_dice,
        changed_by_new_rules=[written.record.number for written in replayed.moved_by_rules],
        holders=list(_holder_changes(before, after, *holders)),
    )


def _with_tracked(view: View[Any], nation: str) -> Facts:
    facts = {place: dict(own) for place, own in view.facts(nation).items()}
    for place, name, state in as_facts(view, nation):
        facts.setdefault(place, {})[name] = state
    return facts


def _holder_changes(
    before: View[Any], after: View[Any], was: dict[str, str], now: dict[str, str]
) -> Iterator[HolderChange]:
    """`was` and `now` give the holder of each thing that the game states facts of."""
    for place in dict.fromkeys([*places_in(before.world), *places_in(after.world)]):
        if (old := was.get(place)) != (new := now.get(place)):
            view = before if old else after
            at = in_month(view.shared(Atlas).positions.get(place, ()), view.month, view)
            names = old and before.name(old), new and after.name(new)
            yield HolderChange(view.name(place), *names, *((at.x, at.y) if at else (None, None)))


def _cautions(replayed: Replayed) -> Iterator[str]:
    transaction, event, name = replayed.transaction, replayed.event, replayed.transaction.view.name
    for number, caution in transaction.cautions:
        yield caution.text if event.count == 1 else f"#{number}: {caution.text}"
    for number, case in cases(transaction.point).items():
        if (case.status, case.opened.entry) == ("open", event.entry) and number != event.dispute:
            stays = f"Dispute {number} about this entry stays open. To grant it, give this command "
            yield spell((stays, Option("dispute", number), ", after an undo if it was recorded."))
    yield from _broken_bundles(replayed)
    for old, new in ((old.record, new.record) for old, new in replayed.revised):
        if new.number != event.entry and old.actor and new.actor not in ("", old.actor):
            yield (
                f"Entry {new.number} was {name(old.actor)}'s order and is now {name(new.actor)}'s, "
                f"whose player can read it. If that is wrong, overturn {new.number} too."
            )


def _broken_bundles(replayed: Replayed) -> Iterator[str]:
    """Warn of each request whose orders were sent as all or none, and no longer stand together."""
    point, event = replayed.transaction.point, replayed.event
    broken = {*event.lapsed, *(() if event.how == "insert" else [event.entry])}
    now = {new.record.number: new.record for _, new in replayed.revised}
    for settled in bundles_holding(point, broken):
        rest = [
            f"#{number}"
            for number in settled.entries
            if number not in broken
            and (now.get(number) or point.journal.record(point.position(number))).status
            == "standing"
        ]
        if rest:
            changed = listing(f"#{number}" for number in settled.entries if number in broken)
            yield (
                f"Request {settled.number} asked for {changed} only together with "
                f"{listing(rest)}, which this leaves standing. If that is wrong, overturn the rest."
            )


def require_consent(replayed: Replayed, outcome: Consequences, force: bool) -> None:
    """Refuse a correction that would do more than the DM has agreed to."""
    if replayed.moved_by_rules and not replayed.event.new_rules:
        moved = entries_in(replayed.transaction, replayed.moved_by_rules)
        listed = "".join(f"  {e.tag} in month {e.month}: {e.order}\n" for e in moved)
        raise Refused(
            "These entries were played under another version of the rules, and replaying "
            f"them today would change them even without your correction:\n{listed}",
            ("Nothing was recorded. Add ", Option("new-rules"), " to accept that, or "),
            (Option("dry-run"), " to see it."),
            facts={"changed_by_new_rules": outcome.changed_by_new_rules},
        )
    if outcome.lapsed and not force:
        listed = "".join(
            f"  {entry.tag} {entry.order} (month {entry.month}): {entry.lapse_reason}\n"
            for entry in outcome.entries
            if entry.number in outcome.lapsed
        )
        raise Refused(
            f"That would make {plural(len(outcome.lapsed), 'later order')} impossible:\n{listed}",
            ("Nothing was recorded. Add ", Option("force"), " to let them lapse, or "),
            (Option("dry-run"), " to see it all."),
            facts={"lapsed": outcome.lapsed},
        )
