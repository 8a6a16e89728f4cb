"""Buildings going up and coming down."""

from ....core import Event, Names, goods_text
from ..state import Building, Nation


class BuildingRaised(Event, tag="building-raised"):
    place: str
    building: str
    kind: str
    level: int
    cost: dict[str, int] = {}
    free: bool = False

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.buildings.append(Building(self.building, self.kind, self.level))
        town.add(self.cost, -1)
        town.free_buildings -= self.free
        nation.free_built += self.free
        nation.barracks_built += self.kind == "barracks"

    def tell(self, name: Names) -> str:
        what = f"its {self.building}" + (f" (level {self.level})" if self.level > 1 else "")
        if self.cost:
            return f"{name(self.place)} builds {what} for {goods_text(self.cost)}."
        return f"{name(self.place)} gets {what}{' as a free building' if self.free else ''}."


class BuildingUpgraded(Event, tag="building-upgraded"):
    place: str
    building: str
    levels: int
    level: int
    cost: dict[str, int] = {}

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.add(self.cost, -1)
        if building := town.find(self.building):
            building.level += self.levels

    def tell(self, name: Names) -> str:
        how = f"for {goods_text(self.cost)}" if self.cost else "by the DM's ruling"
        return f"{name(self.place)}'s {self.building} goes to level {self.level} {how}."


class BuildingLost(Event, tag="building-lost"):
    prominence = "headline"
    place: str
    building: str
    cause: str

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.buildings = [b for b in town.buildings if b.name != self.building]
        town.policies.pop(self.building, None)
        if town.policies.get("shelter") == self.building:
            del town.policies["shelter"]
        for battalion in nation.by_number():
            if (battalion.home, battalion.barracks) == (self.place, self.building):
                del nation.battalions[battalion.id]

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} loses its {self.building} to {self.cause}."
