"""Numbers that the DM's word moves."""

from ....core import Event, Names, change_text, gain_text
from ..state import Nation
from ..tables import RESOURCES


class Ruled(Event, tag="ruled"):
    place: str
    quantity: str
    amount: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        if self.quantity in town.stock:
            town.stock[self.quantity] += self.amount
        else:
            field = "ruled_dc" if self.quantity == "water-dc" else self.quantity.replace("-", "_")
            setattr(town, field, getattr(town, field) + self.amount)

    def tell(self, name: Names) -> str:
        if self.quantity in RESOURCES:
            return gain_text(name(self.place), self.amount, f"{abs(self.amount)} {self.quantity}")
        return change_text(name(self.place), self.quantity, self.amount)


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
