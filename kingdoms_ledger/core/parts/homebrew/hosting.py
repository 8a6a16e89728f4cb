"""Where defined goods and buildings are kept: among a game's own, or else by the core."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from ...basics.errors import Refused
from ...contract.view import View
from .state import Definition, Holdings, Inventions, definitions


class Standing(NamedTuple):
    """A building. `id` tells it from the others there, if its name does not."""

    place: str
    name: str
    kind: str
    works: bool = True
    id: str = ""

    @property
    def key(self) -> str:
        return f"{self.place}/{self.id or self.name}"


class Hosting(Struct, frozen=True, kw_only=True):
    """A ruleset's `hosting`. Whatever it leaves out, the core keeps, with orders of its own."""

    stocks: Callable[[Any], Mapping[str, Mapping[str, int]]] | None = None
    """Given a nation's state: its stores, by place or nation. `held_at` must know them too."""
    restock: Callable[[Any, str, str, int], None] | None = None
    """With `stocks`. Given a turn, a place, a good and an amount, it emits a ruling."""
    buildings: Callable[[Any], Iterable[Standing]] | None = None
    """Given a nation's state. The game's `build` and `add` must then know defined kinds."""
    offer: Callable[[Any, str, Definition], tuple[dict[str, int], str]] | None = None
    """Given a view and a place: a building's price there, and a verdict if stock is not all."""
    idle: Callable[[Any, Standing], None] | None = None
    """Given a turn: marks a building that has gone unpaid, until the next opening."""
    spent: Collection[str] = ()
    """Numbers that play uses up or resets, to which nothing can be added for a time."""
    uses: Callable[[str], object] = lambda name: None
    """Whether the game has a use of its own for a name, besides its quantities."""


_NONE = Hosting()


def hosting_of(ruleset: object) -> Hosting:
    # An older game may have something of its own by this name.
    found = getattr(ruleset, "hosting", None)
    return found if isinstance(found, Hosting) else _NONE


def defined_stock(view: View[Any], stock: Mapping[str, int]) -> dict[str, int]:
    """The defined goods in a store. A secret one shows only while there is some."""
    known = definitions(view, "good")
    return {
        name: stock.get(name, 0)
        for name, versions in view.shared(Inventions).versions.items()
        if name in known or (stock.get(name) and versions[0].kind == "good")
    }


def require_standing(view: View[Any], place: str) -> None:
    nation = view.nation(place)
    if view.ruleset.has_fallen(nation) or place not in (nation.id, *view.facts(nation.id)):
        raise Refused(f"{view.name(place)} is no more. Its history can still be read.")


def stores(view: View[Any], holdings: Holdings) -> Mapping[str, Mapping[str, int]]:
    stocks = hosting_of(view.ruleset).stocks
    return stocks(view.nation(holdings.id)) if stocks else {holdings.id: holdings.stock}


def standing(view: View[Any], holdings: Holdings) -> list[Standing]:
    """A nation's buildings of defined kinds, known to the reader or not."""
    nation, versions = view.nation(holdings.id), view.shared(Inventions).versions
    if not versions or view.ruleset.has_fallen(nation):
        return []
    if theirs := hosting_of(view.ruleset).buildings:
        kinds = {name for name, each in versions.items() if each[0].kind == "building"}
        return [building for building in theirs(nation) if building.kind in kinds]
    places = {nation.id, *view.ruleset.facts(view, nation)} if holdings.buildings else set()
    return [
        Standing(place, name, kind)
        for place, built in holdings.buildings.items()
        if place in places
        for name, kind in built.items()
    ]
