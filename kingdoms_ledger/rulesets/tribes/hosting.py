"""The DM's own goods join a tribe's stocks, and a building of a defined name is of that kind."""

from collections.abc import Iterator

from ...core import Definition, Hosting, Standing, Turn, View, normalise, slug
from .events.dealings import Ruled
from .state import Tribe, place_at, tribe_of
from .tables import DEVELOPMENT, KIND, TECHNOLOGY

_WORDS = ("battle", "biome", "camp", "kind", "settlement")


def _buildings(tribe: Tribe) -> Iterator[Standing]:
    for place in tribe.places.values():
        yield from (Standing(place.id, b.name, slug(b.name)) for b in place.buildings.values())


def _offer(view: View[Tribe], where: str, kind: Definition) -> tuple[dict[str, int], str]:
    built = normalise(kind.name) in place_at(view, where)[1].buildings
    cost = kind.cost | {"actions": kind.cost.get("actions", 0) + 1}
    return cost, "no: it has one" if built else ""


def _restock(turn: Turn[Tribe], place: str, good: str, amount: int) -> None:
    tribe = tribe_of(turn, place)
    turn.emit(tribe, Ruled(tribe.id, good, amount))


HOSTING = Hosting(
    stocks=lambda tribe: {tribe.id: tribe.stock},
    restock=_restock,
    buildings=_buildings,
    offer=_offer,
    spent=("actions", "food", "stored-food", "successes", "level"),
    uses=lambda name: name in _WORDS or any(c.match(name) for c in (DEVELOPMENT, KIND, TECHNOLOGY)),
)
