"""What lies ahead for a tribe: its concerns, next month's changes and a forecast's risks."""

from collections.abc import Iterator, Sequence

from ...core import Call, Concern, Event, Risk, Rule, View, call_for, listing, plural
from .building import Improve, improvement_fault
from .events.month import Starved
from .learning import Learn
from .production import (
    Assign,
    Develop,
    development_fault,
    food,
    food_need,
    idle,
    shortage_loss,
    worked,
)
from .state import Community, Tribe
from .tables import FOODS, PRESERVATION, people_text


def concerns(view: View[Tribe], tribe: Tribe) -> Iterator[Concern]:
    if view.is_paused(tribe.id):
        return
    name = view.name(tribe.id)
    if tribe.communities and not tribe.places:
        text = f"{name} has no camp, and so no food of its own. It can pitch one by settling."
        yield Concern(text, urgent=True)
    for community in tribe.communities.values():
        if not view.is_new(community.id):
            yield from _hunger(view, tribe, community)
    for place in tribe.places.values():
        if waiting := [development.name for development in idle(view, tribe, place)]:
            here = view.name(place.id)
            assign = Assign(place.id, waiting[0])
            mend = call_for(assign, view.name) if worked(view, tribe, place) else ""
            yield Concern(f"{here} has no worker for {listing(waiting)}.", mend, choice=True)
    if tribe.actions and tribe.places:
        text = f"{name} has {plural(tribe.actions, 'action')} to spend before the close."
        yield Concern(text, _use_of_an_action(view, tribe), choice=True)


def _hunger(view: View[Tribe], tribe: Tribe, community: Community) -> Iterator[Concern]:
    has = food(view, tribe, community, closing=True).total + community.stored_food
    need, lost = food_need(view, community), shortage_loss(view, community)
    if has < need and lost:
        text = (
            f"{view.name(community.id)} needs {need} food, has {has}, and will lose "
            f"{people_text(lost)} at the close."
        )
        yield Concern(text, _more_food(view, tribe, community, need - has), urgent=True)


def _more_food(view: View[Tribe], tribe: Tribe, community: Community, short: int) -> Call:
    for place in (p for p in tribe.places_of(community) if not view.is_new(p.id)):
        waiting = [d.name for d in idle(view, tribe, place) if d.kind in FOODS]
        spare = [d.name for d in worked(view, tribe, place) if d.kind not in FOODS]
        if waiting and spare:
            return call_for(Assign(place.id, waiting[0], from_=spare[-1]), view.name)
        if tribe.actions and not development_fault(view, tribe, place):
            return call_for(Develop(place.id, "herd" if place.camp else "farm"), view.name)
    if tribe.actions and tribe.places and not tribe.preservation:
        return call_for(Learn(tribe.id, PRESERVATION), view.name)
    return call_for(Rule(community.id, gain={"food": short}), view.name, why="famine relief")


def _use_of_an_action(view: View[Tribe], tribe: Tribe) -> Call | str:
    for place in tribe.places.values():
        if not development_fault(view, tribe, place):
            return call_for(Develop(place.id, "herd" if place.camp else "farm"), view.name)
        if not improvement_fault(view, tribe, place):
            return call_for(Improve(place.id), view.name)
    return "" if tribe.preservation else call_for(Learn(tribe.id, PRESERVATION), view.name)


def forewarnings(view: View[Tribe], tribe: Tribe) -> Iterator[str]:
    if view.is_paused(tribe.id):
        return
    for community in tribe.communities.values():
        name, meal = view.name(community.id), food(view, tribe, community).total
        if view.is_new(community.id):
            need = food_need(view, community)
            yield f"{name} first eats at that month's close. It needs {need} food, and has {meal}."
        elif late := meal - food(view, tribe, community, closing=True).total:
            yield f"A new camp starts to feed {name}, with {late} food that this close lacks."


def risks(tribe: Tribe, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        if isinstance(event, Starved):
            yield Risk("losing people", "hunger") if event.lost else Risk("going hungry")
