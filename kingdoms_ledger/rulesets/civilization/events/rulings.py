"""States that only the DM's word changes in this way."""

from ....core import Event, Names
from ..state import Nation


class ColonyRuled(Event, tag="colony-ruled"):
    place: str
    colony: bool

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].colony_of = nation.id if self.colony else ""

    def tell(self, name: Names) -> str:
        now = "now" if self.colony else "no longer"
        return f"By the DM's ruling, {name(self.place)} is {now} a colony."


class RumourRuled(Event, tag="rumour-ruled"):
    discovery: str
    told: bool

    def apply(self, nation: Nation) -> None:
        if self.told:
            nation.told_of.append(self.discovery)
        else:
            nation.told_of.remove(self.discovery)

    def tell(self, name: Names) -> str:
        verb = "is told of" if self.told else "forgets what it was told of"
        return f"By the DM's ruling, {name.nation} {verb} {self.discovery}."


class ArmsRuled(Event, tag="arms-ruled"):
    army: str
    steps: int

    def apply(self, nation: Nation) -> None:
        nation.armies[self.army].arms_lost -= self.steps

    def tell(self, name: Names) -> str:
        verb = "regains" if self.steps > 0 else "loses"
        return f"By the DM's ruling, the army {name(self.army)} {verb} a step of its arms."


class ArmyStationed(Event, tag="army-stationed"):
    army: str
    place: str

    def apply(self, nation: Nation) -> None:
        army = nation.armies[self.army]
        army.place, army.spot, army.due = self.place, "", 0

    def tell(self, name: Names) -> str:
        return f"By the DM's ruling, the army {name(self.army)} stands at {name(self.place)}."
