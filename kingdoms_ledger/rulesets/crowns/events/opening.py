"""What an opening brings."""

from ....core import Event, Names, Prominence, listing
from ..state import Nation
from ..tables import EVENTS, HEARSAY


class MonthBegan(Event, tag="month-began"):
    paused: bool = False
    """A paused nation keeps its fires, its shelter and the yields that luck may claim again.

    No opening renews those, and it would freeze at the first close after it was resumed.
    """

    def apply(self, nation: Nation) -> None:
        nation.traded = False
        for town in nation.settlements.values():
            town.last_food_die, town.food_die, town.converted = town.food_die, 0, 0
            town.grew = town.shrank = False
            if not self.paused:
                town.yields = {}
            for building in town.buildings:
                if not self.paused or building.use == "idle":
                    building.use, building.lit = "working", False


class EventBefell(Event, tag="event-befell"):
    place: str
    face: int
    effect: str = ""
    lucky: bool = False
    free_building: bool = False
    plague_bill: int = 0

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.lucky |= self.lucky
        town.free_buildings += self.free_building
        town.plague_bill += self.plague_bill

    def tell(self, name: Names) -> str:
        what = EVENTS.get(self.face, "A quiet month")
        effect = f": {self.effect}" if self.effect else ""
        return f"{what} at {name(self.place)} (event die {self.face}){effect}."

    def weigh(self) -> Prominence:
        return "headline" if self.face in EVENTS else "routine"

    def hearsay(self, name: Names) -> str:
        return HEARSAY.get(self.face, "").format(name(self.place))


class Foraged(Event, tag="foraged"):
    place: str
    face: int
    risk: int
    risk_after: int

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].poison_risk = self.risk_after

    def tell(self, name: Names) -> str:
        fate = "is poisoned" if self.face <= self.risk else "escapes poison"
        working = f"die {self.face} against a risk of {self.risk}%"
        return f"{name(self.place)} forages twice and {fate}: {working}."

    def weigh(self) -> Prominence:
        return "plain" if self.face <= self.risk else "routine"


class DiseaseRolled(Event, tag="disease-rolled"):
    prominence = "routine"
    place: str
    face: int
    sick: bool = False

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].diseased = self.sick

    def tell(self, name: Names) -> str:
        fate = "will be sick" if self.sick else "will be free of disease"
        return f"{name(self.place)} {fate} next month: disease die {self.face}."


class Idled(Event, tag="idled"):
    place: str
    buildings: tuple[str, ...]

    def apply(self, nation: Nation) -> None:
        for building in nation.settlements[self.place].buildings:
            if building.name in self.buildings:
                building.use = "idle"

    def tell(self, name: Names) -> str:
        return f"Sickness leaves {name(self.place)}'s {listing(self.buildings)} idle this month."


class Sheltered(Event, tag="sheltered"):
    prominence = "routine"
    place: str
    building: str

    def apply(self, nation: Nation) -> None:
        if building := nation.settlements[self.place].find(self.building):
            building.use = "shelter"

    def tell(self, name: Names) -> str:
        return f"{name(self.place)}'s people shelter in the {self.building}."


class Yielded(Event, tag="yielded"):
    prominence = "routine"
    place: str
    resource: str
    amount: int
    working: str
    food_die: int = 0

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock[self.resource] += self.amount
        town.yields[self.resource] = self.amount
        if self.food_die:
            town.food_die = self.food_die

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} gathers {self.amount} {self.resource}: {self.working}."


class FarmsRested(Event, tag="farms-rested"):
    prominence = "routine"
    place: str

    def tell(self, name: Names) -> str:
        return f"{name(self.place)}'s farms do nothing in winter without a working regulation."


class CampsTended(Event, tag="camps-tended"):
    place: str
    lit: tuple[str, ...]
    unlit: tuple[str, ...]
    lumber: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock["lumber"] -= self.lumber
        for building in town.buildings:
            building.lit = building.name in self.lit

    def tell(self, name: Names) -> str:
        burns = [f"burns {self.lumber} lumber in its {listing(self.lit)}"] if self.lit else []
        lacks = [f"has too little lumber to light its {listing(self.unlit)}"] if self.unlit else []
        return f"{name(self.place)} {', and '.join(burns + lacks)}."

    def weigh(self) -> Prominence:
        return "plain" if self.unlit else "routine"


class WaterFound(Event, tag="water-found"):
    place: str
    amount: int
    working: str
    large: bool = False

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock["water"] += self.amount
        town.finds += 1
        town.drought_penalty = 0
        town.has_large_source |= self.large

    def tell(self, name: Names) -> str:
        source = ", a large source" if self.large else ""
        search, _, size = self.working.partition(", size ")
        working = f": {search}" if search else ""
        working += f", then die {size} for how much" if size else ""
        return f"{name(self.place)} finds {self.amount} water{source}{working}."


class WaterMissed(Event, tag="water-missed"):
    place: str
    working: str
    penalty: int = 0

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].drought_penalty += self.penalty

    def tell(self, name: Names) -> str:
        harder = f" Drought adds {self.penalty} to the DC." if self.penalty else ""
        return f"{name(self.place)} finds no water: {self.working}.{harder}"

    def weigh(self) -> Prominence:
        return "plain" if self.penalty else "routine"
