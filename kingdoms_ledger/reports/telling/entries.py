"""An entry as a reader gets it, and its two layouts: as it was recorded, and as a story."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import Struct

from ...core.basics.command_line import flag
from ...core.basics.page import Line, Tone
from ...core.basics.text import listing
from ...core.contract.view import View
from ...core.language.sentences import order_sentence
from ...core.model.events import Prominence
from ...core.parts.calendar import MONTH_VERBS
from ...core.parts.common_orders import Rename
from ...ledger.journal.records import DOCKET, Record
from ...ledger.replay.point_in_time import Status
from .changes import Change


class EntryDie(Struct, frozen=True):
    purpose: str
    sides: int
    face: int
    by_hand: bool
    nation: str | None
    words: str = ""
    """Its purpose as a player would say it: "Camelot's food from a farm"."""


class DiceRun(Struct):
    """Dice of one kind, rolled one after another."""

    purpose: str
    sides: int
    by_hand: bool
    words: str
    faces: list[int]


def throws(dice: Iterable[EntryDie]) -> list[DiceRun]:
    runs = groupby(dice, lambda die: (die.purpose, die.sides, die.by_hand, die.words))
    return [DiceRun(*kind, [die.face for die in run]) for kind, run in runs]


def dice_text(dice: Iterable[EntryDie]) -> str:
    """Write dice as the DM types them: "Camelot.food d8=7 by hand, Camelot.food.farm d8=3,5"."""
    return ", ".join(
        f"{t.purpose} d{t.sides}={','.join(map(str, t.faces))}{' by hand' if t.by_hand else ''}"
        for t in throws(dice)
    )


def dice_in_words(dice: Iterable[EntryDie]) -> str:
    """Write dice for a player: "Camelot's food from a farm: 3 and 5 on a d8"."""
    return "; ".join(
        f"{t.words}: {listing(map(str, t.faces))} on a d{t.sides}{', by hand' if t.by_hand else ''}"
        for t in throws(dice)
    )


class EntryEvent(Struct, frozen=True):
    type: str
    nation: str | None
    text: str
    battle: bool = False
    data: dict[str, Any] = {}
    """The stored fields, for the DM only."""
    prominence: Prominence = "plain"
    dm_only: bool = False


class Entry(Struct, kw_only=True):
    """One entry. For players, a secret one has no number and holds only its `changes`."""

    number: int | None
    revision: int = 1
    month: int
    status: Status = "standing"
    """One of "standing", "undone", "void" and "lapsed". The last has a `lapse_reason`."""
    verb: str = ""
    order: str = ""
    """The order, as text that can be typed again."""
    summary: str
    """What came of the order."""
    why: str | None = None
    by: str | None = None
    recorded_at: str | None = None
    """The time in UTC."""
    secret: bool = False
    lapse_reason: str | None = None
    corrected: bool = False
    """Whether a correction changed this reader's part of it. `corrected_by` says which one."""
    corrected_by: int | None = None
    dice: list[EntryDie] = []
    unused_dice: list[EntryDie] = []
    events: list[EntryEvent] = []
    changes: list[Change] = []
    """What the entry did to the nation's numbers. Only a history fills this in."""
    extra: dict[str, Any] = {}
    """Results such as a roll's `total`. JSON shows these beside the other fields."""
    known_to: list[str] = []
    """For the DM, the nations that may read the entry although it is secret."""
    own: bool = False
    """Whether it is an order of the nation that reads it."""

    @property
    def tag(self) -> str:
        return "" if self.number is None else f"#{self.number}"

    def when(self) -> list[Line]:
        """The time of recording, as a line under the entry. An undisclosed cause has none."""
        if not self.recorded_at:
            return []
        return [Line(f"Recorded {self.recorded_at[:-1].replace('T', ' at ')} UTC.", "quiet", 1)]

    def marks(self) -> str:
        correction = f"corrected by #{self.corrected_by}" if self.corrected_by else "corrected"
        marks = {
            self.status: self.status != "standing",
            "secret": self.secret and self.number is not None,
            correction: self.corrected,
        }
        shown = ", ".join(mark for mark, applies in marks.items() if applies)
        return f" [{shown}]" if shown else ""

    def headline(self) -> str:
        """The order as typed, followed by marks such as [void] that its text does not show."""
        text = self.summary if self.verb in MONTH_VERBS else self.order or self.summary
        marks = self.marks()
        says_so = text.endswith(f" {flag('secret')}") or (
            self.known_to and f" {flag('known-to')} " in text
        )
        return text if marks == " [secret]" and says_so else text + marks

    def sentences(self, nation: str | None = None) -> list[str]:
        """What happened, in sentences. With `nation`, an opening or a close tells only its part."""
        events = self.events
        if self.verb in MONTH_VERBS:
            events = [e for e in events if e.nation and nation in (None, e.nation)]
        told = list(dict.fromkeys(event.text for event in events if event.text))
        return told or ([] if self.verb in MONTH_VERBS and self.events else [self.summary])


