"""How an order names a city, or one of its buildings or units."""

from collections.abc import Callable, Iterable
from typing import Annotated

from msgspec import Struct

from ...core import (
    NATION,
    Arg,
    Call,
    Ref,
    Refused,
    Value,
    View,
    listing,
    numbered,
    split_number,
    unknown,
)
from .state import Asset, City
from .tables import KIND, UNIT

CityArg = Annotated[str, Arg(Ref("city", *NATION.kinds))]


class NamedUnit(Struct, frozen=True, forbid_unknown_fields=True):
    """Points at a unit by its id, so that an order still finds the unit after a rename."""

    id: str


Target = str | NamedUnit


def handle_in(text: str, view: View[City] | None = None) -> str | None:
    """The standard name of a building or unit: "Town Hall 2" gives town-hall-2.

    The result is None if the text names no kind of building.
    """
    word, number = split_number(text)
    if word == UNIT:
        return f"{UNIT}-{number}"
    kind = KIND.find(word, view) if view else KIND.match(word)
    return kind and numbered(kind, number)


def label(name: Callable[[str], str], asset: str) -> str:
    return name(asset) if asset.startswith(f"{UNIT}:") else asset


def labels(name: Callable[[str], str], assets: Iterable[str]) -> str:
    return listing(label(name, asset) for asset in dict.fromkeys(assets))


def target_of(asset: Asset) -> Target:
    """What a typed order holds in order to point at this building or unit."""
    return NamedUnit(asset.id) if asset.id.startswith(f"{UNIT}:") else asset.id


class _TargetValue(Value[Target]):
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
        # A refusal lists these, so a player must get only their own.
        cities = (city for city in view.nations() if view.dm or city.id == view.name.reader)
        return sorted({label(view.name, held) for city in cities for held in city.assets})


TARGET = _TargetValue()


def asset_in(view: View[City], city: City, target: Target) -> Asset:
    wanted = target if isinstance(target, str) else target.id
    if asset := city.find(wanted):
        return asset
    alike = [a for a in city.assets.values() if wanted.startswith(a.kind)]
    hint = f"It has {labels(view.name, (a.id for a in alike[:30]))}." if alike else ""
    raise Refused(
        f"{view.name(city.id)} has no {label(view.name, wanted)}. {hint}".strip(),
        suggestion="" if hint else Call("show", [view.name(city.id)]),
        kind="unknown",
        facts={
            "what": "building or unit",
            "typed": label(view.name, wanted),
            "near": [label(view.name, asset.id) for asset in alike[:3]],
        },
    )
