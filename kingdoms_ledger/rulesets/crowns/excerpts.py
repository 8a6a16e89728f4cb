"""Small copies of a nation, on which a history works out what an entry changed."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...core import Event
from .events.buildings import BuildingRaised
from .events.goods import Converted, LuckClaimed, Sent, Traded
from .events.rulings import Restocked, Ruled
from .state import Nation

_ARMY_BUILDINGS = ("barracks", "fortress")


def excerpt_for(nation: Nation, events: Sequence[Event]) -> Nation | None:
    """The settlements that the events name, without their buildings or the nation's battalions."""
    settlements = {}
    for event in events:
        if not (places := _places(event)):
            return None
        for town in map(nation.settlements.__getitem__, places):
            settlements[town.id] = replace(
                town, buildings=[], stock=dict(town.stock), ruled=dict(town.ruled)
            )
    return replace(nation, settlements=settlements, battalions={})


def _places(event: Event) -> tuple[str, ...]:
    """Where an event happens. It is empty if buildings or battalions may bear on what changes."""
    match event:
        case BuildingRaised() if event.kind not in _ARMY_BUILDINGS:
            return (event.place,)
        case Ruled() if event.quantity != "food-need":  # a lit camp halves that need
            return (event.place,)
        case Traded() | Restocked() | LuckClaimed() | Converted():
            return (event.place,)
        case Sent():
            return event.place, event.to
    return ()
