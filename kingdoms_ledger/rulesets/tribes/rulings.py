"""The numbers on a sheet, and how the DM's `rule` moves each."""

from bisect import bisect_left
from typing import Any

from ...core import Facts, NumberChange, Numbers, Quantity, Refused, Turn, View
from .building import successes_needed
from .events.dealings import Ruled
from .events.places import LevelReached
from .production import food, idle, production, unfloored_production, worked
from .state import Community, Place, Tribe, place_at, tribe_of
from .tables import LIMITS, PRESERVATION, STOCKS, people_text


def _record(
    turn: Turn[Tribe], tribe: Tribe, of: Tribe | Community | Place, change: NumberChange
) -> None:
    turn.emit(tribe, Ruled(of.id, change.quantity, change.amount))


def _community(view: View[Tribe], where: str) -> Community:
    tribe = tribe_of(view, where)
    return tribe.community_of(where if tribe.nomadic else place_at(view, where)[1].id)


def _rule_community(
    turn: Turn[Tribe], tribe: Tribe, community: Community, change: NumberChange
) -> None:
    if change.quantity == "population":
        most = None if tribe.nomadic else tribe.places[community.id].capacity()
        way = "To make room, give it a level or more capacity first." if change.amount > 0 else ""
        change.within(1, most, way)
    _record(turn, tribe, community, change)


def _rule_place(turn: Turn[Tribe], tribe: Tribe, place: Place, change: NumberChange) -> None:
    if change.quantity == "level":
        level = change.within(0, len(place.level_names()) - 1)
        room = place.capacity() + LIMITS[level] - LIMITS[change.was]
        if not place.camp and (people := tribe.community_of(place.id).people) > room:
            spare = place.capacity() - people
            lowest = bisect_left(LIMITS, LIMITS[change.was] - spare)
            raise Refused(
                f"{change.owner} has {people_text(people)}, and at level {level} would hold "
                f"{max(room, 0)}. Lower its population, or raise its capacity, first.",
                kind="limit",
                facts={"allowed": min(lowest - change.was, 0)},
            )
        turn.emit(tribe, LevelReached(place.id, level, place.level_names()[level]))
        return
    if change.quantity == "production":
        change = change._replace(amount=change.value - unfloored_production(turn, tribe, place))
    _record(turn, tribe, place, change)


def _settlement(view: View[Tribe], where: str) -> Place:
    if (place := place_at(view, where)[1]).camp:
        raise Refused(
            f"{view.name(where)} is a camp, and only a settlement has capacity and successes. A "
            "camp has a level, production and wild-food."
        )
    return place


def _rule_settlement(turn: Turn[Tribe], tribe: Tribe, place: Place, change: NumberChange) -> None:
    if change.quantity == "capacity":
        change.within(tribe.community_of(place.id).people)
    else:
        way = "For more, give it the level itself." if change.amount > 0 else ""
        change.within(0, max(successes_needed(turn, place) - 1, 0), way)
    _record(turn, tribe, place, change)


NUMBERS: list[Numbers[Any]] = [
    Numbers(
        Quantity("population", ("people", "person"), "size", field="people", least=None),
        Quantity("food", chart="stock", label="food a month"),
        Quantity("stored-food"),
        things=lambda tribe: tribe.communities,
        find=_community,
        derive=lambda view, tribe, community: {"food": food(view, tribe, community).total},
        record=_rule_community,
    ),
    Numbers(
        Quantity("actions", spent=True),
        *(Quantity(kind, chart="stock") for kind in STOCKS),
        find=tribe_of,
        derive=lambda _view, tribe, _: tribe.stocks(),
        record=_record,
    ),
    Numbers(
        Quantity("level", least=None),
        Quantity("production"),
        Quantity("wild-food"),
        things=lambda tribe: tribe.places,
        find=lambda view, where: place_at(view, where)[1],
        derive=lambda view, t, p: {
            "production": production(view, t, p),
            "wild-food": p.wild_food(),
        },
        record=_rule_place,
    ),
    Numbers(
        Quantity("capacity", least=None),
        Quantity("successes", ("success",), least=None),
        things=lambda tribe: {} if tribe.nomadic else tribe.places,
        find=_settlement,
        derive=lambda _view, _, place: {"capacity": place.capacity()},
        record=_rule_settlement,
    ),
]


def describe(view: View[Tribe], tribe: Tribe) -> Facts:
    if not tribe.kind:
        return {}
    found: Facts = {tribe.id: {"kind": tribe.kind, **{f"tool {t}": "known" for t in tribe.tools}}}
    found[tribe.id] |= {f"technology {name}": "known" for name in tribe.technologies}
    if tribe.preservation:
        found[tribe.id][PRESERVATION] = "known"
    for place in tribe.places.values():
        here = found[place.id] = {"biome": place.biome}
        # The prefix keeps the development "good" apart from the stock that is also called "good".
        here |= {f"development {d.name}": "working" for d in worked(view, tribe, place)}
        here |= {f"development {d.name}": "idle" for d in idle(view, tribe, place)}
        here |= {f"building {b.name}": f"level {b.level}" for b in place.buildings.values()}
    return found
