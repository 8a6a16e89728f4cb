"""The orders `track` and `untrack`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Any, Self

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from ...basics import limits
from ...basics.errors import Refused
from ...basics.messages import UNDO, Option
from ...basics.text import listing, normalise, over_limit, unknown
from ...contract.every_place import EVERY_PLACE, PLACE_OR_ALL, AtEveryPlace
from ...contract.fields import Arg, Opt
from ...contract.orders import FollowOnOrder
from ...contract.sentence import Sentence
from ...contract.turn import Turn
from ...contract.values import NAME, TEXT, Value, Whole
from ...contract.view import View
from ...model.events import STORED
from ...model.names import Source
from ...stock.amounts import Amounts, AmountsOf
from ...stock.moving import refusal_of
from ..homebrew import effects
from ..homebrew.effects import GAINS_AND_LOSSES, PAYMENT
from ..homebrew.support import require_standing
from ..ruling import add_by_ruling
from .events import TrackingBegun, Untracked
from .running import settle_bonuses, take_back_bonuses
from .state import Tracked, TrackedTerms, Tracking, Whereabouts, called, known


class Track(AtEveryPlace):
    """Put a named thing on a nation's sheet: a possession, a reminder, a project or an effect.

    At each opening it pays its upkeep, yields, and counts one month. If it cannot pay, it stalls.
    The same name at the same place replaces it. PLACE may be everyone or everywhere.
    """

    verb = "track"
    example = 'track Camelot "New quarry" --months 4 --upkeep "2 metal" --then-gain "9 stone"'
    sentence = Sentence(
        "track “{name}” for {place}[, lasting {months:month/months}][, needing {upkeep} a month]"
        "[, yielding {yields} a month][, giving {gives}][. At its end it gains {then_gain}]"
        "[. At its end it gets {then_add}][: {text}]"
    )
    by_player = False

    place: Annotated[str, Arg(PLACE_OR_ALL)]
    name: Annotated[str, Arg(NAME)]
    text: Annotated[str, Opt(TEXT, "What the sheet should say of it.")] = ""
    months: Annotated[int, Opt(Whole(1, limits.MONTHS), "It ends after this many months.")] = 0
    upkeep: Annotated[dict[str, int], Opt(PAYMENT, "What it needs each month.")] = {}
    yields: Annotated[Amounts, Opt(GAINS_AND_LOSSES, "What it makes or takes each month.")] = {}
    gives: Annotated[Amounts, Opt(GAINS_AND_LOSSES, "What it adds to a score while it runs.")] = {}
    then_gain: Annotated[Amounts, Opt(AmountsOf(), "What the place gains at its end.")] = {}
    then_add: Annotated[
        tuple[str, ...], Opt(NAME, "A building to add at its end. Repeatable.", many=True)
    ] = ()

    def carry_out(self, turn: Turn[Any]) -> None:
        require_standing(turn, self.place)
        self._check_amounts(turn)
        self._check_ending(turn)
        terms = TrackedTerms(
            name=self.name,
            source=_source(turn),
            text=self.text,
            months=self.months,
            upkeep=self.upkeep,
            yields=self.yields,
            gives=dict(effects.lasting(turn, self.gives)),
            then_gain=self.then_gain,
            then_add=self.then_add,
        )
        tracking = turn.state(Tracking, self.place)
        for earlier in called(turn, self.place, self.name):
            if earlier.terms.source.secret or not turn.secret:
                _end(turn, self.place, earlier, replaced=True)
            else:
                turn.warn(
                    f"The {self.name} of entry {earlier.terms.source.entry} goes on beside this "
                    "one, because it was not tracked in secret.",
                    UNDO,
                )
            if earlier.terms.source.secret and not turn.secret:
                turn.warn(f"This replaces the secret {self.name}, and its player reads it.", UNDO)
        if len(tracking.things) >= limits.TRACKED:
            raise over_limit(
                limits.TRACKED,
                f"A nation may have {limits.TRACKED:,} tracked things, and "
                f"{turn.name(tracking.id)} has. Untrack one first.",
            )
        turn.emit(tracking, TrackingBegun(self.place, terms))
        settle_bonuses(turn, tracking, [tracking.things[terms.source.entry]])

    def _check_amounts(self, turn: Turn[Any]) -> None:
        effects.check_lists(turn, self.upkeep, self.yields, self.gives, self.then_gain)
        effects.check_payable(turn, self.upkeep, "A tracked thing")
        effects.warn_of_shares(turn, self.yields)
        if not self.months:
            effects.warn_of_growing_scores(turn, self.yields)

    def _check_ending(self, turn: Turn[Any]) -> None:
        if (self.then_gain or self.then_add) and not self.months:
            raise Refused(
                Option("then-gain" if self.then_gain else "then-add"),
                " applies when the last month is counted, so it needs ",
                Option("months"),
                ".",
                kind="incomplete",
                facts={"field": "months"},
            )
        if len(self.then_add) > limits.DEFINED_AMOUNTS:
            raise over_limit(
                limits.DEFINED_AMOUNTS,
                f"That adds {len(self.then_add)} buildings; the limit is {limits.DEFINED_AMOUNTS}.",
            )
        for what in self.then_add:
            with turn.acting_for(turn.source):
                refusal = refusal_of(turn, partial(add_by_ruling, turn, self.place, what))
            # A misspelt building will never do. One that has no room today may have room by then.
            if refusal and refusal.kind == "unknown":
                raise Refused(Option("then-add"), ": ", refusal.message, wraps=refusal)
            if refusal:
                turn.warn((f"If it ended today, it could not add {what}. ", refusal.message), UNDO)


def _source(turn: Turn[Any]) -> Source:
    """The entry that tracks a thing, whose number is the thing's id.

    A forecast plays every order as entry 0, so there the ids count down from 0 to stay distinct.
    """
    if turn.entry:
        return turn.source
    taken = (entry for tracking in _every_nations(turn) for entry in tracking.things)
    return Source(min([0, *taken]) - 1, turn.secret)


class TrackedName(Struct, **STORED):
    """The name of a tracked thing, and which things had it when the order was given."""

    name: str
    found: tuple[tuple[str, int], ...] = ()
    """Each one's place, and the entry that tracked it. A recorded order has at most one."""


