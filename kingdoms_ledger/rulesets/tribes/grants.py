"""What the DM's `rule --add` and `--remove` give and take."""

import re
from typing import Literal

from ...core import NAME, SETTLEMENT, Option, Refused, Turn, defined, normalise, slug, unknown
from .building import BUILDING_LEVEL
from .events.places import BiomeRuled, PlaceGranted, SettledDown, TookToWandering, TribeFounded
from .events.work import BuildingRemoved, Built, DevelopmentRemoved, KnowledgeRuled
from .house_rules import SETTLERS, START_PEOPLE
from .learning import require_unknown
from .production import add_development, development_name
from .state import Tribe, place_at, tribe_of
from .tables import BIOME, DEVELOPMENT, KIND, LIMITS, PRESERVATION, TECHNOLOGY, people_text
from .war import lose_place


def _knowledge(what: str) -> tuple[Literal["preservation", "tool", "technology"], str] | None:
    if TECHNOLOGY.match(what):
        return "preservation", PRESERVATION
    if found := re.fullmatch(r"(?i)(tool|technology) +(.+)", what):
        return _knowledge(found[2]) or (
            "tool" if slug(found[1]) == "tool" else "technology",
            found[2],
        )
    return None


def add(turn: Turn[Tribe], where: str, what: str) -> None:
    home = re.fullmatch(r"(?i)(?:settlement|camp) (.+),(.+)", what)
    if home:
        _grant_place(turn, turn.nation(where), NAME.read(home[1], turn), BIOME.read(home[2], turn))
    elif (land := re.fullmatch(r"(?i)biome[ :]+(.+)", what)) and not defined(turn, what):
        tribe, place = place_at(turn, where)
        turn.emit(tribe, BiomeRuled(place.id, BIOME.read(land[1], turn)))
    elif knowledge := _knowledge(what):
        tribe = tribe_of(turn, where)
        require_unknown(turn, tribe, knowledge[1])
        turn.emit(tribe, KnowledgeRuled(*knowledge, known=True))
    elif KIND.match(what) == "sedentary":
        _settle_down(turn, place_at(turn, where)[0])
    elif KIND.match(what) == "nomadic":
        if (tribe := tribe_of(turn, where)).nomadic:
            raise Refused(f"{turn.name(tribe.id)} is nomadic already.")
        turn.emit(tribe, TookToWandering())
    else:
        _add_to_place(turn, where, what)


def _grant_place(turn: Turn[Tribe], tribe: Tribe, name: str, biome: str) -> None:
    """Give a tribe a new settlement or camp. This also brings back a tribe that has died out."""
    place, people = turn.christen(SETTLEMENT, name, tribe.id), turn.rule(START_PEOPLE)
    if tribe.communities:
        turn.emit(tribe, PlaceGranted(place, biome, 0 if tribe.nomadic else turn.rule(SETTLERS)))
        return
    people = people if tribe.nomadic else min(people, LIMITS[0])
    turn.emit(tribe, TribeFounded(tribe.kind, place, biome, people, tribe.player))


def _settle_down(turn: Turn[Tribe], tribe: Tribe) -> None:
    """Make nomads sedentary. They spread evenly, and each camp rises to a level that fits them."""
    name, (each, more) = turn.name(tribe.id), divmod(tribe.population(), len(tribe.places))
    if not tribe.nomadic:
        raise Refused(f"{name} is sedentary already.")
    if not each:
        raise Refused(
            f"{name} has {people_text(more)}, too few for all its camps. Remove a camp first."
        )
    homes = {}
    for index, camp in enumerate(tribe.places.values()):
        people = each + (index < more)
        homes[camp.id] = max(camp.level, sum(people > most for most in LIMITS[:-1])), people
    turn.emit(tribe, SettledDown(homes))


def _add_to_place(turn: Turn[Tribe], where: str, what: str) -> None:
    """Grant a development, such as "farm", or a building, such as "temple, level 2"."""
    tribe, place = place_at(turn, where)
    levelled = re.fullmatch(r"(?i)(.*[^\s,])[\s,]+level (\S+)", what)
    name, level = (levelled[1], BUILDING_LEVEL.read(levelled[2], turn)) if levelled else (what, 0)
    design = defined(turn, name, "building")
    name = design.name if design else name
    standing = place.buildings.get(normalise(name))
    if kind := DEVELOPMENT.match(name):
        if levelled:
            raise Refused("A development has no level. Write: ", Option("add", kind))
        add_development(turn, tribe, place, kind, ruled=True)
    elif standing and (standing.level == level or not levelled):
        raise Refused(
            f"{turn.name(place.id)} already has its {standing.name}, at level {standing.level}. "
            f'Give another name, or another level, as in "{standing.name}, level N".'
        )
    else:
        turn.emit(tribe, Built(place.id, name, level, ruled=True))


def remove(turn: Turn[Tribe], where: str, what: str) -> None:
    """Take away a building, a development or a tool. "camp" or "settlement" takes the place."""
    tribe, place = place_at(turn, where)
    itself = "camp" if place.camp else "settlement"
    if building := place.buildings.get(normalise(what)):
        turn.emit(tribe, BuildingRemoved(place.id, building.name))
    elif development := place.development(development_name(slug(what))):
        turn.emit(tribe, DevelopmentRemoved(place.id, development.name))
    elif (knowledge := _knowledge(what)) and (name := tribe.knows(knowledge[1])):
        if knowledge[0] != "preservation":
            knowledge = "tool" if name in tribe.tools else "technology", name
        turn.emit(tribe, KnowledgeRuled(*knowledge, known=False))
    elif slug(what) == itself:
        lose_place(turn, tribe, place.id, "destroyed by the DM's ruling")
    else:
        known = [*(b.name for b in place.buildings.values()), *(d.name for d in place.developments)]
        raise unknown(f"building or development at {turn.name(place.id)}", what, known)
