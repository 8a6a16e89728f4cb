"""The campaign at one moment, as a game's rules and sheets read it.

A `View` gives each nation's state, the month, the house rules and the names of things. It belongs
to a reader: the DM, or one nation's player. A "thing" is the id of a nation, a settlement, an army
or anything else with a name.
"""

from collections.abc import Callable, Hashable
from typing import Any, Generic, Protocol, TypeVar, cast

from ..basics.errors import Refused
from ..basics.text import normalise
from ..model.attendance import ATTENDANCE, Attendance, is_on
from ..model.events import Event, FollowOn, State, stream_of, unwrapped
from ..model.names import NATION, SETTLEMENT, Names, Source, kind_of
from ..model.world import WORLD, Setting, Transferred, World
from .declarations import HouseRule
from .game import Game
from .ruleset import Facts, Part, Quantity, Ruleset

N = TypeVar("N", bound=State)
S = TypeVar("S", bound=State)
T = TypeVar("T")
E = TypeVar("E", bound=Event)

UNKNOWN_HOLDER = f"{NATION}:"
"""Who holds a thing, for a player who lost it to a secret entry."""

Marches = Callable[[int, str, Hashable], Source | None]
"""Given a month, a nation and one of its forces, finds the entry that had last moved that force."""
PastEvents = Callable[[int, str, tuple[type[Event], ...]], list[tuple[Source, Event]]]
"""Given a month, a stream and kinds of event, finds those events so far, each with its entry."""


class States(Protocol):
    def get(self, stream: str, /) -> State: ...


