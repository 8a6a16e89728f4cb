"""Entries, and what a command did or would do, told in sentences and with links for its advice."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ..core.basics.page import Block, Heading, Line, Readable
from ..core.basics.text import listing, plural
from ..core.parts.calendar import MONTH_VERBS
from ..reports.dm.audiences import Audience
from ..reports.dm.consequences import Consequences, HolderChange
from ..reports.dm.online import Posted
from ..reports.dm.outcomes import Rewound
from ..reports.dm.recorded import Recorded
from ..reports.maps.world_map import MapPlace, WorldMap
from ..reports.players.alerts import Alert
from ..reports.players.corrections import differing
from ..reports.telling.changes import by_place
from ..reports.telling.entries import Entry, as_evidence, dice_in_words
from ..reports.telling.headlines import digest
from .offers import LinkedLine, offer
from .pages import campaign, link
from .words import without_flags


class InWords(Readable):
    """A command's result, whose page is in the desk's words."""

    result: Recorded

    @property
    def entries(self) -> list[Entry]:
        return self.result.entries

    def changed_map(self) -> WorldMap | None:
        """The map that a preview shows, if a correction leaves a place on it in other hands."""
        result = self.result
        return _with_new_holders(result.holders) if isinstance(result, Consequences) else None

    def page(self) -> list[Block]:
        result = self.result
        if isinstance(result, Consequences):
            blocks = list(_consequences(result))
        elif isinstance(result, Rewound):
            blocks = list(_rewound(result))
        else:
            blocks = [*digest(result.headlines), *entries_in_full(result.entries)]
        # A preview offers no next step, since the step would need this one to be recorded.
        for alert in result.warnings:
            blocks += warning(alert, with_mend=not result.dry_run)
        for each in result.suggestions:
            text = without_flags(each.text)
            if not each.order:
                blocks.append(Line(text, "quiet"))
            elif not result.dry_run:
                blocks.append(offer(each.order, text) or Line(f"{text}: {each.order}", "quiet"))
        blocks += (Line(text, "quiet") for text in result.hints)
        if result.audiences:
            blocks += Heading("Who will read it"), *readers(result.audiences)
        return blocks or [Line("There were no orders.")]


def _with_new_holders(changes: Sequence[HolderChange]) -> WorldMap | None:
    """Today's map as a correction would leave its holders, or None if that would not show."""
    if all(change.x is None for change in changes):
        return None
    known = campaign().map(dm=True)
    places = {place.name: replace(place, size=None) for place in known.places}
    for change in changes:
        note = f"Was {change.before}'s" if change.before else "New"
        note = note if change.after else "Would be gone"
        holder = change.after or change.before
        places[change.place] = MapPlace(change.place, holder, change.x, change.y, note)
        if holder and holder not in known.nations:
            known.nations.append(holder)
    # The correction may change sizes and forces too, so today's are left out.
    known.places, known.forces = list(places.values()), []
    return known


def sentences(entries: Sequence[Entry]) -> list[str]:
    """Each entry's order in plain English. A month, an undo or a correction has its summary."""
    drafts = campaign().drafts([entry.order for entry in entries])
    return [
        draft.sentence if draft and entry.verb == draft.verb else entry.summary
        for entry, draft in zip(entries, drafts, strict=True)
    ]


def entries_in_full(entries: Sequence[Entry]) -> Iterator[Line]:
    for entry, sentence in zip(entries, sentences(entries), strict=True):
        first, *rest = as_evidence(entry, sentence)
        yield first
        for line in rest:
            if line.text.startswith("It lapses: "):
                yield Line(without_flags(line.text), line.tone, line.indent)
            else:
                yield line


def warning(alert: Alert, with_mend: bool = True) -> Iterator[Line]:
    # This warning goes on to name an option, for which a correction's form has a list.
    text, is_about_dispute, _ = alert.text.partition(" To grant it, give this command ")
    yield Line(without_flags(text), "warning")
    if is_about_dispute:
        yield Line("To grant it with this correction, choose it under “Dispute”.", "quiet", 1)
    if alert.mend and with_mend:
        lead = "" if alert.nation else "If that is a slip"
        yield offer(alert.mend, lead) or Line(alert.mend, "command", 1)


def posting_troubles(posted: Posted) -> list[str]:
    """A sentence for each report that could not be posted."""
    return [f"{each.nation or 'The public channel'}: {each.cause}." for each in posted.failures]


