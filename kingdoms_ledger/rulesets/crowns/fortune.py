"""The event table, rolled in a settlement's 2nd, 4th, 6th… month. Even faces do nothing."""

from ...core import Turn, View
from .events.buildings import BuildingLost
from .events.land import Grew
from .events.opening import EventBefell, WaterFound
from .growth_and_losses import shrink
from .house_rules import EVENT_ROLLS, EXPLORING, SPARE_HAMLETS
from .state import Nation, Settlement
from .tables import LARGE_SOURCE, TOP_CATEGORY, divide

WILD_ATTACK, SOURCE, PLAGUE, LUCK, NEW_LAND = 1, 3, 5, 7, 9
UNREST, CURSE, EXPLORATION, DRAGON, FESTIVAL = 11, 13, 15, 17, 19

_PLAGUE_FOOD = 10
EFFECTS = {
    LUCK: "claim one resource's yield again",
    NEW_LAND: "a free building",
    CURSE: "this month's food is halved",
    EXPLORATION: "one more of each base die",
}
REROLLED = "each base die is rolled again"


def is_event_due(view: View[Nation], town: Settlement, month: int) -> bool:
    return view.rule(EVENT_ROLLS) and not (month - view.founded(town.id)) % 2


def roll_event(turn: Turn[Nation], nation: Nation, town: Settlement) -> int:
    """Roll and apply a settlement's event. Return the face, or 0 if no event is due.

    A curse and an exploration change the month's yield, so yields.py applies those.
    """
    if not is_event_due(turn, town, turn.month):
        return 0
    face = turn.roll(town.id, "event", 20)
    if face == PLAGUE and (center := town.best("medical-center")):
        bill = divide(_PLAGUE_FOOD * town.category, center)
        effect = f"its medical center will need {bill} food at the close"
        turn.emit(nation, EventBefell(town.id, face, effect, plague_bill=bill))
        return face
    harmful = face in (WILD_ATTACK, PLAGUE, UNREST)
    spared = harmful and town.category == 1 and turn.rule(SPARE_HAMLETS)
    effect = "a Hamlet is spared" if spared else EFFECTS.get(face, "")
    if face == EXPLORATION and turn.rule(EXPLORING) == "reroll":
        effect = REROLLED
    elif face == DRAGON and not town.buildings:
        effect = "it finds nothing to burn"
    elif face == FESTIVAL and town.category == TOP_CATEGORY:
        effect = "a Metropolis can grow no larger"
    turn.emit(nation, EventBefell(town.id, face, effect, face == LUCK, face == NEW_LAND))
    if harmful and not spared:
        shrink(turn, nation, town)
    elif face == SOURCE:
        turn.emit(nation, WaterFound(town.id, LARGE_SOURCE, "", large=True))
    elif face == DRAGON and town.buildings:
        building = town.buildings[turn.roll(town.id, "dragon", len(town.buildings)) - 1]
        turn.emit(nation, BuildingLost(town.id, building.name, "the dragon"))
    elif face == FESTIVAL and town.category < TOP_CATEGORY:
        turn.emit(nation, Grew(town.id, town.category + 1))
    return face
