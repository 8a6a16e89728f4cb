"""A tribe, its settlements or camps, and its people."""

from msgspec import Struct

from ...core import (
    Call,
    ForCommandLine,
    ForDM,
    Option,
    Refused,
    Rule,
    State,
    View,
    call_for,
    normalise,
    shortfall,
)
from .tables import CAMP_LEVELS, LEVELS, LIMITS, PRESERVATION, STOCKS, TECHNOLOGY, WILD_FOOD


class Development(Struct):
    name: str
    kind: str


class Building(Struct):
    name: str
    level: int


class Place(Struct):
    """A settlement or a camp. A hand-over stores one whole, so it may only gain fields."""

    id: str
    biome: str
    camp: bool
    level: int = 0
    successes: int = 0
    developments: list[Development] = []
    """Its developments, in the order in which they get workers."""
    buildings: dict[str, Building] = {}
    """Its buildings, by their normalised names."""
    ruled: dict[str, int] = {}
    """What rulings have added to its capacity, production and wild-food."""

    def level_names(self) -> tuple[str, ...]:
        return CAMP_LEVELS if self.camp else LEVELS

    def size(self) -> str:
        return self.level_names()[self.level]

    def is_at_top(self) -> bool:
        return self.level == len(self.level_names()) - 1

    def capacity(self) -> int:
        return LIMITS[self.level] + self.ruled.get("capacity", 0)

    def wild_food(self) -> int:
        return WILD_FOOD[self.biome] + self.ruled.get("wild-food", 0)

    def development(self, name: str) -> Development | None:
        return next((d for d in self.developments if d.name == name), None)


class Community(Struct):
    """People who eat together: one settlement's, or a whole nomadic tribe's.

    Its id is that of the settlement or the tribe.
    """

    id: str
    people: int
    extra_food: int = 0
    """Given or taken by a ruling, for the next meal only."""
    stored_food: int = 0


class Tribe(State):
    kind: str = ""
    player: str = ""
    places: dict[str, Place] = {}
    """Its places, oldest first. Where an order needs a place, the tribe's name means the oldest."""
    communities: dict[str, Community] = {}
    actions: int = 0
    stock: dict[str, int] = {}
    preservation: bool = False
    tools: list[str] = []
    technologies: list[str] = []
    """The technologies that the rules give no effect. The DM rules on what they do."""

    @property
    def nomadic(self) -> bool:
        return self.kind == "nomadic"

    def population(self) -> int:
        return sum(community.people for community in self.communities.values())

    def community_of(self, place: str) -> Community:
        return self.communities[self.id if self.nomadic else place]

    def places_of(self, community: Community) -> list[Place]:
        return list(self.places.values()) if self.nomadic else [self.places[community.id]]

    def stocks(self) -> dict[str, int]:
        return {kind: self.stock.get(kind, 0) for kind in STOCKS}

    def add(self, goods: dict[str, int], sign: int = 1) -> None:
        for kind, amount in goods.items():
            self.stock[kind] = self.stock.get(kind, 0) + sign * amount

    def knowledge(self) -> list[str]:
        preserving = [PRESERVATION] if self.preservation else []
        return [*preserving, *self.tools, *self.technologies]

    def knows(self, name: str) -> str | None:
        wanted = TECHNOLOGY.match(name) or normalise(name)
        return next((known for known in self.knowledge() if normalise(known) == wanted), None)


def tribe_of(view: View[Tribe], thing: str) -> Tribe:
    tribe = view.nation(thing)
    if not tribe.communities:
        raise Refused(f"{view.name(tribe.id)} has no people left. Its history can still be read.")
    return tribe


def place_at(view: View[Tribe], place: str) -> tuple[Tribe, Place]:
    tribe = tribe_of(view, place)
    if not tribe.places:
        name = view.name(tribe.id)
        pattern = Call("settle", [name, "NAME"], [Option("biome", "BIOME")])
        way = ForCommandLine((": ", pattern), " by settling.")
        raise Refused(f"{name} has no camp left. It can pitch one", way)
    if place not in tribe.places:
        raise Refused(f"{view.name(place)} was destroyed. Its history can still be read.")
    return tribe, tribe.places[place]


def require_action(view: View[Tribe], tribe: Tribe) -> None:
    """Refuse unless the tribe has an action left.

    Orders check this last, so that nobody waits for an action only to meet another refusal.
    """
    if not tribe.actions:
        name = view.name(tribe.id)
        grant = call_for(Rule(tribe.id, gain={"action": 1}), view.name, why="REASON")
        advance = ForDM((": ", Call("advance"), ", or grant one with: ", grant), ".")
        way = "Actions come when a month opens", advance
        if view.is_paused(tribe.id):
            way = "It gains none while it is paused", ForDM((". Grant one with: ", grant), ".")
        raise shortfall(
            name,
            {"actions": 1},
            {"actions": 0},
            f"That takes 1 action, and {name} has 0 in month {view.month}. ",
            way,
        )
