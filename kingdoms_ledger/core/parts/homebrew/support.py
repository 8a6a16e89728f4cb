"""Where defined goods and buildings are kept: among a game's own, or else by the core."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from ...basics.errors import Refused
from ...contract.turn import Turn
from ...contract.view import View
from ...stock.protocol import stock_of
from .state import Definition, Holdings, Inventions, definitions


class BuildingInPlay(NamedTuple):
    """A building that a nation has. It needs an `id` only if another there shares its name."""

    place: str
    name: str
    kind: str
    works: bool = True
    id: str = ""

    @property
    def key(self) -> str:
        return f"{self.place}/{self.id or self.name}"


class HomebrewSupport(Struct, frozen=True, kw_only=True):
    """How a game fits the DM's own definitions in with its rules. It is a ruleset's `homebrew`.

    Every field is optional. Without `buildings`, the core keeps the DM's buildings itself, and
    brings its own orders to build and demolish them. For goods, see `Stock.keeps_defined_goods`.
    """

    buildings: Callable[[Any], Iterable[BuildingInPlay]] | None = None
    """Lists a nation's buildings, given its state. The game's `build` and `add` must then accept
    the kinds that the DM defines.
    """
    offer: Callable[[View[Any], str, Definition], tuple[dict[str, int], str]] | None = None
    """Prices a defined building at a place. It returns the cost, and a verdict such as
    "no: it has one", or "" if the place needs only to afford it.
    """
    idle: Callable[[Turn[Any], BuildingInPlay], None] | None = None
    """Marks a building as idle until the next opening, because its upkeep went unpaid."""
    spent: Collection[str] = ()
    """The numbers that play uses up or resets. No building may give a lasting bonus to these."""
    uses: Callable[[str], object] = lambda name: None
    """Whether a name means something in the game already, so that the DM may not define it."""


class Hosting(HomebrewSupport, frozen=True, kw_only=True):
    """Release 1.1's form of `HomebrewSupport`. contract/released_hooks.py reads these fields."""

    stocks: Callable[[Any], Mapping[str, Mapping[str, int]]] | None = None
    restock: Callable[[Any, str, str, int], None] | None = None


_NO_SUPPORT = HomebrewSupport()


def support_of(ruleset: object) -> HomebrewSupport:
    # Release 1.1 called it `hosting`, and an older game may have other uses for either name.
    declared = (getattr(ruleset, name, None) for name in ("hosting", "homebrew"))
    return next((found for found in declared if isinstance(found, HomebrewSupport)), _NO_SUPPORT)


def defined_stock(view: View[Any], stock: Mapping[str, int]) -> dict[str, int]:
    """The defined goods in a store. A secret one shows only while there is some."""
    known = definitions(view, "good")
    return {
        name: stock.get(name, 0)
        for name, versions in view.shared(Inventions).versions.items()
        if name in known or (stock.get(name) and versions[0].kind == "good")
    }


def require_standing(view: View[Any], place: str) -> None:
    """Refuse if the place has been destroyed or its nation has fallen."""
    nation = view.nation(place)
    if view.ruleset.has_fallen(nation) or place not in (nation.id, *view.facts(nation.id)):
        raise Refused(f"{view.name(place)} is no more. Its history can still be read.")


def stores(view: View[Any], holdings: Holdings) -> Mapping[str, Mapping[str, int]]:
    """A nation's stores of goods, by the place or the nation that has each."""
    if (stock := stock_of(view.ruleset)).keeps_defined_goods:
        return stock.stores(view.nation(holdings.id))
    return {holdings.id: holdings.stock}


def defined_buildings(view: View[Any], holdings: Holdings) -> list[BuildingInPlay]:
    """A nation's buildings of defined kinds, including kinds that are secret from the reader."""
    nation, versions = view.nation(holdings.id), view.shared(Inventions).versions
    if not versions or view.ruleset.has_fallen(nation):
        return []
    if theirs := support_of(view.ruleset).buildings:
        kinds = {name for name, each in versions.items() if each[0].kind == "building"}
        return [building for building in theirs(nation) if building.kind in kinds]
    places = {nation.id, *view.ruleset.facts(view, nation)} if holdings.buildings else set()
    return [
        BuildingInPlay(place, name, kind)
        for place, built in holdings.buildings.items()
        if place in places
        for name, kind in built.items()
    ]
