"""How orders point at a city, and at one of its buildings or units."""

from collections.abc import Callable, Iterable
from typing import Annotated

from msgspec import Struct

from ...core import (
    NATION,
    Arg,
    Ref,
    Refused,
    Value,
    View,
    listing,
    numbered,
    quote,
    split_number,
    unknown,
)
from .state import Asset, City
from .tables import KIND, UNIT

CityArg = Annotated[str, Arg(Ref("city", *NATION.kinds))]


class NamedUnit(Struct, frozen=True, forbid_unknown_fields=True):
    """A unit by its id, so that the order follows a rename."""

    id: str


Target = str | NamedUnit


def handle_in(text: str, view: View[City] | None = None) -> str | None:
    """The one spelling of a handle: "Town Hall 2" is town-hall-2."""
    word, number = split_number(text)
    if word == UNIT:
        return f"{UNIT}-{number}"
    kind = KIND.find(word, view) if view else KIND.match(word)
    return kind and numbered(kind, number)


def label(name: Callable[[str], str], asset: str) -> str:
    return name(asset) if asset.startswith(f"{UNIT}:") else asset


def labels(name: Callable[[str], str], assets: Iterable[str]) -> str:
    return listing(label(name, asset) for asset in dict.fromkeys(assets))


def typed(view: View[City], city: City) -> str:
    """The city's name as an order would have it."""
    return quote(view.name(city.id))


class _Target(Value[Target]):
    metavar = "THING"

    def read(self, text: str, view: View[City]) -> Target:
        if handle := handle_in(text, view):
            return handle
        for thing in view.name.find(text[:200]):
            if thing.startswith(f"{UNIT}:"):
                return NamedUnit(thing)
        raise unknown("building or unit", text, [*KIND.choices(view), *self.choices(view)])

    def write(self, value: Target, name: Callable[[str], str]) -> str:
        return value if isinstance(value, str) else name(value.id)

    def choices(self, view: View[City]) -> list[str]:
        return sorted({label(view.name, held) for city in view.nations() for held in city.assets})


TARGET = _Target()


def asset_in(view: View[City], city: City, target: Target) -> Asset:
    wanted = target if isinstance(target, str) else target.id
    if asset := city.find(wanted):
        return asset
    alike = [a for a in city.assets.values() if wanted.startswith(a.kind)]
    hint = f"It has {labels(view.name, (a.id for a in alike[:30]))}." if alike else ""
    raise Refused(
        f"{view.name(city.id)} has no {label(view.name, wanted)}. {hint}".strip(),
        suggestion="" if hint else f"show {typed(view, city)}",
    )
