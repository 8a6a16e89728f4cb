"""What a nation has tracked, and where each thing is."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from ...basics.text import normalise
from ...contract.view import View
from ...model.events import STORED, State
from ...model.names import Source
from ...stock.amounts import Amounts

PART = "core.tracking"


class TrackedTerms(Struct, **STORED):
    """What the DM said of a tracked thing. It is stored, so never change its fields."""

    name: str
    source: Source
    """The entry that tracked it. Its number is the thing's id."""
    text: str = ""
    months: int = 0
    """How many months it runs. With 0 it has no end."""
    upkeep: dict[str, int] = {}
    yields: Amounts = {}
    gives: dict[str, int] = {}
    then_gain: Amounts = {}
    then_add: tuple[str, ...] = ()


class Tracked(Struct):
    terms: TrackedTerms
    form: str
    """Its name, normalised for comparing."""
    place: str
    counted: int = 0
    """The months in which it has run."""
    lacked: str = ""
    """Why it stalled at the latest opening, if it did."""
    given: dict[str, dict[str, int]] = {}
    """The lasting bonuses that it now gives, by place or nation and then by quantity."""

    @property
    def months_left(self) -> int | None:
        return self.terms.months - self.counted if self.terms.months else None


class Ending(Struct):
    """A thing that ran its course, kept for the DM's to-do list."""

    terms: TrackedTerms
    place: str
    month: int
    failures: list[str] = []
    """A sentence for each building that it was to add and could not."""


class Tracking(State):
    things: dict[int, Tracked] = {}
    """By the number of the entry that tracked each, oldest first."""
    endings: list[Ending] = []
    """Those of the latest month in which any thing ran its course."""


def known(view: View[Any], tracking: Tracking) -> list[Tracked]:
    """The things that this reader knows of, oldest first."""
    return [thing for thing in tracking.things.values() if view.may_know(thing.terms.source)]


class Whereabouts:
    """Says where a nation's things are. One whose place was lost is at the capital."""

    def __init__(self, view: View[Any], nation: str) -> None:
        self._view, self._nation = view, view.nation(nation)
        self._capital = view.ruleset.capital(view, self._nation) or nation

    def __call__(self, thing: Tracked) -> str:
        stays = thing.place == self._capital or thing.place in self._settlements
        return thing.place if stays else self._capital

    @cached_property
    def _settlements(self) -> set[str]:
        return set(self._view.ruleset.facts(self._view, self._nation)) - {self._nation.id}


def called(view: View[Any], place: str, name: str) -> list[Tracked]:
    """The things of that name at a place. An open one and a secret one may share it."""
    tracking, form = view.state(Tracking, place), normalise(name)
    where = Whereabouts(view, tracking.id)
    return [t for t in tracking.things.values() if t.form == form and where(t) == place]
