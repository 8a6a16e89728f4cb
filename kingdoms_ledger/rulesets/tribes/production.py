"""Production, and the food that comes of it."""

from collections import Counter
from typing import NamedTuple

from ...core import View
from .house_rules import FOOD_PER_PERSON, PRESERVED_PERCENT, SHORTAGE_LOSS, TOOL_SLOTS
from .state import Community, Development, Place, Tribe
from .tables import CAMP_PRODUCTION, FOODS, LIMITS


class Food(NamedTuple):
    total: int
    working: str


def unfloored_production(view: View[Tribe], tribe: Tribe, place: Place) -> int:
    """A place's production before it is held at 0.

    It is below 0 if a ruling took some away, and the place has lost people since.
    """
    if place.camp:
        slots = CAMP_PRODUCTION[place.level]
    else:
        workers = min(tribe.community_of(place.id).people, LIMITS[place.level])
        slots = workers + len(tribe.tools) * view.rule(TOOL_SLOTS)
    return slots + place.ruled.get("production", 0)


def production(view: View[Tribe], tribe: Tribe, place: Place) -> int:
    return max(unfloored_production(view, tribe, place), 0)


def worked(view: View[Tribe], tribe: Tribe, place: Place) -> list[Development]:
    return place.developments[: production(view, tribe, place)]


def idle(view: View[Tribe], tribe: Tribe, place: Place) -> list[Development]:
    return place.developments[production(view, tribe, place) :]


def food(view: View[Tribe], tribe: Tribe, community: Community, closing: bool = False) -> Food:
    """A month's food. A camp that was pitched this month adds nothing to this month's close."""
    places = [p for p in tribe.places_of(community) if not (closing and view.is_new(p.id))]
    parts = Counter(wild=sum(place.wild_food() for place in places))
    parts.update(d.kind for p in places for d in worked(view, tribe, p) if d.kind in FOODS)
    if tribe.preservation:
        parts["preserved"] = parts.total() * view.rule(PRESERVED_PERCENT) // 100
    working = " + ".join(f"{source} {amount}" for source, amount in parts.items())
    if extra := community.extra_food:
        working += f" {'+' if extra > 0 else '-'} ruling {abs(extra)}"
    return Food(max(parts.total() + extra, 0), working)


def food_need(view: View[Tribe], community: Community) -> int:
    return community.people * view.rule(FOOD_PER_PERSON)


def shortage_loss(view: View[Tribe], community: Community) -> int:
    return min(view.rule(SHORTAGE_LOSS), community.people - 1)
