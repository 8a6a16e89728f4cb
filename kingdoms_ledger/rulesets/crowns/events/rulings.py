"""Numbers that the DM's word moves."""

from ....core import Event, Names, change_text, gain_text
from ..state import Nation
from ..tables import RESOURCES, YIELDS

DERIVED = ("slots", "food-need", "water-need")
CAMP_BONUS = "camp-bonus"
CONDITIONS = {"large-source": "has_large_source", "luck": "lucky", "disease": "diseased"}


class Ruled(Event, tag="ruled"):
    place: str
    quantity: str
    amount: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        if self.quantity in town.stock:
            town.stock[self.quantity] += self.amount
        elif self.quantity in (*DERIVED, CAMP_BONUS):
            town.ruled[self.quantity] = town.ruled.get(self.quantity, 0) + self.amount
        else:
            field = "ruled_dc" if self.quantity == "water-dc" else self.quantity.replace("-", "_")
            setattr(town, field, getattr(town, field) + self.amount)

    def tell(self, name: Names) -> str:
        if self.quantity in RESOURCES:
            return gain_text(name(self.place), self.amount, f"{abs(self.amount)} {self.quantity}")
        return change_text(name(self.place), self.quantity, self.amount)


class Restocked(Event, tag="restocked"):
    """A ruling on a good that the DM defined."""

    place: str
    good: str
    amount: int

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].add({self.good: self.amount})

    def tell(self, name: Names) -> str:
        return gain_text(name(self.place), self.amount, f"{abs(self.amount)} {self.good}")


class BattalionRuled(Event, tag="battalion-ruled"):
    battalion: int
    quantity: str
    amount: int
    value: int

    def apply(self, nation: Nation) -> None:
        battalion = nation.battalions[self.battalion]
        field = {"strength": "ruled", "wounds": "wounds", "arrival": "due"}[self.quantity]
        setattr(battalion, field, getattr(battalion, field) + self.amount)

    def tell(self, name: Names) -> str:
        value = f"month {self.value}" if self.quantity == "arrival" else self.value
        return f"The DM's ruling sets battalion {self.battalion}'s {self.quantity} at {value}."


class ConditionRuled(Event, tag="condition-ruled"):
    """A ruling turns on or off one of CONDITIONS, desert-people, or a building's lit or idle."""

    place: str
    condition: str
    holds: bool
    building: str = ""

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        if self.condition == "desert-people":
            nation.desert_born = self.holds
        elif (building := town.find(self.building)) is None:
            setattr(town, CONDITIONS[self.condition], self.holds)
        elif self.condition == "lit":
            building.lit = self.holds
        else:
            building.use, building.lit = "idle" if self.holds else "working", False

    def tell(self, name: Names) -> str:
        if self.building:
            state = self.condition if self.holds else f"no longer {self.condition}"
            return f"By the DM's ruling, {name(self.place)}'s {self.building} is {state}."
        owner = name.nation if self.condition == "desert-people" else name(self.place)
        return gain_text(owner, self.holds, f"its {self.condition.replace('-', ' ')}")


class BattalionLost(Event, tag="battalion-lost"):
    prominence = "headline"
    battalion: int

    def apply(self, nation: Nation) -> None:
        battalion = nation.battalions[self.battalion]
        battalion.status, battalion.at = "destroyed", ""

    def tell(self, name: Names) -> str:
        return f"By the DM's ruling, battalion {self.battalion} is destroyed."


class BattalionStationed(Event, tag="battalion-stationed"):
    battalion: int
    place: str

    def apply(self, nation: Nation) -> None:
        battalion = nation.battalions[self.battalion]
        battalion.status, battalion.at, battalion.due = "ready", self.place, 0

    def tell(self, name: Names) -> str:
        return f"By the DM's ruling, battalion {self.battalion} stands at {name(self.place)}."


class BiomeChanged(Event, tag="biome-changed"):
    place: str
    biome: str

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].biome = self.biome

    def tell(self, name: Names) -> str:
        return f"By the DM's ruling, {name(self.place)}'s biome is now {self.biome}."


class DiceRuled(Event, tag="dice-ruled"):
    place: str
    dice: tuple[int, ...]
    """The sides of the settlement's die for each of YIELDS, or 0 where it has none."""

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].own_dice = self.dice

    def tell(self, name: Names) -> str:
        dice = ", ".join(f"{r} d{n}" for r, n in zip(YIELDS, self.dice, strict=True) if n)
        return f"By the DM's ruling, {name(self.place)}'s dice are now: {dice or 'none'}."
