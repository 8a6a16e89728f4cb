"""Raising a place's level, and building what that level allows."""

from typing import Annotated

from ...core import (
    NAME,
    PLACE,
    UNDO,
    Arg,
    Cue,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    call_for,
    defined,
    normalise,
    pay_for,
)
from .events.places import CampImproved, ImprovementTried, LevelReached
from .events.work import Built
from .house_rules import IMPROVE_DC, IMPROVE_SUCCESSES, IMPROVE_WHEN_FULL
from .production import Develop
from .state import Place, Tribe, place_at, require_action
from .tables import DEVELOPMENT, IMPROVE_DIE, LEVELS

BUILDING_LEVEL = Whole(0, len(LEVELS) - 1)


def successes_needed(view: View[Tribe], place: Place) -> int:
    """The successes that a place needs for its next level, or 0 if no roll can raise it."""
    return 0 if place.camp or place.is_at_top() else view.rule(IMPROVE_SUCCESSES)[place.level]


def improvement_fault(view: View[Tribe], tribe: Tribe, place: Place) -> str:
    if place.is_at_top():
        return f"it is at the top level, {place.level} ({place.size()})"
    people = tribe.community_of(place.id).people
    if not place.camp and view.rule(IMPROVE_WHEN_FULL) and people < place.capacity():
        return f"it needs its full population of {place.capacity()} and has {people}"
    return ""


class Improve(Order):
    """Work toward a place's next level (1 action).

    A camp is improved at once. A settlement must be at full population, and rolls a d20
    (purpose improve): 11 or more is a success, and level n takes n successes.
    """

    verb = "improve"
    example = "improve Ashford --dice Ashford.improve=14"
    sentence = Sentence("improve {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "improve, upgrade, level up, enlarge, grow",
        "~upgrade, advance, raise, turn, make, get, take, bring, push, build up, become",
        "~town, camp, next level",
        {"place": Cue(before="in, at, of", tells=True, default="home")},
        "level, roll",
    )

    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        if fault := improvement_fault(turn, tribe, place):
            way = "Settle new land instead." if place.is_at_top() else "Spare food makes it grow."
            raise Refused(f"{turn.name(place.id)} cannot improve: {fault}. {way}")
        require_action(turn, tribe)
        if place.camp:
            turn.emit(tribe, CampImproved(place.id))
            return
        die, dc = turn.roll(place.id, "improve", IMPROVE_DIE), turn.rule(IMPROVE_DC)
        successes, needed = place.successes + (die >= dc), successes_needed(turn, place)
        turn.emit(tribe, ImprovementTried(place.id, die, dc, successes, needed))
        if die >= dc and successes >= needed:
            turn.emit(tribe, LevelReached(place.id, place.level + 1, LEVELS[place.level + 1]))


class Build(Order):
    """Raise a building of any name (1 action).

    The place needs the building's level. Nomads build basic things (level 0), and in an improved
    camp advanced defences (level 1). One that the DM has defined also costs its price. What any
    other does is for the DM to rule.
    """

    verb = "build"
    example = 'build Ashford "Moot Hall" --level 1'
    sentence = Sentence("build {name:a}[ of level {level}] at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "~build",
        "~make",
        cues={
            "place": Cue(before="in, at, for, around"),
            "name": Cue(
                tells=True,
                fact="building",
                means={
                    name: name
                    for name in (
                        "palisade",
                        "shrine",
                        "granary",
                        "longhouse",
                        "totem",
                        "watchtower",
                    )
                },
            ),
            "level": Cue(before="level, tier"),
        },
        extras="building",
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    name: Annotated[str, Arg(NAME)]
    level: Annotated[int, Opt(BUILDING_LEVEL, "How advanced it is, from 0 (basic) to 4.")] = 0

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        here = turn.name(place.id)
        if kind := DEVELOPMENT.match(self.name):
            develop = call_for(Develop(place.id, kind), turn.name)
            raise Refused(f"{self.name} is a development, not a building. Use: ", develop)
        if self.level >= len(place.level_names()):
            raise Refused(
                f"Nomads cannot build at level {self.level}: only basic things (level 0) and, in "
                "an improved camp, advanced defences (level 1). Give a lower ",
                Option("level"),
                ".",
            )
        if self.level > place.level:
            raise Refused(
                f"{here} cannot build {self.name}: it needs level {self.level} "
                f"({place.level_names()[self.level]}) and has level {place.level} "
                f"({place.size()}). Improve it first."
            )
        design = defined(turn, self.name, "building")
        name = design.name if design else self.name
        standing = place.buildings.get(normalise(name))
        if standing and standing.level >= self.level:
            raise Refused(
                f"{here} already has its {standing.name}, at level {standing.level}. Give another "
                "name, or a higher ",
                Option("level"),
                " to rebuild it.",
            )
        require_action(turn, tribe)
        turn.emit(tribe, Built(place.id, name, self.level))
        if design and design.source.secret:
            turn.warn(f"{name} is defined in secret, and its builder now learns the price.", UNDO)
        pay_for(turn, place.id, design.cost if design else {}, name)
        if place.camp and self.level:
            turn.warn("Nomads build only defences at level 1.", UNDO)