def as_recorded(
    entry: Entry, dice_as: Callable[[Iterable[EntryDie]], str] = dice_text
) -> Iterator[Line]:
    """Lay out the order, then each nation's events and dice. `dice_as` words the dice."""
    yield Line(entry.headline(), "good" if entry.verb in MONTH_VERBS else "command", tag=entry.tag)
    if entry.why and entry.verb in MONTH_VERBS:
        yield Line(f"Why: {entry.why}", "quiet", 1)
    if entry.lapse_reason:
        yield Line(f"It lapses: {entry.lapse_reason}", "warning", 1)
    events = [e for e in entry.events if e.text and (e.nation or entry.verb not in MONTH_VERBS)]
    nations = list(dict.fromkeys([e.nation for e in events] + [d.nation for d in entry.dice]))
    headed = entry.verb in MONTH_VERBS or len(set(nations) - {None}) > 1
    for nation in nations:
        if headed and nation:
            yield Line(f"{nation}:", "good", 1)
        indent = 1 + (headed and nation is not None)
        yield from (Line(event.text, indent=indent) for event in events if event.nation == nation)
        dice = [die for die in entry.dice if die.nation == nation]
        for _, same_subject in groupby(dice, lambda die: die.purpose.partition(".")[0]):
            yield Line(f"Dice: {dice_as(same_subject)}", "quiet", indent)
    if entry.unused_dice:
        yield Line(f"Kept unused: {dice_as(entry.unused_dice)}", "quiet", 1)


def as_evidence(entry: Entry, sentence: str | None) -> list[Line]:
    """Lay out an entry in full. With its order's `sentence`, the layout is for a player."""
    if not sentence:
        return list(as_recorded(entry))
    headline, *rest = as_recorded(entry, dice_in_words)
    if entry.verb in MONTH_VERBS:
        return [headline, *rest]
    why = [Line(f"Why: {entry.why}", "quiet", 1)] if entry.why else []
    results = (line for line in rest if line.text != sentence)
    return [Line(sentence + entry.marks(), tag=entry.tag), *why, *results]


def as_story(entry: Entry, nation: str | None) -> Iterator[Line]:
    """Lay out what happened in the game's own sentences, for a player."""
    sentences = entry.sentences(nation)
    for index, sentence in enumerate(sentences):
        tone: Tone = "plain" if entry.status == "standing" else "quiet"
        yield (
            Line(sentence, tone, 1)
            if index
            else Line(sentence + entry.marks(), tone, tag=entry.tag or "#?")
        )
    if sentences and entry.why:
        yield Line(f"Why: {entry.why}", "quiet", 1)


def month_title(month: int, season: str | None) -> str:
    if season:
        return f"Month {month} ({season})"
    return f"Month {month}" if month else "Month 0 (set-up)"


def entry_sentence(
    record: Record, view: View[Any], sender: str = "", in_bundle: bool = False
) -> str:
    """An entry's order in plain English. `sender` is the nation that sent it, if that is known."""
    if record.part == DOCKET:
        return ""
    order = view.game.order(record.part, record.verb, record.order)
    then = partial(view.name.before, record.number) if isinstance(order, Rename) else None
    return order_sentence(order, view, sender, then, in_bundle=in_bundle)
