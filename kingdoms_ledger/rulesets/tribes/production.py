"""Production: a place's developments, who works them, and the food that they make."""

import re
from collections import Counter
from typing import Annotated, NamedTuple

from ...core import (
    PLACE,
    WORD,
    Arg,
    Cue,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    call_for,
    listing,
    numbered,
    plural,
    unknown,
)
from .events.work import Developed, WorkerMoved
from .house_rules import FOOD_PER_PERSON, PRESERVED_PERCENT, SHORTAGE_LOSS, TOOL_SLOTS
from .state import Community, Development, Place, Tribe, place_at, require_action
from .tables import CAMP_PRODUCTION, DEVELOPMENT, FOODS, LIMITS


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


def development_fault(view: View[Tribe], tribe: Tribe, place: Place) -> str:
    """Why the place has no free point of production, or ""."""
    points, taken = production(view, tribe, place), len(place.developments)
    if taken < points:
        return ""
    return f"it has {points} production and {plural(taken, 'development')}, so no point is free"


def add_development(
    turn: Turn[Tribe], tribe: Tribe, place: Place, kind: str, ruled: bool = False
) -> None:
    turn.emit(tribe, Developed(place.id, numbered(kind, turn.serial(place.id, kind)), kind, ruled))


def development_name(word: str) -> str:
    """A development's standard name. The first of a kind has no number, so farm-1 gives farm."""
    return DEVELOPMENT.match(re.sub(r"-1$", "", word)) or word


def _find(view: View[Tribe], place: Place, word: str) -> Development:
    if found := place.development(development_name(word)):
        return found
    what = f"development at {view.name(place.id)}"
    raise unknown(what, word, (development.name for development in place.developments))


class Develop(Order):
    """Put a free point of production to work (1 action).

    A farm, herd or fish makes 1 food a month. A resource, upgrade or good adds 1 to that stock
    when a month opens. Nomads do not farm.
    """

    verb = "develop"
    example = "develop Ashford farm"
    sentence = Sentence("put a point of production to work on {kind} at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "develop",
        "~make, ~build, work, gather, assign, set, go, keep, breed, grow",
        cues={
            "count": Cue(after="action, worker, point"),
            "kind": Cue(
                tells=True,
                means={
                    "field, crops, farmland": "farm",
                    "cattle, livestock, goats, sheep, pasture": "herd",
                    "fishery, fishermen": "fish",
                },
            ),
        },
        extras="development, production, point, worker, someone, somebody, people, person, "
        "to work, free",
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    kind: Annotated[str, Arg(DEVELOPMENT)]

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        name = turn.name(place.id)
        if place.camp and self.kind == "farm":
            herd = call_for(Develop(place.id, "herd"), turn.name)
            raise Refused("Nomads do not farm. They can herd or fish: ", herd)
        if fault := development_fault(turn, tribe, place):
            if not place.camp:
                way = "Production comes with more people, a higher level or a tool."
            else:
                way = "Use another camp." if place.is_at_top() else "Improve the camp first."
            raise Refused(f"{name} cannot develop more: {fault}. {way}")
        require_action(turn, tribe)
        add_development(turn, tribe, place, self.kind)


def _own_idle(view: View[Tribe], nation: str) -> list[str]:
    tribe = view.nation(nation)
    return [each.name for place in tribe.places.values() for each in idle(view, tribe, place)]


def _own_worked(view: View[Tribe], nation: str) -> list[str]:
    tribe = view.nation(nation)
    return [each.name for place in tribe.places.values() for each in worked(view, tribe, place)]


class Assign(Order):
    """Move a worker to an idle development (no action).

    When production falls short, the newest developments stand idle. This chooses otherwise.
    """

    verb = "assign"
    example = "assign Ashford farm-2 --from good"
    sentence = Sentence("move a worker[ from {from_}] to {development} at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "assign, reassign",
        "move, switch, shift",
        "worker",
        {
            "development": Cue(before="to, onto, on", fact="development"),
            "from_": Cue(before="from, off", fact="development"),
        },
    )

    place: Annotated[str, Arg(PLACE)]
    development: Annotated[str, Arg(WORD, "DEVELOPMENT", offers=_own_idle)]
    from_: Annotated[
        str, Opt(WORD, "The one to leave idle. Default: the last that works.", offers=_own_worked)
    ] = ""

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        name, joined = turn.name(place.id), _find(turn, place, self.development)
        working, waiting = worked(turn, tribe, place), idle(turn, tribe, place)
        if joined in working:
            others = listing(d.name for d in waiting) or "nothing"
            raise Refused(f"{joined.name} at {name} already has its worker. Idle there: {others}.")
        if not working:
            raise Refused(f"{name} has 0 production, so no worker to move. Let it grow first.")
        left = _find(turn, place, self.from_) if self.from_ else working[-1]
        if left not in working:
            raise Refused(
                f"{left.name} at {name} is idle, so it has no worker to give. Take one from "
                f"{listing((d.name for d in working), 'or')}."
            )
        turn.emit(tribe, WorkerMoved(place.id, left.name, joined.name))
