"""How the DM's own buildings fit in: a city builds and keeps them like any other."""

from collections.abc import Iterator

from ...core import BuildingInPlay, Definition, HomebrewSupport, Refused, View, require_stock
from .building import build_fault, up_front
from .state import Asset, City
from .tables import KIND, UNIT


def _buildings(city: City) -> Iterator[BuildingInPlay]:
    return (BuildingInPlay(city.id, a.id, a.kind, a.works) for a in city.assets.values())


def _offer(view: View[City], place: str, kind: Definition) -> tuple[dict[str, int], str]:
    city, plan = view.nation(place), Asset(kind.name, kind.name)
    if fault := "it is in revolt" if city.in_revolt else build_fault(view, city, plan):
        return kind.cost, f"no: {fault}"
    try:
        require_stock(view, place, up_front(kind))
    except Refused:
        return kind.cost, ""
    short = kind.cost.get("bp", 0) - city.bp
    return kind.cost, f"yes, but {short} BP short of finishing" if short > 0 else "yes"


HOMEBREW = HomebrewSupport(
    buildings=_buildings,
    offer=_offer,
    spent=("marks", "mood"),
    uses=lambda name: KIND.match(name) or name in (UNIT, "income"),
)
