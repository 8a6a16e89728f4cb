"""How the DM's own buildings fit in: a building is of a defined kind if it has that name."""

from collections.abc import Iterator

from ...core import BuildingInPlay, Definition, HomebrewSupport, View, normalise, slug
from .state import Tribe, place_at
from .tables import DEVELOPMENT, KIND, TECHNOLOGY

_WORDS = ("battle", "biome", "camp", "kind", "settlement")


def _buildings(tribe: Tribe) -> Iterator[BuildingInPlay]:
    for place in tribe.places.values():
        yield from (
            BuildingInPlay(place.id, b.name, slug(b.name)) for b in place.buildings.values()
        )


def _offer(view: View[Tribe], where: str, kind: Definition) -> tuple[dict[str, int], str]:
    built = normalise(kind.name) in place_at(view, where)[1].buildings
    cost = kind.cost | {"actions": kind.cost.get("actions", 0) + 1}
    return cost, "no: it has one" if built else ""


HOMEBREW = HomebrewSupport(
    buildings=_buildings,
    offer=_offer,
    spent=("actions", "food", "stored-food", "successes", "level"),
    uses=lambda name: name in _WORDS or any(c.match(name) for c in (DEVELOPMENT, KIND, TECHNOLOGY)),
)
