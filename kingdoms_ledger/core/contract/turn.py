"""One entry being decided: what a rule may do besides read."""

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
from .command import Command
from .fields import references
from .view import N, View


class Playable(Protocol):
    """An order, as a turn needs it."""

    def carry_out(self, turn: "Turn[Any]", /) -> None: ...


class NameClaim(Struct, frozen=True):
    entry: int
    thing: str
    renamed: bool


class Claims(Struct, frozen=True):
    """In a re-run: what was handed out the first time, which must not go to anything else."""

    dice: Sequence[Die] = ()
    unused_dice: Sequence[Die] = ()
    serials: Sequence[tuple[str, Numbered]] = ()
    """The entry's own, each after what it is tied to."""
    highest: Mapping[str, int] = {}
    names: Mapping[str, Sequence[NameClaim]] = {}
    """Whatever the entries of the re-run had named, by normalised name."""


class Turn(View[N]):
    """Each emitted event takes effect at once. A refusal takes them all back.

    A rule may set `secret`, to keep its entry from players.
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
        """In a close or an opening: finds the face that was posted for a die. See posted.py."""
        self._dice, self._given = dice, given
        self._rebuild = rebuild
        """The engine's way back. A turn whose states are thrown away afterwards needs none."""
        self._claims = claims
        self._serials = list(claims.serials)
        self._rewordings: list[Callable[[str, Event], Event]] = []

    @cached_property
    def world(self) -> World:
        """Rules ask for it all the time, and only a roll-back, after the turn, replaces it."""
        return super().world

    @property
    def source(self) -> Source:
        """Keep it with whatever would betray this entry, and ask `view.may_know` before showing."""
        return Source(self.entry, self.secret)

    def play(self, order: Playable) -> None:
        for thing in references(cast(Command, order)):
            self.require(thing)
            if self.namesake(thing):
                name, holder = self.name(thing), self.name(self.holder(thing))
                self.warn(f"{name} here means the settlement that {holder} holds, not the nation.")
        order.carry_out(self)
        for part in self.game.standard:
            part.after_order(self)
        # A number stays with the day or barracks that had it, in case that comes back.
        while self._serials:
            tie, serial = self._serials.pop(0)
            if tie:
                self.emit("", Numbered(serial.series, serial.number, tie))

    def emit(self, nation: State | str, event: Event) -> None:
        """Record a fact about a nation, given as its state or its id."""
        owner = nation if isinstance(nation, str) else nation.id
        for reword in reversed(self._rewordings):
            event = reword(owner, event)
        # What is folded has been through its stored form, so it is known to be readable.
        part, stored, event = self.game.round_trip(event)
        stream = stream_of(part, owner)
        state = self.states.get(stream)
        self.emitted.setdefault(stream, []).append(stored)
        event.apply(state)

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """If the code inside is refused, take back the events that it emitted, and only those.

        It is for the core's own parts. The code inside must not roll dice or name anything, and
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
            raise

    @contextmanager
    def rewording(self, reword: Callable[[str, Event], Event]) -> Iterator[None]:
        """Inside, each event is replaced by what this makes of it and its nation. See stock.py."""
        self._rewordings.append(reword)
        try:
            yield
        finally:
            self._rewordings.pop()

    def advise(self, text: Message, order: Call | str = "") -> None:
        """Tell the DM what to do next, unless more orders follow. It is not recorded.

        `order` is what to type, and is shown after the text and a colon.
        """
        self.advice.append(Suggestion(spell(text), spell(order)))

    def warn(self, text: Message, order: Call | str = "") -> None:
        """Tell the DM that a legal order may not be what was meant. It is not recorded.

        `order` is what would mend it, such as "undo".
        """
        self.cautions.append(Suggestion(spell(text), spell(order)))

    def roll(
        self, subject: str, purpose: str, sides: int, *, of: str = "", dm: bool = False
    ) -> int:
        """The die `SUBJECT.purpose`. `of` ties it to one building or day; `dm` hides it."""
        seen_by = DM_ONLY if dm else self.holder(subject)
        return self.cast(Die(self.month, subject, purpose, 0, sides, 0, seen_by, of=of))

    def cast(self, die: Die) -> int:
        posted, face = self.posted(die) if self.posted else None, None
        if self._given:
            face = self._given.take(die, die.label(self.name), self.means_die, ask=not posted)
        return self._dice.roll(die, face, posted)

    def means_die(self, label: str, die: Die) -> bool:
        """Whether `PLACE.purpose` is that die. Wood is lumber here, as in a trade."""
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
        """The next number, from 1, that `owner` has never given. A re-run gets the same again.

        Where one entry numbers several things, `of` ties each number to its own, such as a day.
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
        """Enter a new nation, and return its empty state."""
        return self.nation(self.christen(NATION, name, make_id(NATION, name)))

    def christen(self, kind: str, name: str, nation: str) -> str:
        """Give a new thing a name in the shared namespace, and return its id."""
        is_capital = (
            kind == SETTLEMENT and self.world.things[nation].namings[0].source.entry == self.entry
        )
        thing = make_id(kind, name)
        self._check_free(name, [nation] if is_capital else [])
        self._check_unclaimed(name, [thing])
        self.emit("", Named(thing, nation, Naming(name, self.source)))
        return thing

    def rename(self, things: Sequence[str], name: str) -> None:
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
        """A named thing passes to another nation."""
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
        """A later rename of the same thing is no rival, and an entry keeps a name that it gave."""
        claims = self._claims.names.get(normalise(name), ())
        if normalise(name) in self.world.by_name or any(c.entry == self.entry for c in claims):
            return
        for claim in claims:
            if not (claim.renamed and claim.thing in things):
                raise Refused(
                    f"Entry {claim.entry} later gives the name {name}, and a name is "
                    f"never given twice. Choose another, or overturn entry {claim.entry} first."
                )
