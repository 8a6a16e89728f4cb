"""A player's view of the game. Every sheet, report, check and forecast for a player starts here.

`Secrecy` decides which entries a nation may know of. The view carries that decision to the game's
code, which asks `view.may_know(source)` and `view.name(thing)` before it shows anything.
"""

from functools import cache, partial
from typing import Any, cast

from ..core.contract.view import States, View
from ..core.model.names import Names, Register
from ..core.model.world import WORLD, World
from .replay.marches import last_march
from .replay.point_in_time import PointInTime
from .secrecy import Secrecy


def player_view(
    point: PointInTime,
    nation: str,
    states: States,
    *,
    names: Names | None = None,
    uncommitted: bool = False,
) -> View[Any]:
    """The game in `states`, as a nation's player may know it. The public is the nation "".

    `names` come from `player_names`, by default at the same point. Set `uncommitted` if the states
    hold a command that is still being decided, whose names and marches the ledger does not have.
    """
    game, knows = point.journal.game, partial(Secrecy.of(point).may_know, point, nation)
    if uncommitted:
        registers = [lambda: cast(World, states.get(WORLD)).register()]
        return View(game, states, Names(registers, lambda: ({}, {}), knows, nation), dm=False)
    names = names or player_names(point, nation)
    return View(game, states, names, dm=False, knows=knows, marches=partial(last_march, point))


def player_names(point: PointInTime, nation: str) -> Names:
    """The names that a nation's player may read. A secret rename leaves them the earlier name."""
    knows = partial(Secrecy.of(point).may_know, point, nation)
    return Names([point.register], cache(partial(_names_once_known, point, nation)), knows, nation)


def _names_once_known(point: PointInTime, nation: str) -> Register:
    """Every name that the player could ever read. It names things that were since undone."""
    world, secrecy = World(""), Secrecy.of(point)
    for position, event in point.namings():
        first_of_own = event.nation == nation and not event.former
        if first_of_own or not secrecy.withholds(point.journal.record(position), nation):
            event.apply(world)
    return world.register()
