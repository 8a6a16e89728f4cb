"""Armies raised, moved, strengthened and worn down."""

from ....core import Event, Names
from ..state import Army, Bonus, Nation


class Recruited(Event, tag="recruited"):
    army: str
    place: str

    def apply(self, nation: Nation) -> None:
        nation.armies[self.army] = Army(self.army, self.place)

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} musters at {name(self.place)}."


class Marched(Event, tag="marched"):
    army: str
    place: str = ""
    spot: str = ""
    by_road: bool = False
    due: int = 0

    def apply(self, nation: Nation) -> None:
        army = nation.armies[self.army]
        army.place, army.spot, army.due = self.place, self.spot, self.due

    def tell(self, name: Names) -> str:
        way = "by road" if self.by_road else "across country"
        due = f", to arrive in month {self.due}" if self.due else ""
        return f"The army {name(self.army)} marches {way} to {self.spot or name(self.place)}{due}."


class Arrived(Event, tag="arrived"):
    army: str
    place: str = ""
    spot: str = ""

    def apply(self, nation: Nation) -> None:
        nation.armies[self.army].due = 0

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} reaches {self.spot or name(self.place)}."


class BonusGained(Event, tag="bonus-gained"):
    army: str
    bonus: Bonus
    total: int

    def apply(self, nation: Nation) -> None:
        nation.armies[self.army].bonuses.append(self.bonus)

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} gains +1 from its {self.bonus}, making +{self.total}."


class BonusLost(Event, tag="bonus-lost"):
    army: str
    bonus: Bonus
    index: int
    total: int

    def apply(self, nation: Nation) -> None:
        del nation.armies[self.army].bonuses[self.index]

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} gives up its {self.bonus}, leaving +{self.total}."


class ArmsLost(Event, tag="arms-lost"):
    army: str

    def apply(self, nation: Nation) -> None:
        nation.armies[self.army].arms_lost += 1

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} falls a step behind its nation in arms."


class ArmyDestroyed(Event, tag="army-destroyed"):
    """An army is destroyed. Both its own nation and the victor record this event."""

    audience = "public"
    army: str

    def apply(self, nation: Nation) -> None:
        nation.armies.pop(self.army, None)

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} is destroyed."