class View(Generic[N]):
    """Reads the campaign. Never change a state that it returns: emit an event on a `Turn` instead.

    `view.name(id)` is a thing's name as this reader knows it, and `view.dm` says whether the
    reader is the DM. The states themselves are whole, so a sheet must ask `may_know` before it
    shows a player anything that came from a secret entry.
    """

    def __init__(
        self,
        game: Game,
        states: States,
        name: Names,
        dm: bool = True,
        knows: Callable[[Source], bool] | None = None,
        marches: Marches | None = None,
        past: PastEvents | None = None,
    ) -> None:
        self.game = game
        self.states = states
        self.name = name
        self.dm = dm
        self._knows = knows or name.may_know
        self._marches = marches
        self._past = past

    @property
    def world(self) -> World:
        return cast(World, self.states.get(WORLD))

    @property
    def month(self) -> int:
        return self.world.month

    @property
    def ruleset(self) -> Ruleset[N]:
        return self.game.ruleset

    def parts(self) -> list[Part[Any]]:
        """The ruleset, the add-ons in play, then the core's standard parts."""
        return list(self.game.in_play(self.world.addons))

    def quantities(self) -> dict[str, Quantity]:
        """Every number that the parts in play keep, such as food or population, by its name."""
        known = {q.name: q for part in reversed(self.parts()) for q in part.quantities}
        defined = (q for part in self.game.standard for q in part.defined_quantities(self))
        return known | {q.name: q for q in defined if q.name not in known}

    def settings(self, rule: str) -> list[Setting]:
        """The values given to a house rule, oldest first. A player sees no secret one."""
        every = self.world.house_rules.get(rule, [])
        return every if self.dm else [each for each in every if self.may_know(each.source)]

    def rule(self, rule: HouseRule[T]) -> T:
        """A house rule's present value, as far as this reader knows."""
        world = self.world
        settings = world.house_rules and self.settings(self.game.rule_name(rule, world.addons))
        key = rule, settings[-1].value if settings else rule.default
        read = self.game.rule_values
        if key not in read:
            read[key] = rule.read(key[1], View(self.game, self.states, self.name.unfiltered()))
        return cast(T, read[key])

    def holder(self, thing: str) -> str:
        """The id of the nation that a thing belongs to, or last did, as far as this reader knows.

        A player takes it that a thing has not changed hands in secret, unless they gained or lost
        it. If they lost it, its holder is UNKNOWN_HOLDER.
        """
        holders, reader = self.world.things[thing].holders, self.name.reader
        if self._past is None or len(holders) == 1 or holders[-1] == reader:
            return holders[-1]
        moves = (known for move, known in self.past(WORLD, Transferred) if move.id == thing)
        holder = holders[0]
        for taker in holders[1:]:
            if next(moves, False) or taker == reader:
                holder = taker
            elif holder == reader:
                holder = UNKNOWN_HOLDER
        return holder

    def past(self, stream: str, *kinds: type[E]) -> list[tuple[E, bool]]:
        """A stream's events of those kinds so far, each with whether this reader may know of it.

        Use it where a state does not keep the source of a fact. It is empty for the DM and in a
        rehearsal, since their states hold nothing that must be hidden from them.
        """
        found = []
        for source, event in self._past(self.month, stream, kinds) if self._past else ():
            sources = (source, event.source) if isinstance(event, FollowOn) else (source,)
            found.append((cast(E, unwrapped(event)), all(map(self.may_know, sources))))
        return found

    def _true_holder(self, thing: str) -> str:
        return self.world.things[thing].holders[-1]

    def nation(self, thing: str) -> N:
        """The ruleset's state of a nation, or of the nation that holds a thing."""
        return cast(N, self.state_in(self.game.ruleset, self._true_holder(thing)))

    def nations(self) -> list[N]:
        return [self.nation(nation) for nation in self.world.nations]

    def state(self, kind: type[S], thing: str) -> S:
        """An add-on's own state of the nation that holds a thing."""
        part = next(part for part in self.parts() if part.state is kind)
        return cast(S, self.state_in(part, self._true_holder(thing)))

    def shared(self, kind: type[S]) -> S:
        """A standard part's state of the whole campaign."""
        part = next(part for part in self.game.standard if part.shared is kind)
        return cast(S, self.state_in(part, ""))

    def state_in(self, part: Part[Any], nation: str) -> State:
        """Any part's state of a nation, given the nation's id."""
        return self.states.get(stream_of(part.name, nation))

    def is_paused(self, thing: str) -> bool:
        """Whether a nation, or a thing's holder, is paused as far as this reader knows."""
        return is_on(self._attendance(thing).paused, self.may_know)

    def is_npc(self, thing: str) -> bool:
        """Whether the DM plays a nation, as far as this reader knows."""
        return is_on(self._attendance(thing).npc, self.may_know)

    def _attendance(self, thing: str) -> Attendance:
        nation = thing if kind_of(thing) == NATION else self.holder(thing)
        return cast(Attendance, self.states.get(stream_of(ATTENDANCE, nation)))

    def founded(self, thing: str) -> int:
        """The month in which a thing was founded."""
        return self.world.things[thing].founded

    def is_new(self, thing: str) -> bool:
        """Whether a thing was founded this month. Games spare such a thing this month's upkeep."""
        return self.founded(thing) == self.month

    def oldest_first(self, things: dict[str, T]) -> list[T]:
        """The values of a dict that is keyed by ids, in the order those were founded."""
        if len(things) < 2:
            return list(things.values())
        return [things[thing] for thing in self.world.things if thing in things]

    def require(self, thing: str) -> None:
        """Refuse unless the thing exists now. A correction may have removed its founding."""
        if thing not in self.world.things:
            raise Refused(
                f"{self.name(thing)} does not exist at that point, in month {self.month}."
            )

    def place(self, name: str) -> str:
        """The id of the place that a name means, or "" if it means none.

        A nation's name means its capital, or the nation itself if it has no capital.
        """
        here = {kind_of(t): t for t in self.name.find(name) if t in self.world.things}
        settlement, nation = here.get(SETTLEMENT), here.get(NATION)
        if nation is None:
            return settlement or ""
        capital = self.ruleset.capital(self, self.nation(nation))
        if settlement and self.holder(settlement) == nation:
            lost_in_secret = self._true_holder(settlement) != nation
            if lost_in_secret or capital in (None, settlement):
                return settlement
        # A former capital keeps the shared name only while it stands and has not been renamed.
        bears_it = settlement and normalise(self.name(settlement)) == normalise(name)
        if settlement and bears_it and settlement in self.facts(self._true_holder(settlement)):
            return settlement
        return capital or nation

    def namesake(self, thing: str) -> str:
        """Return the id of the nation that shares a settlement's name but no longer holds it.

        That happens when a capital is captured. Return "" in any other case.
        """
        if kind_of(thing) != SETTLEMENT:
            return ""
        bearers = self.world.by_name.get(normalise(self.name(thing)), ())
        return next((t for t in bearers if kind_of(t) == NATION and t != self.holder(thing)), "")

    def may_know(self, source: Source) -> bool:
        """Whether this reader may see an entry, after any hide or reveal."""
        return self._knows(source)

    def may_know_march(self, nation: str, force: Hashable) -> bool:
        """Whether this reader may know how a force came to stand where it does."""
        if self.dm or self._marches is None:
            return self.dm
        march = self._marches(self.month, nation, force)
        return march is None or self.may_know(march)

    def facts(self, nation: str) -> Facts:
        """The numbers and other facts that all the parts give for a nation, by place."""
        merged: Facts = {}
        if nation in self.world.things:
            for part in self.parts():
                for place, facts in part.facts(self, self.state_in(part, nation)).items():
                    merged[place] = merged[place] | facts if place in merged else facts
        return merged