class _TrackedNameValue(Value[TrackedName]):
    metavar = "NAME"

    def read(self, text: str, view: View[Any]) -> TrackedName:
        name = NAME.read(text, view)
        if found := tuple(_find(view, name)):
            return TrackedName(name, found)
        raise unknown("tracked thing", text, self.choices(view))

    def write(self, value: TrackedName, name: Callable[[str], str]) -> str:
        return value.name

    def choices(self, view: View[Any]) -> list[str]:
        things = (thing for tracking in _every_nations(view) for thing in known(view, tracking))
        return list(dict.fromkeys(thing.terms.name for thing in things))


def _find(view: View[Any], name: str) -> Iterator[tuple[str, int]]:
    """The place and the entry of each thing of that name. A nation's open ones come first."""
    form = normalise(name)
    for tracking in _every_nations(view):
        where = Whereabouts(view, tracking.id)
        things = (thing for thing in tracking.things.values() if thing.form == form)
        for thing in sorted(things, key=lambda each: each.terms.source.secret):
            if view.may_know(thing.terms.source):
                yield where(thing), thing.terms.source.entry


def _every_nations(view: View[Any]) -> Iterator[Tracking]:
    return (view.state(Tracking, nation) for nation in view.world.nations)


class Untrack(AtEveryPlace, FollowOnOrder):
    """End a tracked thing now. It brings nothing that it would have brought at its end.

    With everyone or everywhere as the PLACE, it ends wherever it is.
    """

    verb = "untrack"
    example = 'untrack Camelot "Sun temple"'
    sentence = Sentence("stop tracking “{name}” for {place}")
    by_player = False

    place: Annotated[str, Arg(PLACE_OR_ALL)]
    name: Annotated[TrackedName, Arg(_TrackedNameValue())]

    def __post_init__(self) -> None:
        # The name is read without the place, so it lists that name's things at every place.
        if isinstance(self.name, TrackedName) and self.place not in EVERY_PLACE:
            here = tuple(each for each in self.name.found if each[0] == self.place)
            force_setattr(self, "name", replace(self.name, found=here[:1]))

    def for_each_place(self, view: View[Any], word: str) -> list[Self]:
        name, found = self.name.name, self.name.found
        return [replace(self, place=at[0], name=TrackedName(name, (at,))) for at in found]

    def source_entry(self, game: Callable[[], View[Any]]) -> int:
        return self._first_entry()

    def _first_entry(self) -> int:
        return self.name.found[0][1]

    def carry_out(self, turn: Turn[Any]) -> None:
        thing = self._meant(turn)
        if thing.terms.source.secret and thing.terms.source.entry != self._first_entry():
            turn.secret = True
        _end(turn, self.place, thing)

    def _meant(self, turn: Turn[Any]) -> Tracked:
        """The thing that was named or, after a correction, the one that has replaced it.

        If the order is secret and so is a namesake of that thing, it means the secret one.
        """
        namesakes = called(turn, self.place, self.name.name) if self.name.found else []
        if not namesakes:
            others = [turn.name(place) for place, _ in _find(turn, self.name.name)]
            raise Refused(
                f"{turn.name(self.place)} has no tracked thing called {self.name.name}.",
                f" It is at {listing(dict.fromkeys(others))}." if others else "",
                kind="unknown",
                facts={"what": "tracked thing", "typed": self.name.name, "near": []},
            )
        return min(
            namesakes,
            key=lambda thing: (
                turn.secret and not thing.terms.source.secret,
                thing.terms.source.entry != self._first_entry(),
            ),
        )


def _end(turn: Turn[Any], place: str, thing: Tracked, replaced: bool = False) -> None:
    tracking = turn.state(Tracking, place)
    take_back_bonuses(turn, tracking, thing)
    turn.emit(tracking, Untracked(thing.terms.source, thing.terms.name, place, replaced))
