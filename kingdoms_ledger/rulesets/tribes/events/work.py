"""Developments, buildings and technology."""

from typing import Literal

from ....core import Event, Names, normalise, plural
from ..state import Building, Development, Tribe
from ..tables import FOODS

_RULING = "By the DM's ruling, "


class Developed(Event, tag="developed"):
    place: str
    development: str
    kind: str
    ruled: bool = False

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= not self.ruled
        tribe.places[self.place].developments.append(Development(self.development, self.kind))

    def tell(self, name: Names) -> str:
        makes = "food" if self.kind in FOODS else self.kind
        return (
            f"{_RULING if self.ruled else ''}{name(self.place)} develops {self.development}, "
            f"for 1 {makes} a month."
        )


class DevelopmentRemoved(Event, tag="development-removed"):
    place: str
    development: str

    def apply(self, tribe: Tribe) -> None:
        place = tribe.places[self.place]
        place.developments = [d for d in place.developments if d.name != self.development]

    def tell(self, name: Names) -> str:
        return f"{_RULING}{name(self.place)} loses {self.development}."


class WorkerMoved(Event, tag="worker-moved"):
    place: str
    left: str
    joined: str

    def apply(self, tribe: Tribe) -> None:
        queue = tribe.places[self.place].developments
        a, b = map([d.name for d in queue].index, (self.left, self.joined))
        queue[a], queue[b] = queue[b], queue[a]

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} moves a worker from {self.left} to {self.joined}."


class Built(Event, tag="built"):
    place: str
    building: str
    level: int
    ruled: bool = False

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= not self.ruled
        buildings = tribe.places[self.place].buildings
        buildings[normalise(self.building)] = Building(self.building, self.level)

    def tell(self, name: Names) -> str:
        level = f" (level {self.level})" if self.level else ""
        return (
            f"{_RULING if self.ruled else ''}{name(self.place)} builds its {self.building}{level}."
        )

    def hearsay(self, name: Names) -> str:
        return f"{name(self.place)} has a new building."


class BuildingRemoved(Event, tag="building-removed"):
    place: str
    building: str

    def apply(self, tribe: Tribe) -> None:
        del tribe.places[self.place].buildings[normalise(self.building)]

    def tell(self, name: Names) -> str:
        return f"{_RULING}{name(self.place)} loses its {self.building}."


class PreservationLearnt(Event, tag="preservation-learnt"):
    percent: int

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.preservation = True

    def tell(self, name: Names) -> str:
        return f"{name.nation} learns preservation, for {self.percent}% more food."


class ToolLearnt(Event, tag="tool-learnt"):
    tool: str
    slots: int

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.tools.append(self.tool)

    def tell(self, name: Names) -> str:
        gain = f", for {plural(self.slots, 'more point')} of production in each settlement"
        return f"{name.nation} learns {self.tool}{gain if self.slots else ''}."


class TechnologyLearnt(Event, tag="technology-learnt"):
    technology: str

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.technologies.append(self.technology)

    def tell(self, name: Names) -> str:
        return f"{name.nation} learns {self.technology}."


class KnowledgeRuled(Event, tag="knowledge-ruled"):
    kind: Literal["preservation", "tool", "technology"]
    what: str
    known: bool

    def apply(self, tribe: Tribe) -> None:
        names = tribe.tools if self.kind == "tool" else tribe.technologies
        if self.kind == "preservation":
            tribe.preservation = self.known
        elif self.known:
            names.append(self.what)
        else:
            names.remove(self.what)

    def tell(self, name: Names) -> str:
        return f"{_RULING}{name.nation} {'learns' if self.known else 'forgets'} {self.what}."
