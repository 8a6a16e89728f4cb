"""A month opens with actions and stocks, and closes with a meal and a chance to grow."""

from collections import Counter

from ...core import Turn
from .events.month import ActionsGained, ActionsLapsed, Ate, GrowthRolled, Produced, Starved
from .house_rules import ACTIONS, CAMPLESS_ACTIONS, GROWTH_DIE, GROWTH_GAIN, STORE_FOOD
from .production import food, food_need, shortage_loss, worked
from .state import Community, Tribe
from .tables import STOCKS


def gain_actions(turn: Turn[Tribe], tribe: Tribe) -> None:
    # A new tribe skipped the close, so actions that a ruling gave it lapse here.
    if tribe.actions:
        turn.emit(tribe, ActionsLapsed(tribe.actions))
    actions = len(tribe.places) * turn.rule(ACTIONS)
    if tribe.communities and not tribe.places:
        actions = turn.rule(CAMPLESS_ACTIONS)
    if actions:
        turn.emit(tribe, ActionsGained(actions))


def make_stocks(turn: Turn[Tribe], tribe: Tribe) -> None:
    for place in tribe.places.values():
        if made := Counter(d.kind for d in worked(turn, tribe, place) if d.kind in STOCKS):
            turn.emit(tribe, Produced(place.id, dict(made)))


def lapse_actions(turn: Turn[Tribe], tribe: Tribe) -> None:
    if tribe.actions and not turn.is_new(tribe.id):
        turn.emit(tribe, ActionsLapsed(tribe.actions))


def eat_and_grow(turn: Turn[Tribe], tribe: Tribe) -> None:
    for community in tribe.communities.values():
        if turn.is_new(community.id):
            continue
        meal, need = food(turn, tribe, community, closing=True), food_need(turn, community)
        surplus = meal.total - need
        stored = max(surplus, -community.stored_food)
        if stored > 0 and not turn.rule(STORE_FOOD):
            stored = 0
        turn.emit(tribe, Ate(community.id, meal.total, meal.working, need, stored))
        if surplus > 0:
            _grow(turn, tribe, community, surplus)
        elif short := stored - surplus:
            turn.emit(tribe, Starved(community.id, short, shortage_loss(turn, community)))


def _grow(turn: Turn[Tribe], tribe: Tribe, community: Community, surplus: int) -> None:
    gain = turn.rule(GROWTH_GAIN)
    if not tribe.nomadic:
        gain = min(gain, tribe.places[community.id].capacity() - community.people)
    if gain > 0:
        sides = turn.rule(GROWTH_DIE)
        die = turn.roll(community.id, "growth", sides)
        grew = die <= surplus and die != sides
        turn.emit(tribe, GrowthRolled(community.id, sides, die, surplus, gain if grew else 0))


OPENING = (gain_actions, make_stocks)
CLOSING = (lapse_actions, eat_and_grow)
