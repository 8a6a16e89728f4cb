"""A player's view of the game. Every sheet, report, check and forecast for a player starts here.

`Secrecy` decides which entries a nation may know of. The view carries that decision to the game's
code, which asks `view.may_know(source)` and `view.name(thing)` before it shows anything.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

from ..core.contract.game import Game
from ..core.contract.released_hooks import forces_of
from ..core.contract.view import States, View
from ..core.model.events import State, split_stream, stream_of
from ..core.model.names import Names, Register, Source
from ..core.model.world import WORLD, World
from .replay.marches import last_march
from .replay.past_events import past_events
from .replay.point_in_time import PointInTime
from .secrecy import Secrecy


def player_view(
    point: PointInTime,
    nation: str,
    states: States,
    *,
    names: Names | None = None,
    uncommitted: bool = False,
    own_only: bool = False,
) -> View[Any]:
    """The game in `states`, as a nation's player may know it. The public is the nation "".

    `names` come from `player_names`, by default at the same point. Set `uncommitted` if the states
    hold a command that is still being decided, whose names and marches the ledger does not have.
    Set `own_only` to empty every other nation, for game code that would list what any nation holds.
    """
    game, knows = point.journal.game, partial(Secrecy.of(point).may_know, point, nation)
    if own_only:
        states = _OwnStates(game, states, nation)
    if uncommitted:
        registers = [lambda: cast(World, states.get(WORLD)).register()]
        names = Names(registers, lambda: ({}, {}), knows, nation)
    marches = None if own_only or uncommitted else partial(last_march, point)
    names = names or player_names(point, nation)
    past = partial(past_events, point)
    return View(game, states, names, dm=False, knows=knows, marches=marches, past=past)


class _OwnStates:
    """The campaign's states and one nation's. Every other nation's are empty."""

    def __init__(self, game: Game, states: States, nation: str) -> None:
        self._game, self._states, self._nation = game, states, nation

    def get(self, stream: str) -> State:
        if split_stream(stream)[1] in ("", self._nation):
            return self._states.get(stream)
        return self._game.empty_state(stream)


def player_names(point: PointInTime, nation: str) -> Names:
    """The names that a nation's player may read. A secret rename leaves them the earlier name."""
    knows = partial(Secrecy.of(point).may_know, point, nation)
    forgotten = cache(partial(_names_once_known, point, nation))
    met = cache(partial(_forces_met, point, nation, knows))
    return Names([point.register], forgotten, knows, nation, met)


def _forces_met(point: PointInTime, nation: str, knows: Callable[[Source], bool]) -> set[str]:
    """The forces that the player's own history names, without those that it says were destroyed."""
    ruleset = point.journal.game.ruleset
    forces, stream, lives = forces_of(ruleset), stream_of(ruleset.name, nation), dict[str, bool]()
    if nation and forces.encounters:
        for source, event in past_events(point, point.world.month, stream, forces.encounters):
            lives |= forces.met_in(event) if knows(source) else {}
    return {force for force, is_alive in lives.items() if is_alive}


def _names_once_known(point: PointInTime, nation: str) -> Register:
    """Every name that the player could ever read. It names things that were since undone."""
    world, secrecy = World(""), Secrecy.of(point)
    for position, event in point.namings():
        own_founding = event.id == nation and not event.former
        if own_founding or not secrecy.withholds(point.journal.record(position), nation):
            event.apply(world)
    return world.register()