def readers(audiences: Iterable[Audience]) -> Iterator[Line]:
    """Who reads each entry. Entries that have the same readers are told together."""
    by_words: dict[str, list[str]] = {}
    for audience in audiences:
        by_words.setdefault(_who_reads(audience), []).append(f"#{audience.entry}")
    for words, entries in by_words.items():
        yield Line(f"{listing(entries)}: {words}" if len(by_words) > 1 else words)


def _who_reads(audience: Audience) -> str:
    names = audience.readers
    players = f"the {'players' if names[1:] else 'player'} of {listing(names)}"
    if audience.own_part and not audience.secret:
        told = ["Each player can read their own nation's part of it."]
    elif audience.everyone:
        told = ["Every player can read it, with its reason."]
    elif names:
        told = [f"Only {players} can read it, with its reason."]
    else:
        told = ["No player can read it."]
    if audience.secret:
        told.insert(0, "It is secret.")
    if audience.amounts_only:
        touched = listing(audience.amounts_only)
        told.append(f"{touched} will see any change to their own numbers, but not its cause.")
    if audience.public:
        told.append(f"The public report tells everyone: “{' '.join(audience.public)}”")
    return " ".join(told)


def _rewound(result: Rewound) -> Iterator[Line]:
    own, *rest = result.entries
    when = "then" if result.dry_run else "now"
    yield Line(f"{own.summary} It is {when} month {result.month}.", "good", tag=own.tag)
    for entry, sentence in zip(rest, sentences(rest), strict=True):
        yield Line(sentence, "quiet", tag=entry.tag)


def _consequences(result: Consequences) -> Iterator[Block]:
    own, *rest = result.entries
    # Only an inserted entry has a higher number than its correction.
    inserted = [entry for entry in rest if (entry.number or 0) > (own.number or 0)]
    yield Line(own.summary, "good", tag=own.tag)
    yield from _compared(result.before, rest[0]) if result.before else entries_in_full(inserted)
    yield Heading("How today changes")
    for nation in result.nations:
        if headed := any(change.place != nation.nation for change in nation.changes):
            yield Line(f"{nation.nation}:", "good")
        yield from (Line(line, indent=headed) for line in by_place(nation.changes))
    if not result.nations:
        yield Line("No nation's sheet changes.")
    later = rest[len(inserted) or 1 :]
    for title, numbers in (("lapse", result.lapsed), ("stand again", result.revived)):
        if numbers:
            yield Heading(f"Later orders that {title}")
            yield from entries_in_full([entry for entry in later if entry.number in numbers])
    for title, dice in (
        ("Dice that are newly rolled", result.new_dice),
        ("Dice that were given by hand and are now unused", result.unused_dice),
    ):
        if dice:
            yield Heading(title)
        yield from (Line(dice_in_words(each), tag=f"#{number}") for number, each in dice.items())
    if result.changed_by_new_rules:
        yield Heading("Entries that today's rules change by themselves")
        yield Line(listing(f"#{number}" for number in result.changed_by_new_rules))
    if later:
        count = plural(len(later), "later entry comes", "later entries come")
        words = f"{count} out differently"
        if result.dry_run:
            yield Line(f"{words}.", "quiet")
        else:
            since = {"from": rest[0].month, "corrected": own.number}
            yield LinkedLine(words, address=link("journal", **since))


def _compared(before: Entry, after: Entry) -> Iterator[Line]:
    def told(entry: Entry, sentence: str) -> list[str]:
        order = [] if entry.verb in MONTH_VERBS else [sentence]
        why = [f"The reason is “{entry.why}”."] if entry.why else []
        stands = entry.status == "standing"
        return list(dict.fromkeys([*order, *why, *entry.sentences()])) if stands else []

    old, new = sentences([before, after])
    was, now = differing(told(before, old), told(after, new))
    if before.dice and len(before.dice) == len(after.dice):
        pairs = [(a, b) for a, b in zip(before.dice, after.dice, strict=True) if a.face != b.face]
        was += [dice_in_words(a for a, _ in pairs)] if pairs else []
        now += [dice_in_words(b for _, b in pairs)] if pairs else []
    yield Line(new + after.marks(), tag=after.tag)
    yield from (Line(f"Was: {text}", "quiet", 1) for text in was if text != new)
    yield from (Line(f"Now: {text}", indent=1) for text in now if text != new)
