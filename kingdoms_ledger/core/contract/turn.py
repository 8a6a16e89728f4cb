"""The `Turn`, which a rule is given while one entry is being played.

A turn is a `View` that can also act: it emits events, rolls dice, gives out names and serial
numbers, and warns the DM.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Protocol, cast

from msgspec import Struct

from ..basics.command_line import spell
from ..basics.errors import Refused, Suggestion
from ..basics.messages import Call, Message
from ..basics.text import normalise, slug
from ..dice.given_faces import GivenFaces
from ..dice.keyed import DM_ONLY, Die, EntryDice, Faces
from ..model.events import Event, State, stream_of
from ..model.names import NATION, SETTLEMENT, Naming, Source, kind_of, make_id
from ..model.world import SERIALS, Named, Numbered, Serials, Transferred, World
from .declarations import Command
from .fields import references
from .view import N, View


class Playable(Protocol):
    """The one method of an `Order` that a turn calls. orders.py cannot be imported here."""

    def carry_out(self, turn: "Turn[Any]", /) -> None: ...


class NameClaim(Struct, frozen=True):
    """An entry gave a name to a thing, either by founding it or by renaming it."""

    entry: int
    thing: str
    renamed: bool


class Claims(Struct, frozen=True):
    """The dice, numbers and names that entries were given before a correction ran them again.

    Each entry gets its own back, and nothing else may take them. A new entry has no claims.
    """

    dice: Sequence[Die] = ()
    unused_dice: Sequence[Die] = ()
    serials: Sequence[tuple[str, Numbered]] = ()
    """The serial numbers that this entry had, as pairs: the `of` that it gave `Turn.serial`, such
    as a day, and the event that holds the number."""
    highest: Mapping[str, int] = {}
    """The highest number that any entry had in each series. A new number must be above it."""
    names: Mapping[str, Sequence[NameClaim]] = {}
    """The names that the entries being run again had given, by normalised name."""


class Turn(View[N]):
    """What a rule reads the game from and acts on.

    Each event that it emits changes the state at once, so the rule can read the result. If the rule
    then raises Refused, all its events are taken back. A rule may set `secret` to keep its entry
    from the players.
    """

    def __init__(
        self,
        view: View[N],
        dice: EntryDice,
        entry: int,
        why: str,
        secret: bool,
        claims: Claims,
        given: GivenFaces | None = None,
        rebuild: Callable[[str, list[bytes]], None] = lambda stream, rows: None,
    ) -> None:
        super().__init__(view.game, view.states, view.name)
        self.entry, self.why, self.secret = entry, why, secret
        self.emitted: dict[str, list[bytes]] = {}
        self.advice: list[Suggestion] = []
        self.cautions: list[Suggestion] = []
        self.posted: Callable[[Die], Faces | None] | None = None
        """Set in a close or an opening, to find a face that was posted for a die (posted.py)."""
        self._dice, self._given = dice, given
        self._rebuild = rebuild
        """Resets a stream's state to hold only some of this turn's events, for `all_or_none`."""
        self._acting_for: Source | None = None
        self._claims = claims
        self._serials = list(claims.serials)
        self._rewordings: list[Callable[[str, Event], Event]] = []

    @cached_property
    def world(self) -> World:
        """The state that all nations share. It is cached, because rules read it constantly."""
        return super().world

    @property
    def source(self) -> Source:
        """This entry, as something to store in an event.

        Store it beside any fact that would give a secret entry away. A sheet can then ask
        `view.may_know(source)` before it shows that fact to a player.
        """
        return self._acting_for or Source(self.entry, self.secret)

    @contextmanager
    def acting_for(self, source: Source) -> Iterator[None]:
        """Run the code inside as if it were part of an earlier entry, and as secret as that.

        It is for the core's own parts. This entry's own secrecy does not change.
        """
        before = self._acting_for, self.secret
        self._acting_for, self.secret = source, source.secret
        try:
            yield
        finally:
            self._acting_for, self.secret = before

    def play(self, order: Playable) -> None:
        """Check that everything the order names exists, and then run its rule."""
        for thing in references(cast(Command, order)):
            self.require(thing)
            if self.namesake(thing):
                name, holder = self.name(thing), self.name(self.holder(thing))
                self.warn(f"{name} here means the settlement that {holder} holds, not the nation.")
        order.carry_out(self)
        for part in self.game.standard:
            part.after_order(self)
        # Record again each number that was tied to something which this run did not number, so
        # that a later correction can give it back.
        while self._serials:
            tie, serial = self._serials.pop(0)
            if tie:
                self.emit("", Numbered(serial.series, serial.number, tie))

    def emit(self, nation: State | str, event: Event) -> None:
        """Record a fact about a nation, given as its state or its id."""
        owner = nation if isinstance(nation, str) else nation.id
        for reword in reversed(self._rewordings):
            event = reword(owner, event)
        # The event is encoded and decoded before it is applied, which proves that it can be read.
        part, stored, event = self.game.round_trip(event)
        stream = stream_of(part, owner)
        state = self.states.get(stream)
        self.emitted.setdefault(stream, []).append(stored)
        event.apply(state)

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """If the code inside is refused, take back the events that it emitted, and only those.

        It is for the core's own parts. The code inside must not roll dice, and
        a state that was fetched before a refusal must be fetched again after it.
        """
        before = {stream: len(events) for stream, events in self.emitted.items()}
        secret, advice, cautions = self.secret, list(self.advice), list(self.cautions)
        try:
            yield
        except Refused:
            self.secret, self.advice, self.cautions = secret, advice, cautions
            for stream, events in list(self.emitted.items()):
                if len(events) > before.get(stream, 0):
                    del events[before.get(stream, 0) :]
                    self._rebuild(stream, [b"[%b]" % b",".join(events)])
            self.emitted = {stream: events for stream, events in self.emitted.items() if events}
            vars(self).pop("world", None)  # it may have been rebuilt
            raise

    @contextmanager
    def rewording(self, reword: Callable[[str, Event], Event]) -> Iterator[None]:
        """Inside the block, `reword(nation, event)` replaces each event before it is recorded."""
        self._rewordings.append(reword)
        try:
            yield
        finally:
            self._rewordings.pop()

    def advise(self, text: Message, order: Message = "") -> None:
        """Suggest a next step to the DM. The advice is not stored in the ledger.

        It is shown only if the DM's command records exactly one entry. `order` is what the DM could
        type, and is shown after the text and a colon.
        """
        self.advice.append(Suggestion(spell(text), spell(order)))

    def warn(self, text: Message, order: Call | str = "") -> None:
        """Warn the DM that a legal order may be a mistake. The warning is not stored.

        `order` is what the DM could type to put it right, such as "undo".
        """
        self.cautions.append(Suggestion(spell(text), spell(order)))

    def roll(
        self, subject: str, purpose: str, sides: int, *, of: str = "", dm: bool = False
    ) -> int:
        """Roll one die for a place or a nation, given by its id, and return the face.

        The DM can give the face by its label, such as Camelot.food. If the subject rolls for each
        of several buildings or days, `of` says which, so that a correction keeps each die with its
        own. With `dm`, only the DM sees the face.
        """
        seen_by = DM_ONLY if dm else self.holder(subject)
        return self.cast(Die(self.month, subject, purpose, 0, sides, 0, seen_by, of=of))

    def cast(self, die: Die) -> int:
        """Roll a die whose key the caller has made. Most rules use `roll` instead."""
        posted, face = self.posted(die) if self.posted else None, None
        if self._given:
            face = self._given.take(die, die.label(self.name), self.means_die, ask=not posted)
        return self._dice.roll(die, face, posted)

    def means_die(self, label: str, die: Die) -> bool:
        """Whether a typed label, such as Camelot.wood, refers to that die.

        The label may use a former name of the place, and any word that the game has for the goods.
        """
        if not die.subject:
            return label == die.purpose
        wanted = die.purpose.split(".")
        name, *typed = label.rsplit(".", len(wanted))
        return (
            len(typed) == len(wanted)
            and all(w == t or w == self._quantity(t) for t, w in zip(typed, wanted, strict=True))
            and (die.subject in self.name.find(name) or die.subject == self.place(name))
        )

    def _quantity(self, typed: str) -> str:
        word = slug(typed)
        return next((q for part in self.parts() if (q := part.quantity(self, word))), word)

    def serial(self, owner: str, series: str, *, of: str = "") -> int:
        """Give out the next number of a series, such as the 2 of a settlement's second mine.

        Each `owner` counts from 1 and never reuses a number. When a correction runs the entry
        again, it gets the same number. If one entry numbers several things, `of` says which is
        which, such as the day on which each was raised.
        """
        series = f"{series}/{owner}"
        if event := next((n for to, n in self._serials if (n.series, to) == (series, of)), None):
            self._serials.remove((of, event))
        else:
            serials = self.states.get(SERIALS)
            assert isinstance(serials, Serials)
            own = (n.number for _, n in self._claims.serials if n.series == series)
            taken = max(serials.highest.get(series, 0), self._claims.highest.get(series, 0), *own)
            event = Numbered(series, taken + 1, of)
        self.emit("", event)
        return event.number

    def found(self, name: str) -> N:
        """Add a new nation to the campaign, and return its empty state."""
        return self.nation(self.christen(NATION, name, make_id(NATION, name)))

    def christen(self, kind: str, name: str, nation: str) -> str:
        """Name a new thing that belongs to `nation`, and return its id. A used name is refused."""
        is_capital = (
            kind == SETTLEMENT and self.world.things[nation].namings[0].source.entry == self.entry
        )
        thing = make_id(kind, name)
        self._check_free(name, [nation] if is_capital else [])
        self._check_unclaimed(name, [thing])
        self.emit("", Named(thing, nation, Naming(name, self.source)))
        return thing

    def rename(self, things: Sequence[str], name: str) -> None:
        """Give the things a new name. Only a nation and its capital may share one."""
        allowed = list(things)
        for nation in {self.holder(thing) for thing in things}:
            pair = [nation, self.ruleset.capital(self, self.nation(nation)) or nation]
            allowed += pair if set(things) & set(pair) else []
        self._check_free(name, allowed)
        self._check_unclaimed(name, allowed)
        for thing in things:
            naming = Naming(name, self.source)
            self.emit("", Named(thing, self.holder(thing), naming, former=self.name(thing)))

    def transfer(self, thing: str, nation: str) -> None:
        """Hand a named thing, such as a settlement, to another nation."""
        self.emit("", Transferred(thing, nation))

    def _check_free(self, name: str, allowed: Sequence[str]) -> None:
        form = normalise(name)
        for thing in self.world.by_name.get(form, []):
            if thing not in allowed:
                now = self.name(thing)
                called = "" if normalise(now) == form else f", now called {now}"
                raise Refused(
                    f"The name {name} belongs to a {kind_of(thing)}{called}, and a name is "
                    "never given twice. Choose another."
                )

    def _check_unclaimed(self, name: str, things: Sequence[str]) -> None:
        """In a correction, refuse a name that a later entry gives to something else."""
        claims = self._claims.names.get(normalise(name), ())
        if normalise(name) in self.world.by_name or any(c.entry == self.entry for c in claims):
            return
        for claim in claims:
            if not (claim.renamed and claim.thing in things):
                raise Refused(
                    f"Entry {claim.entry} later gives the name {name}, and a name is "
                    f"never given twice. Choose another, or overturn entry {claim.entry} first."
                )
