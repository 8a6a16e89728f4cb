"""Losing categories, and losing a settlement: to ruin, to an enemy or by agreement."""

from ...core import Turn
from .events.land import CapitalMoved, NationFell, SettlementCeded, SettlementLost, Shrank
from .events.war import Arrived, BattalionRaised, SettlementReceived, SettlementTaken
from .state import Nation, Settlement, settlement_at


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
