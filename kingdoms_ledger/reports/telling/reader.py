"""The Reader, which filters entries, events and dice for one reader. Every report uses it.

What a reader may not see never gets into a report's data, so no format can leak it.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import msgspec

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.phrases import quantity_words
from ...core.basics.text import utc_text
from ...core.contract.values import NATION, Ref
from ...core.contract.view import States, View
from ...core.dice.keyed import DM_ONLY, SOURCED_DICE, Die
from ...core.language.sentences import done_by
from ...core.language.syntax import order_text
from ...core.model.events import Event, FollowOn, split_stream
from ...core.model.names import Names
from ...core.model.world import SERIALS, Named
from ...core.parts.calendar import MONTH_VERBS, Accept, Advance
from ...core.parts.common_orders import Rename
from ...ledger.journal.records import DOCKET, Record, StoredEntry
from ...ledger.journal.storage import docket_events_in
from ...ledger.player_view import player_names, player_view
from ...ledger.positions import Positions
from ...ledger.replay.point_in_time import PointInTime, Status
from ...ledger.secrecy import Secrecy
from .docket import describe_docket_event
from .entries import Entry, EntryDie, EntryEvent, entry_sentence


class Reader:
    """Reads the ledger for the player of `nation`, or for the public if `nation` is "".

    With `dm`, nothing is hidden, and `nation` only chooses which entries are of interest.
    """

    def __init__(
        self, point: PointInTime, nation: str = "", dm: bool = False, names: Names | None = None
    ) -> None:
        self.point, self.nation, self.dm = point, nation, dm
        self.secrecy = Secrecy.of(point)
        if dm:
            self.name = names or point.names()
        else:
            self.name = player_names(point, nation)
        self._game = point.journal.game
        self._dice: dict[object, EntryDie] = {}
        self._read_up_to = {0: True}

    @classmethod
    def named(cls, point: PointInTime, nation: str, dm: bool, month: int | None = None) -> "Reader":
        """The reader for the nation of that name, which must exist by the end of `month`."""
        point.check_month(month)
        return cls(point, find(point, NATION, nation, month, dm), dm)

    def view(self, states: States) -> View[Any]:
        """The game in `states`, as this reader may know it."""
        return self._view(self.point, states)

    def own_view(self) -> View[Any]:
        """The player's view now, with every other nation empty. Forms and completions use it."""
        point = self.point
        return player_view(point, self.nation, point.aggregates, names=self.name, own_only=True)

    def view_at(self, position: int, upto: int | None = None) -> View[Any]:
        """The game at another position, with today's names. `upto` stops its replay earlier."""
        then = self.point.at_position(position)
        return self._view(then, then.aggregates if upto is None else then.aggregates_at(upto))

    def _view(self, point: PointInTime, states: States) -> View[Any]:
        if self.dm:
            return View(self._game, states, self.name)
        return player_view(point, self.nation, states, names=self.name)

    def withholds(self, record: Record) -> bool:
        return not self.dm and self.secrecy.withholds(record, self.nation)

    def concerns(self, record: Record) -> bool:
        if record.part == DOCKET:
            return self.dm and not self.nation
        if self.dm and (not self.nation or not record.nations or self.nation in record.nations):
            return True
        return self.secrecy.concerns(record, self.nation)

    def reads(self, record: Record) -> bool:
        """Whether this reader is shown the entry: it concerns them, and is no secret from them."""
        return self.concerns(record) and not self.withholds(record)

    def reason(self, record: Record) -> str:
        return record.why if self.dm else self.secrecy.reason(record, self.nation)

    def wants(self, record: Record, stream: str) -> bool:
        """Whether an entry's row in a stream is worth fetching for this reader."""
        if stream == SERIALS or not self.concerns(record):
            return False
        return self.dm or not self.nation or split_stream(stream)[1] in ("", self.nation)

    def read(self, positions: Positions) -> Iterator[StoredEntry]:
        """Fetch stored entries with the rows that this reader may need. They are not filtered."""
        return self.point.journal.entries(positions, self.wants)

    def sees(self, owner: str, event: Event) -> bool:
        """Whether this reader is shown an event of the nation `owner`, in an entry they read."""
        if self.dm or event.audience == "dm":
            return self.dm
        if self.is_undisclosed(event):
            return False
        if isinstance(event, Named):
            return self.name.is_known(event.id)
        if owner in ("", self.nation):
            return True
        return not self.nation and event.audience == "public" and self.name.is_known(owner)

    def is_undisclosed(self, event: Event) -> bool:
        """Whether an event follows from an entry that is secret from this reader."""
        return isinstance(event, FollowOn) and not self.name.may_know(event.source)

    def entries(self, positions: Positions) -> list[Entry]:
        return [entry for written in self.read(positions) if (entry := self.entry(written))]

    def undone(self, first: int, last: int) -> list[Entry]:
        """The entries of those months that were taken back."""
        lost = self.point.undone().items()
        return self.entries(Positions.of(p for p, r in lost if self.point.fell_in(r, first, last)))

    def entry(self, written: StoredEntry, status: Status | None = None) -> Entry | None:
        """The entry as this reader is shown it, or None if they may see nothing of it."""
        record = written.record
        if not self.reads(record):
            return None
        access = self.secrecy.access(record)
        entry = Entry(
            number=record.number,
            revision=record.revision,
            month=record.month,
            status=status or self.point.status(written.position, record),
            verb=record.verb,
            summary="",
            why=self.reason(record) or None,
            secret=access.secret and (self.dm or self.nation in access.known_to),
            # It is often the login of the DM's computer, which is no business of a player's.
            by=record.by if self.dm else "the DM",
            own=bool(self.nation) and record.actor == self.nation,
            recorded_at=utc_text(record.at),
        )
        if self.dm:
            entry.known_to = sorted(map(self.name, access.known_to))
            entry.lapse_reason = record.lapse or None
            entry.corrected = bool(record.corrected_by)
            entry.corrected_by = record.corrected_by or None
        if record.part == DOCKET:
            command, entry.summary = describe_docket_event(
                docket_events_in(written.rows[DOCKET])[0], record, self.name
            )
            entry.order = spell(command)
            entry.events = [EntryEvent(record.verb, None, entry.summary)]
            return entry
        unknown = self._add_events(entry, written)
        told = [event.text for event in entry.events if event.text]
        if not (self.dm or self.nation) and record.nations and record.verb not in MONTH_VERBS:
            # The public learns what came of a nation's order, and not how or why it was given.
            entry.why, entry.summary = None, " ".join(dict.fromkeys(told))
            return entry if told else None
        dice = self._visible(record.dice, unknown)
        entry.dice = list(map(self.die, dice))
        spare = [die for die in self._visible(record.unused, None) if die.by_hand]
        if spare and (self.dm or self._read_all_before(record)):
            entry.unused_dice = list(map(self.die, spare))
        entry.order = self.typed(record, dice)
        if record.verb in MONTH_VERBS:
            told = [event.text for event in entry.events if event.text and not event.nation]
        entry.summary = " ".join(dict.fromkeys(told)) or (
            self.typed(msgspec.structs.replace(record, why=""), ())
            if self.dm and record.verb != Accept.verb
            else self._order_in_words(record)
        )
        return entry

    def _order_in_words(self, record: Record) -> str:
        """Tell an order that has no result to show. The DM's must not read as a command."""
        sentence = entry_sentence(record, self.view(self.point.aggregates))
        order = self._game.order(record.part, record.verb, record.order)
        is_the_dms = not (self.dm or getattr(order, "permission", None))
        return done_by("The DM", sentence) if is_the_dms else sentence

    def typed(self, record: Record, dice: Sequence[Die], as_then: bool = False) -> str:
        """The order as it could be typed again, with those of its dice that were given by hand.

        With `as_then` it uses the names of that time, which suits an undo that takes back later
        renames.
        """
        order = self._game.order(record.part, record.verb, record.order)
        name: Callable[[str], str] = self.name
        if as_then or isinstance(order, Rename):
            name = partial(self.name.before, record.number)
        faces: dict[str, list[Die]] = {}
        for die in dice if any(die.by_hand for die in dice) else ():
            faces.setdefault(die.label(name), []).append(die)
        given = []
        for label, same in faces.items():
            while same and not same[-1].by_hand:
                same.pop()
            if same:
                given.append(f"{label}={','.join(str(die.face) for die in same)}")
        order = Advance() if record.verb in MONTH_VERBS else order
        access = self.secrecy.access(record)
        if not (self.dm and access.secret):
            # A player must not learn who else knows a secret.
            return order_text(order, name, self.reason(record), given)
        known_to = sorted(access.known_to)
        return order_text(order, name, record.why, given, not known_to, known_to)

    def _read_all_before(self, record: Record) -> bool:
        """Whether this reader could read every earlier revision, where unused dice come from."""
        position, passed = record.replaces, []
        while position not in self._read_up_to:
            earlier = self.point.journal.record(position)
            passed.append((position, self.reads(earlier)))
            position = earlier.replaces
        for later, was_read in reversed(passed):
            self._read_up_to[later], position = was_read and self._read_up_to[position], later
        return self._read_up_to[record.replaces]

    def _add_events(self, entry: Entry, written: StoredEntry) -> set[str]:
        """Add the events that this reader sees. Return the names of dice that they must not."""
        unknown = set()
        # The campaign's own events, such as a month opening, read best first.
        streams = sorted(written.rows, key=lambda stream: bool(split_stream(stream)[1]))
        for stream in (stream for stream in streams if stream != SERIALS):
            owner = split_stream(stream)[1]
            voice, nation = self.name.speaking_for(owner), self.name(owner) if owner else None
            for event in self._game.events(stream, written.rows[stream]):
                if not self.sees(owner, event):
                    if isinstance(event, FollowOn) and owner == self.nation:
                        unknown.add(event.dice_name())
                    continue
                entry.extra |= event.outcome()
                text, tag = event.tell(voice), str(event.__struct_config__.tag)
                if text or self.dm:
                    data = msgspec.structs.asdict(event) if self.dm else {}
                    entry.events.append(
                        EntryEvent(
                            tag,
                            nation,
                            text,
                            event.battle,
                            data,
                            event.weigh(),
                            event.audience == "dm",
                        )
                    )
        return unknown

    def _visible(self, dice: Iterable[Die], unknown: Container[str] | None) -> list[Die]:
        """The dice that this reader sees, without those that `unknown` names.

        If `unknown` is None, no event says which names are secret, so no SOURCED_DICE are shown.
        """

        def betrays(die: Die) -> bool:
            name = die.purpose.partition(".")[0]
            return die.of.startswith(SOURCED_DICE) and (unknown is None or name in unknown)

        return [d for d in dice if self.dm or (d.seen_by in ("", self.nation) and not betrays(d))]

    def die(self, die: Die) -> EntryDie:
        # A long campaign has hundreds of thousands of dice but few distinct ones, so cache them.
        key = die.subject, die.purpose, die.sides, die.face, die.by_hand, die.seen_by
        if key not in self._dice:
            owner = self.name(die.seen_by) if die.seen_by not in ("", DM_ONLY) else None
            self._dice[key] = EntryDie(
                die.label(self.name), die.sides, die.face, die.by_hand, owner, self._words(die)
            )
        return self._dice[key]

    def _words(self, die: Die) -> str:
        parts = self._game.in_play(self.point.world.addons)
        known = (words for part in parts if (words := part.die_words(die.purpose)))
        what = next(known, " ".join(map(quantity_words, die.purpose.split("."))))
        return f"{self.name(die.subject)}'s {what}" if die.subject else f"the {what}"


def find(point: PointInTime, kind: Ref, name: str, month: int | None, dm: bool) -> str:
    """Look up a name that the DM typed. Unless `dm`, a refusal hints at no secret name."""
    view = point.view(month)
    try:
        return kind.read(kind.with_accents(name, view), view)
    except Refused:
        if not dm:
            kind.read(name, Reader(point).view(view.states))
        raise
