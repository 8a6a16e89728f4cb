"""The states that `rule --add` turns on and `--remove` turns off, such as being a colony."""

from ...core import Refused, Turn, slug, unknown
from .discoveries import DISCOVERY
from .events.rulings import ArmsRuled, ArmyStationed, ColonyRuled, RumourRuled
from .numbers import army_called
from .state import Nation, among, settlement_at


def switch(turn: Turn[Nation], place: str, words: str, on: bool) -> bool:
    """Turn a state on or off. Return False if the words name none."""
    first, _, name = words.partition(" ")
    if slug(words) == "colony":
        _colony(turn, place, on)
    elif slug(first) == "rumour" and name:
        _rumour(turn, settlement_at(turn, place)[0], DISCOVERY.read(name, turn), on)
    elif slug(first) == "arms" and name:
        _arms(turn, settlement_at(turn, place)[0], name, on)
    elif slug(first) == "garrison" and name and on:
        nation = settlement_at(turn, place)[0]
        turn.emit(nation, ArmyStationed(army_called(turn, nation, name).id, place))
    else:
        return False
    return True


def _colony(turn: Turn[Nation], place: str, on: bool) -> None:
    nation, town = settlement_at(turn, place)
    if (town.colony_of == nation.id) if on else not town.colony_of:
        raise Refused(f"{turn.name(place)} is {'already' if on else 'not'} a colony.")
    turn.emit(nation, ColonyRuled(place, on))


def _rumour(turn: Turn[Nation], nation: Nation, discovery: str, on: bool) -> None:
    name, told = turn.name(nation.id), among(nation.told_of, discovery)
    if on and (told or among(nation.discoveries, discovery)):
        raise Refused(f"{name} knows of {discovery} already.")
    if not (on or told):
        raise unknown(f"discovery that {name} was told of", discovery, nation.told_of)
    turn.emit(nation, RumourRuled(told or discovery, on))


def _arms(turn: Turn[Nation], nation: Nation, typed: str, on: bool) -> None:
    army = army_called(turn, nation, typed)
    if on and not army.arms_lost:
        raise Refused(f"{turn.name(army.id)} has its nation's best arms. Give a discovery instead.")
    if not on and army.arms_lost >= nation.arms():
        raise Refused(f"{turn.name(army.id)} has no arms to lose.")
    turn.emit(nation, ArmsRuled(army.id, 1 if on else -1))
