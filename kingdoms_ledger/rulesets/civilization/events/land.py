"""Settlements, roads and the wild."""

from ....core import Event, Names, Source
from ..state import Nation, Road, Settlement


class NationFounded(Event, tag="nation-founded"):
    audience = "public"
    capital: str
    population: int
    player: str = ""

    def apply(self, nation: Nation) -> None:
        nation.founded, nation.capital, nation.player = True, self.capital, self.player
        nation.settlements[self.capital] = Settlement(self.capital, self.population)

    def tell(self, name: Names) -> str:
        capital = "" if name(self.capital) == name.nation else f", {name(self.capital)},"
        return f"{name.nation} is founded. Its capital{capital} has population {self.population}."


class SettlementFounded(Event, tag="settlement-founded"):
    audience = "public"
    place: str
    population: int
    colony: bool = False

    def apply(self, nation: Nation) -> None:
        mother = nation.id if self.colony else ""
        nation.settlements[self.place] = Settlement(self.place, self.population, colony_of=mother)
        nation.colonies_built += self.colony

    def tell(self, name: Names) -> str:
        kind = "colony" if self.colony else "settlement"
        return f"{name.nation} founds the {kind} of {name(self.place)}."


class Nourished(Event, tag="nourished"):
    place: str
    population: int

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].population = self.population

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} grows to population {self.population:,}."

    def hearsay(self, name: Names) -> str:
        return f"{name(self.place)} is growing."


class Fortified(Event, tag="fortified"):
    place: str
    fortification: int

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].fortification = self.fortification

    def tell(self, name: Names) -> str:
        return f"{name(self.place)}'s fortification rises to {self.fortification}."


class RoadBuilt(Event, tag="road-built"):
    """A road is built. The nation at each end records this event."""

    road: Road
    by_another: Source | None = None

    def apply(self, nation: Nation) -> None:
        nation.roads.append(self.road)
        if self.by_another:
            nation.foreign_roads.append((self.road, self.by_another))

    def tell(self, name: Names) -> str:
        return f"A road now joins {name(self.road[0])} and {name(self.road[1])}."

    def hearsay(self, name: Names) -> str:
        return self.tell(name)


class RoadLost(Event, tag="road-lost"):
    road: Road

    def apply(self, nation: Nation) -> None:
        nation.roads.remove(self.road)
        nation.foreign_roads = [each for each in nation.foreign_roads if each[0] != self.road]

    def tell(self, name: Names) -> str:
        return f"The road between {name(self.road[0])} and {name(self.road[1])} is lost."


class BeastTamed(Event, tag="beast-tamed"):
    beast: str

    def apply(self, nation: Nation) -> None:
        nation.beasts.append(self.beast)

    def tell(self, name: Names) -> str:
        return f"{name.nation} tames {self.beast}."


class LandTamed(Event, tag="land-tamed"):
    land: str

    def apply(self, nation: Nation) -> None:
        nation.lands.append(self.land)

    def tell(self, name: Names) -> str:
        return f"{name.nation}'s borders widen to take in {self.land}."

    def hearsay(self, name: Names) -> str:
        return self.tell(name)
