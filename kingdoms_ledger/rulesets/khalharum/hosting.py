"""The DM's own buildings stand among a city's own."""

from collections.abc import Iterator

from ...core import Definition, Hosting, Standing, View
from .building import build_fault
from .state import Asset, City
from .tables import KIND, UNIT


def _buildings(city: City) -> Iterator[Standing]:
    return (Standing(city.id, a.id, a.kind, a.works) for a in city.assets.values())


def _offer(view: View[City], place: str, kind: Definition) -> tuple[dict[str, int], str]:
    city, plan = view.nation(place), Asset(kind.name, kind.name)
    return kind.cost, "it is in revolt" if city.in_revolt else build_fault(view, city, plan)


HOSTING = Hosting(
    buildings=_buildings,
    offer=_offer,
    uses=lambda name: KIND.match(name) or name in (UNIT, "income"),
)
