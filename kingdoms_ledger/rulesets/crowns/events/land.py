"""Nations and settlements: their founding, size and fall."""

from ....core import Event, Names, goods_text
from ..state import Nation, Settlement
from ..tables import RESOURCES, SIZES, government_text


class NationFounded(Event, tag="nation-founded"):
    audience = "public"
    government: str
    capital: str
    desert_born: bool = False
    player: str = ""
    own_name: str = ""

    def apply(self, nation: Nation) -> None:
        nation.government, nation.capital = self.government, self.capital
        nation.desert_born, nation.player = self.desert_born, self.player
        nation.own_name = self.own_name

    def tell(self, name: Names) -> str:
        return f"{name.nation} is founded as {government_text(self.own_name or self.government)}."


class GovernmentChanged(Event, tag="government-changed"):
    audience = "public"

    government: str
    own_name: str = ""

    def apply(self, nation: Nation) -> None:
        nation.government, nation.own_name = self.government, self.own_name

    def tell(self, name: Names) -> str:
        return f"{name.nation} is now {government_text(self.own_name or self.government)}."


class SettlementFounded(Event, tag="settlement-founded"):
    audience = "public"
    place: str
    biome: str
    category: int
    free_buildings: int
    own_dice: tuple[int, ...] = ()
    water_perk: bool = False

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place] = Settlement(
            self.place,
            self.biome,
            self.category,
            dict.fromkeys(RESOURCES, 0),
            self.free_buildings,
            own_dice=self.own_dice,
            water_perk=self.water_perk,
        )

    def tell(self, name: Names) -> str:
        size = SIZES[self.category]
        return f"{name(self.place)} ({self.biome}) is settled as a {size} of {name.nation}."


class SettlementStocked(Event, tag="stocked"):
    place: str
    goods: dict[str, int]

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].add(self.goods)

    def tell(self, name: Names) -> str:
        goods = {resource: amount for resource, amount in self.goods.items() if amount}
        return f"{name(self.place)} starts with {goods_text(goods)}."


class SettlersSent(Event, tag="settlers-sent"):
    place: str
    food: int

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].stock["food"] -= self.food

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} sends out settlers with {self.food} food."


class Grew(Event, tag="grew"):
    prominence = "headline"
    place: str
    category: int
    food: int | None = None
    """The food that it paid, or None if an event or a ruling made it grow."""

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.category = self.category
        if self.food is not None:
            town.stock["food"] -= self.food
            town.grew = True

    def tell(self, name: Names) -> str:
        price = f", for {self.food} food" if self.food else ""
        return f"{name(self.place)} grows into a {SIZES[self.category]}{price}."

    def hearsay(self, name: Names) -> str:
        return f"{name(self.place)} is growing."


class Shrank(Event, tag="shrank"):
    prominence = "headline"
    place: str
    category: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.category, town.shrank, town.hardships = self.category, True, 0

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} shrinks to a {SIZES[self.category]}."

    def hearsay(self, name: Names) -> str:
        return f"{name(self.place)} is losing its people."


class SettlementLost(Event, tag="settlement-lost"):
    audience = "public"
    place: str
    to: str = ""
    """The nation that occupies it. With none, it is destroyed."""

    def apply(self, nation: Nation) -> None:
        del nation.settlements[self.place]
        nation.battalions = {n: b for n, b in nation.battalions.items() if b.home != self.place}

    def tell(self, name: Names) -> str:
        if self.to:
            return f"{name(self.to)} occupies {name(self.place)}."
        return f"{name(self.place)} is destroyed."


class SettlementCeded(SettlementLost, tag="settlement-ceded"):
    def tell(self, name: Names) -> str:
        return f"{name.nation} hands {name(self.place)} over to {name(self.to)}."


class CapitalMoved(Event, tag="capital-moved"):
    audience = "public"
    place: str

    def apply(self, nation: Nation) -> None:
        nation.capital = self.place

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} is now the capital of {name.nation}."


class NationFell(Event, tag="nation-fell"):
    audience = "public"

    def apply(self, nation: Nation) -> None:
        nation.capital = ""

    def tell(self, name: Names) -> str:
        return f"{name.nation} has fallen."


class PolicySet(Event, tag="policy-set"):
    place: str
    key: str
    value: str

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].policies[self.key] = self.value

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} has a standing order: {self.key} {self.value}."
