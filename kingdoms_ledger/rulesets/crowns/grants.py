"""What the DM's `rule --add` and `--remove` give and take: buildings, and other states."""

import re

from ...core import NAME, SETTLEMENT, Option, Refused, Turn, slug, split_number
from .battalions import if_destroyed, pick
from .building import BUILDING, building_in, raise_building
from .events.buildings import BuildingLost
from .events.land import CapitalMoved, GovernmentChanged, SettlementFounded
from .events.rulings import (
    CONDITIONS,
    BattalionLost,
    BattalionStationed,
    BiomeChanged,
    ConditionRuled,
)
from .events.war import Healed, RazingEnded
from .growth_and_losses import shrink
from .house_rules import START_CATEGORY, top_level
from .state import Nation, settlement_at
from .tables import BIOME, GOVERNMENT, KIND, RULED_AS

_LEVELLED = re.compile(r"(?i)(.*?)[ ,(]+(?:(?:level|lvl|lv|l)\.? ?)?([0-9]{1,9})\)?")


def add(turn: Turn[Nation], place: str, what: str) -> None:
    first, _, rest = what.partition(" ")
    if slug(first) == "settlement":
        _grant_settlement(turn, turn.nation(turn.namesake(place) or place), rest)
        return
    nation, town = settlement_at(turn, place)
    if slug(first) == "government":
        named = GOVERNMENT.read(rest, turn)
        kind = RULED_AS.get(named, named)
        turn.emit(nation, GovernmentChanged(kind, "" if kind == named else named))
    elif slug(first) == "biome" and not KIND.find(what, turn):
        turn.emit(nation, BiomeChanged(place, BIOME.read(rest, turn)))
    elif garrison := re.fullmatch(r"(?i)garrison battalion[ -]([0-9]{1,9})", what):
        (battalion,) = pick(turn, nation, (int(garrison[1]),), "be stationed", if_destroyed)
        turn.emit(nation, BattalionStationed(battalion.id, place))
    elif slug(what) == "capital":
        turn.emit(nation, CapitalMoved(place))
    elif not _switch(turn, place, what, True):
        kind, level = _kind_and_level(turn, what)
        raise_building(turn, nation, town, kind, level=level)


def _kind_and_level(turn: Turn[Nation], what: str) -> tuple[str, int]:
    """Read words such as "housing 3" or "mine, level 2". With no level given, it is 0."""
    levelled = _LEVELLED.fullmatch(what)
    if not levelled:
        return KIND.read(what, turn), 0
    kind, level = KIND.read(levelled[1], turn), int(levelled[2])
    top = top_level(turn, kind)
    if not 1 <= level <= top:
        levels = "only level 1" if top == 1 else f"levels 1 to {top}"
        raise Refused(f"A number after {kind} is its level, and it has {levels}, not {level}.")
    return kind, level


def remove(turn: Turn[Nation], place: str, what: str) -> None:
    nation, town = settlement_at(turn, place)
    if slug(what) == "settlement":
        shrink(turn, nation, town, town.category)
    elif slug(what) == "razing":
        if not town.razed_by:
            raise Refused(f"{turn.name(place)} is not being razed.")
        turn.emit(nation, RazingEnded(place))
    elif not _switch(turn, place, what, False):
        lost = building_in(turn, town, BUILDING.read(what, turn))
        turn.emit(nation, BuildingLost(place, lost.name, "the DM's ruling"))


def _switch(turn: Turn[Nation], place: str, what: str, holds: bool) -> bool:
    """Turn a condition on or off, such as disease. Return False if the words name none."""
    nation, town = settlement_at(turn, place)
    (first, _, rest), (word, number) = slug(what).partition("-"), split_number(what)
    if slug(what) in (*CONDITIONS, "desert-people"):
        turn.emit(nation, ConditionRuled(place, slug(what), holds))
    elif first in ("lit", "idle"):
        building = building_in(turn, town, BUILDING.read(rest, turn))
        if first == "lit" and building not in town.working("camp"):
            raise Refused(f"Only a working camp is lit, and its {building.name} is not one.")
        turn.emit(nation, ConditionRuled(place, first, holds, building.name))
    elif word == "battalion" and holds:
        (lost,) = pick(
            turn, nation, (number,), "be raised", lambda b: "" if if_destroyed(b) else "stands"
        )
        turn.emit(nation, Healed(number, lost.home, 0, raised=True))
    elif word == "battalion":
        pick(turn, nation, (number,), "be destroyed", if_destroyed)
        turn.emit(nation, BattalionLost(number))
    else:
        return False
    return True


def _grant_settlement(turn: Turn[Nation], nation: Nation, words: str) -> None:
    """Give a nation a new settlement with only housing. This also revives a fallen nation."""
    name, comma, land = words.rpartition(",")
    if not comma:
        example = Option("add", "settlement Tintagel, coastal")
        raise Refused("Give a new name and a biome: ", example, kind="incomplete")
    biome, size = BIOME.read(land, turn), turn.rule(START_CATEGORY)
    place = turn.christen(SETTLEMENT, NAME.read(name, turn), nation.id)
    turn.emit(nation, SettlementFounded(place, biome, size, 0))
    raise_building(turn, nation, nation.settlements[place], "housing", level=size)
    if not nation.capital:
        turn.emit(nation, CapitalMoved(place))
