"""A nation, its settlements and its battalions, and what can be read off them."""

from typing import Literal

from msgspec import Struct

from ...core import Refused, State, View, listing, shortfall
from .house_rules import DICE, SLOTS, WATER_DC_CAP, WETLANDS_DC
from .tables import BIOMES, CUSTOM_PERK_DC, HEATING, TOP_WATER_DC, YIELDS


class Building(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    kind: str
    level: int
    use: Literal["working", "idle", "shelter"] = "working"
    lit: bool = False


class Settlement(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A settlement. An occupation stores the whole of one, so its fields must never change."""

    id: str
    biome: str
    category: int
    stock: dict[str, int]
    free_buildings: int = 0
    buildings: list[Building] = []
    policies: dict[str, str] = {}
    own_dice: tuple[int, ...] = ()
    water_perk: bool = False
    finds: int = 0
    has_large_source: bool = False
    drought_penalty: int = 0
    ruled_dc: int = 0
    dry_months: int = 0
    poison_risk: int = 0
    diseased: bool = False
    last_food_die: int = 0
    razed_by: tuple[str, ...] = ()
    # The fields from here to `hardships` last for one month.
    food_die: int = 0
    yields: dict[str, int] = {}
    lucky: bool = False
    plague_bill: int = 0
    converted: int = 0
    grew: bool = False
    shrank: bool = False
    hardships: int = 0

    ruled: dict[str, int] = {}
    """What rulings have added for good to its slots, food-need and water-need."""

    def as_ruled(self, quantity: str, by_the_book: int) -> int:
        return max(by_the_book + self.ruled.get(quantity, 0), 0)

    def find(self, name: str) -> Building | None:
        return next((building for building in self.buildings if building.name == name), None)

    def working(self, *kinds: str) -> list[Building]:
        return [b for b in self.buildings if b.kind in kinds and b.use == "working"]

    def best(self, kind: str) -> int:
        """The level of its best working building of a kind, or 0."""
        return max((building.level for building in self.working(kind)), default=0)

    def housing(self) -> int:
        sheltering = any(building.use == "shelter" for building in self.buildings)
        return sum(building.level for building in self.working("housing")) + sheltering

    def lit_camps(self) -> int:
        return sum(building.lit for building in self.buildings)

    def heat(self) -> int:
        warm = (b for b in self.working(*HEATING) if b.lit or b.kind == "regulation")
        return max((building.level for building in warm), default=0)

    def held(self, good: str) -> int:
        """How much of a good it has. A good that the DM defined may be missing from `stock`."""
        return self.stock.get(good, 0)

    def add(self, goods: dict[str, int], sign: int = 1) -> None:
        for resource, amount in goods.items():
            self.stock[resource] = self.held(resource) + sign * amount

    def has(self, goods: dict[str, int]) -> bool:
        return all(self.held(resource) >= amount for resource, amount in goods.items())

    def shortfall(self, goods: dict[str, int]) -> str:
        """Say what it lacks of these goods, as in "it needs 4 stone and has 1"."""
        short = {r: n for r, n in goods.items() if self.held(r) < n}
        needs = listing(f"{amount} {resource}" for resource, amount in short.items())
        return f"it needs {needs} and has {listing(str(self.held(r)) for r in short)}"


class Battalion(Struct):
    id: int
    home: str
    barracks: str
    status: Literal["ready", "marching", "destroyed"]
    at: str = ""
    """Where it stands, or what it marches on."""
    due: int = 0
    boost: int = 0
    wounds: int = 0
    ruled: int = 0


class Nation(State):
    government: str = ""
    own_name: str = ""
    """The government's name, if it plays as another: a theocracy plays as a monarchy."""
    player: str = ""
    desert_born: bool = False
    capital: str = ""
    settlements: dict[str, Settlement] = {}
    battalions: dict[int, Battalion] = {}
    barracks_built: int = 0
    free_built: int = 0
    traded: bool = False

    def ready_at(self, place: str) -> list[Battalion]:
        return [b for b in self.by_number() if b.status == "ready" and b.at == place]

    def by_number(self) -> list[Battalion]:
        return [self.battalions[number] for number in sorted(self.battalions)]

    def strength(self, battalion: Battalion) -> int:
        return max(self.strength_sum(battalion), 0)

    def strength_sum(self, battalion: Battalion) -> int:
        """A battalion's strength before it is held at 0.

        It falls below 0 when a wounded battalion loses the boost or fortress that kept it standing.
        """
        barracks = self.settlements[battalion.home].find(battalion.barracks)
        if battalion.status == "destroyed" or barracks is None:
            return 0
        post = self.settlements.get(battalion.at) if battalion.status == "ready" else None
        fortress = post.best("fortress") if post else 0
        return barracks.level + battalion.boost + battalion.ruled - battalion.wounds + fortress


def living(view: View[Nation], thing: str) -> Nation:
    nation = view.nation(thing)
    if not nation.settlements:
        raise Refused(f"{view.name(nation.id)} has fallen. Its history can still be read.")
    return nation


def settlement_at(view: View[Nation], place: str) -> tuple[Nation, Settlement]:
    nation = living(view, place)
    if place in nation.settlements:
        return nation, nation.settlements[place]
    left = listing(map(view.name, nation.settlements))
    raise Refused(f"{view.name(place)} was destroyed. {view.name(nation.id)} still has {left}.")


def water_dc(view: View[Nation], town: Settlement) -> int:
    base = CUSTOM_PERK_DC if town.water_perk else biome_dc(view, town.biome)
    dc = min(base + town.finds, TOP_WATER_DC) + town.drought_penalty
    return (min(dc, TOP_WATER_DC) if view.rule(WATER_DC_CAP) else dc) + town.ruled_dc


def slots(view: View[Nation], town: Settlement) -> int:
    return town.as_ruled("slots", view.rule(SLOTS)[town.category - 1])


def biome_dc(view: View[Nation], biome: str) -> int:
    return view.rule(WETLANDS_DC) if biome == "wetlands" else BIOMES[biome].water_dc


def base_dice(view: View[Nation], town: Settlement) -> dict[str, int]:
    return dict(zip(YIELDS, town.own_dice or view.rule(DICE[town.biome]), strict=True))


def require_goods(view: View[Nation], town: Settlement, goods: dict[str, int], to: str) -> None:
    if not town.has(goods):
        raise shortfall(
            view.name(town.id),
            goods,
            town.stock,
            f"{view.name(town.id)} cannot {to}: {town.shortfall(goods)}. "
            "It can trade for more, or wait for next month's yield.",
        )
