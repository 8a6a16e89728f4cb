"""What a close takes."""

from ....core import Event, Names
from ..state import Nation
from ..tables import DRY_MONTHS


class Ate(Event, tag="ate"):
    prominence = "routine"
    place: str
    food: int
    working: str = ""

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].stock["food"] -= self.food

    def tell(self, name: Names) -> str:
        working = f": {self.working}" if self.working else ""
        return f"{name(self.place)} eats {self.food} food{working}."


class PlaguePaid(Event, tag="plague-paid"):
    place: str
    food: int
    bill: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock["food"] -= self.food
        town.plague_bill = 0

    def tell(self, name: Names) -> str:
        rest = f"; the other {self.bill - self.food} is forgiven" if self.food < self.bill else ""
        return f"{name(self.place)} spends {self.food} food on the plague's sick{rest}."


class Drank(Event, tag="drank"):
    prominence = "routine"
    place: str
    water: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock["water"] -= self.water
        town.dry_months = 0

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} drinks {self.water} water." if self.water else ""


class WentDry(Event, tag="went-dry"):
    prominence = "headline"
    place: str
    water: int
    need: int
    months: int
    deadly: bool = False

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock["water"] -= self.water
        town.dry_months = self.months
        if self.deadly:
            town.dry_months = town.drought_penalty = 0
            town.hardships += 1

    def tell(self, name: Names) -> str:
        return (
            f"{name(self.place)} needs {self.need} water and has {self.water}: dry month "
            f"{self.months} of {DRY_MONTHS}{', which costs a category' if self.deadly else ''}."
        )

    def hearsay(self, name: Names) -> str:
        return f"There is drought in {name(self.place)}." if self.deadly else ""


class Suffered(Event, tag="suffered"):
    """A hardship that will cost a category once the whole close is judged."""

    prominence = "headline"
    place: str
    hardship: str

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].hardships += 1

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} {self.hardship}, which costs a category."


class Endured(Event, tag="endured"):
    place: str
    hardship: str

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} {self.hardship}, and comes through."
