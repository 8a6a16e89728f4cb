"""The attack roll, and what the loser gives up."""

from typing import NamedTuple

from ...core import Event, Turn, allies, slug, unknown
from .events.armies import ArmsLost, ArmyDestroyed, BonusLost
from .events.war import (
    CapitalMoved,
    FoeWeakened,
    Fought,
    NationFell,
    SettlementCeded,
    SettlementDestroyed,
    SettlementOccupied,
    Winner,
)
from .house_rules import ARMS_BONUS, ARMS_CAN_BE_LOST, BONUS_LOST, TIE
from .state import Army, Nation, Road, Settlement, Working, settlement_at


class Combatant(NamedTuple):
    """An army in a battle, and the index of the bonus that its owner offers if it loses."""

    nation: Nation
    army: Army
    foe: Nation
    offered: int | None

    def lead(self) -> int:
        return max(self.nation.arms() - self.army.arms_lost - self.foe.arms(), 0)

    def bonuses(self, turn: Turn[Nation]) -> Working:
        return {"bonuses": len(self.army.bonuses), "arms": self.lead() * turn.rule(ARMS_BONUS)}


def side(turn: Turn[Nation], nation: Nation, army: Army, foe: Nation, offers: str) -> Combatant:
    if not offers:
        return Combatant(nation, army, foe, None)
    # Match a bonus by its name first, and then by its kind. Of several matches, take the newest.
    for labels in ((str(b), b.name) for b in army.bonuses), ((b.kind,) for b in army.bonuses):
        for index, words in reversed(list(enumerate(labels))):
            if slug(offers) in map(slug, filter(None, words)):
                return Combatant(nation, army, foe, index)
    raise unknown(f"bonus of {turn.name(army.id)}", offers, map(str, army.bonuses))


def garrison(turn: Turn[Nation], owner: Nation, town: Settlement, against: Nation) -> list[Army]:
    """The armies that defend a settlement: its owner's, then each ally's but the attacker's."""
    sides = owner, *map(turn.nation, allies(turn, owner.id))
    return [army for each in sides if each is not against for army in each.garrison(town)]


def defence(turn: Turn[Nation], attacker: Combatant, town: Settlement) -> Working:
    owner = attacker.foe
    guests = len(garrison(turn, owner, town, attacker.nation)) - len(owner.garrison(town))
    return owner.defence(town) | ({"allies": guests} if guests else {})


def tell_both(turn: Turn[Nation], one: Nation, other: Nation, event: Event) -> None:
    turn.emit(one, event)
    turn.emit(other, event)


def attack(turn: Turn[Nation], attacker: Combatant, against: Working) -> bool:
    """Roll, and say whether the attacker won. If it lost, it pays for that here."""
    roll = {"die": turn.roll(attacker.army.id, "attack", 20), **attacker.bonuses(turn)}
    margin = sum(roll.values()) - sum(against.values())
    winner: Winner = "nobody"
    if margin > 0 or (margin == 0 and turn.rule(TIE) == "attacker"):
        winner = "attacker"
    elif margin < 0 or turn.rule(TIE) == "defender":
        winner = "defender"
    tell_both(turn, attacker.nation, attacker.foe, Fought(roll, against, winner))
    if winner == "defender":
        defeat(turn, attacker)
    return winner == "attacker"


def give_up(turn: Turn[Nation], nation: Nation, army: Army, index: int) -> None:
    turn.emit(nation, BonusLost(army.id, army.bonuses[index], index, len(army.bonuses) - 1))


def defeat(turn: Turn[Nation], loser: Combatant) -> None:
    nation, army, foe, offered = loser
    if army.bonuses:
        usual = len(army.bonuses) - 1 if turn.rule(BONUS_LOST) == "newest" else 0
        give_up(turn, nation, army, usual if offered is None else offered)
    elif turn.rule(ARMS_CAN_BE_LOST) and loser.bonuses(turn)["arms"]:
        turn.emit(nation, ArmsLost(army.id))
    else:
        tell_both(turn, nation, foe, ArmyDestroyed(army.id))
        return
    turn.emit(foe, FoeWeakened(army.id))


def conquer(
    turn: Turn[Nation], victor: Nation, owner: Nation, town: Settlement, keep: bool
) -> None:
    if keep:
        tell_both(turn, victor, owner, SettlementOccupied(town, victor.id, _roads(owner, town)))
        turn.transfer(town.id, victor.id)
    else:
        tell_both(turn, victor, owner, SettlementDestroyed(town.id))
    after_losing(turn, owner, town, keep)


def cede_settlement(turn: Turn[Nation], settlement: str, nation: str) -> None:
    owner, town = settlement_at(turn, settlement)
    ceded = SettlementCeded(town, nation, _roads(owner, town), owner.id)
    tell_both(turn, turn.nation(nation), owner, ceded)
    turn.transfer(town.id, nation)
    after_losing(turn, owner, town, keep=True)


def _roads(owner: Nation, town: Settlement) -> list[Road]:
    """The roads to a settlement that its new owner learns of: all but those built in secret."""
    foreign = [road for road, source in owner.foreign_roads if source.secret]
    return [road for road in owner.roads if town.id in road and road not in foreign]


def after_losing(turn: Turn[Nation], owner: Nation, town: Settlement, keep: bool = False) -> None:
    if not owner.settlements:
        turn.emit(owner, NationFell())
    elif owner.capital == town.id:
        turn.emit(owner, CapitalMoved(turn.oldest_first(owner.settlements)[0].id))
        if keep and turn.name(town.id) == turn.name(owner.id):
            turn.warn(
                f"As a place, {turn.name(town.id)} still means that settlement. For the "
                f"nation that lost it, name its new capital, {turn.name(owner.capital)}."
            )
