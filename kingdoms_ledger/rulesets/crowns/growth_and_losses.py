"""A settlement grows or shrinks, or is lost: to ruin, to an enemy or by agreement."""

from typing import Annotated

from ...core import PLACE, UNDO, Arg, Cue, Order, Permission, Phrasing, Refused, Sentence, Turn
from .events.land import CapitalMoved, Grew, NationFell, SettlementCeded, SettlementLost, Shrank
from .events.war import (
    Arrived,
    BattalionRaised,
    RazingCalledOff,
    SettlementReceived,
    SettlementTaken,
)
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
    sentence = Sentence("grow {place} by one category")
    permission = Permission("place")
    phrasing = Phrasing(
        "grow",
        "~upgrade, raise, promote, advance, make, turn, take, bring, increase, become, get, "
        "proclaim, declare",
        "village, town, city, metropolis, category, size, settlement",
        {"place": Cue(before="in, at, of", tells=True, default="home")},
        "next, level, bigger",
    )

    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        if fault := growth_fault(town):
            raise Refused(f"{turn.name(town.id)} cannot grow: {fault}.")
        size = town.category + 1
        food = turn.rule(GROWTH_FOOD)[size - 2]
        require_goods(turn, town, {"food": food}, f"grow into a {SIZES[size]}")
        turn.emit(nation, Grew(town.id, size, food))


def shrink(turn: Turn[Nation], nation: Nation, town: Settlement, by: int = 1) -> None:
    if town.category > by:
        turn.emit(nation, Shrank(town.id, town.category - by))
        return
    _lose(turn, nation, SettlementLost(town.id))
    for anyone in turn.nations():
        for battalion in anyone.by_number():
            if battalion.at == town.id:
                turn.emit(anyone, Arrived((battalion.id,), battalion.home))


def cede_settlement(turn: Turn[Nation], settlement: str, nation: str) -> None:
    owner, town = settlement_at(turn, settlement)
    gained, lost = SettlementReceived(town, owner.id), SettlementCeded(town.id, nation)
    for razer in (razer for razer in town.razed_by if razer != nation):
        turn.emit(razer, RazingCalledOff(town.id))
        turn.warn(f"That ends {turn.name(razer)}'s razing of {turn.name(town.id)}.", UNDO)
    change_hands(turn, owner, turn.nation(nation), gained, lost)


def change_hands(
    turn: Turn[Nation], owner: Nation, nation: Nation, gained: SettlementTaken, lost: SettlementLost
) -> None:
    """Pass a settlement to another nation. Its battalions go with it, but as destroyed ones."""
    passing = [battalion for battalion in owner.by_number() if battalion.home == lost.place]
    turn.emit(nation, gained)
    _lose(turn, owner, lost)
    turn.transfer(lost.place, nation.id)
    for battalion in passing:
        number = turn.serial(nation.id, "battalion", of=battalion.barracks)
        turn.emit(nation, BattalionRaised(number, lost.place, battalion.barracks, destroyed=True))


def _lose(turn: Turn[Nation], nation: Nation, lost: SettlementLost) -> None:
    turn.emit(nation, lost)
    if not nation.settlements:
        turn.emit(nation, NationFell())
    elif nation.capital == lost.place:
        turn.emit(nation, CapitalMoved(turn.oldest_first(nation.settlements)[0].id))
