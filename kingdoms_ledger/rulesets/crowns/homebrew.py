"""How the DM's own buildings fit in: a settlement builds and keeps them like any other."""

from collections.abc import Iterator

from ...core import BuildingInPlay, Definition, HomebrewSupport, Turn, View
from .building import site_fault
from .costs import Cost, prices, split_cost
from .events.opening import Idled
from .events.rulings import CONDITIONS
from .state import Nation, settlement_at
from .tables import KIND

# The game already uses these words in orders, on sheets or for dice, so no definition may.
_WORDS = (
    *CONDITIONS, "battalion", "biome", "capital", "desert-people", "event", "feed",
    "poison", "razing", "search", "shelter",
)  # fmt: skip
_PREFIXES = ("government", "idle", "lit", "settlement")


def _buildings(nation: Nation) -> Iterator[BuildingInPlay]:
    for town in nation.settlements.values():
        yield from (
            BuildingInPlay(town.id, b.name, b.kind, b.use == "working") for b in town.buildings
        )


def _offer(view: View[Nation], place: str, kind: Definition) -> tuple[Cost, str]:
    town = settlement_at(view, place)[1]
    ways = prices(view, town, kind.name)
    cost = next(filter(town.has, ways), ways[0]) | split_cost(view, kind.name)[1]
    fault = site_fault(view, town, kind.name)
    return cost, fault and f"no: {fault}"


def _idle(turn: Turn[Nation], building: BuildingInPlay) -> None:
    turn.emit(turn.holder(building.place), Idled(building.place, (building.name,)))


HOMEBREW = HomebrewSupport(
    buildings=_buildings,
    offer=_offer,
    idle=_idle,
    spent=("free-buildings", "dry-months", "poison-risk", "plague-bill"),
    uses=lambda name: KIND.match(name) or name in _WORDS or name.partition("-")[0] in _PREFIXES,
)
