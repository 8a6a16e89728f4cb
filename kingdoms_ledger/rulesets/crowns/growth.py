"""Growing into the next category."""

from typing import Annotated

from ...core import PLACE, Arg, Order, Permission, Refused, Turn
from .events.land import Grew
from .house_rules import GROWTH_FOOD
from .state import Nation, Settlement, require_goods, settlement_at
from .tables import HEATING, SIZES, TOP_CATEGORY


def growth_fault(town: Settlement) -> str:
    """Why it cannot grow however much food it has, or ""."""
    size, heating = town.category + 1, max(map(town.best, HEATING))
    if size > TOP_CATEGORY:
        return f"it is a {SIZES[TOP_CATEGORY]}, the largest there is"
    if town.grew or town.shrank:
        return f"it {'grew' if town.grew else 'shrank'} this month. Wait for the next"
    if town.housing() < size:
        return (
            f"a {SIZES[size]} needs {size} levels of housing, and it has {town.housing()}. "
            "Build or upgrade housing"
        )
    if town.biome == "tundra" and heating < size:
        return (
            f"a {SIZES[size]} in tundra needs heating of level {size}, and it has {heating}. "
            "Upgrade its heating"
        )
    return ""


class Grow(Order):
    """Pay food and gain a category.

    It needs housing for the new size, and in tundra heating too. Once a month, and not in a
    month in which it shrank.
    """

    verb = "grow"
    example = "grow Camelot"
    permission = Permission("place")

    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        if fault := growth_fault(town):
            raise Refused(f"{turn.name(town.id)} cannot grow: {fault}.")
        size = town.category + 1
        food = turn.rule(GROWTH_FOOD)[size - 2]
        require_goods(turn, town, {"food": food}, f"grow into a {SIZES[size]}")
        turn.emit(nation, Grew(town.id, size, food))
