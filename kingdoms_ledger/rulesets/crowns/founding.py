"""Founding a nation and settling more land, in play or from a spreadsheet."""

from typing import Annotated

from ...core import (
    NAME,
    PLACE,
    SETTLEMENT,
    Adoption,
    Arg,
    Call,
    Choice,
    Cue,
    Flag,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    Wholes,
    plural,
)
from . import house_rules as house
from . import tables
from .building import free_building_order, raise_building
from .events.land import NationFounded, SettlementFounded, SettlementStocked, SettlersSent
from .events.rulings import DERIVED
from .house_rules import top_level
from .state import Nation, base_dice, require_goods, settlement_at
from .tables import HEATING, KIND

_HEATING = Choice(
    "heating", tables.HEATING, {k: v for k, v in tables.KIND_NAMES.items() if v in tables.HEATING}
)
_PERK = Choice("perk", ("water", *tables.YIELDS), tables.OTHER_NAMES)
_Category = Annotated[int, Opt(Whole(1, tables.TOP_CATEGORY), "Its size, in place of the usual.")]
_Bare = Annotated[bool, Flag("No buildings, no roll of stock, and nothing to pay.")]


class _Founding(Order, kw_only=True):
    biome: Annotated[str, Opt(tables.BIOME, "Its land.")]
    stock: Annotated[
        dict[str, int], Opt(tables.GOODS, "Its first stock, in place of a roll.", zero=True)
    ] = {}
    heating: Annotated[str, Opt(_HEATING, "Tundra: its heating. Default: regulation.")] = ""
    layout: Annotated[
        tuple[int, ...],
        Opt(
            Wholes(count=5),
            "Custom: 8,6,6,4,0 in any order, for lumber, stone, food, metal, animal.",
        ),
    ] = ()
    perk: Annotated[str, Opt(_PERK, "Custom: water at DC 10, or that die one size up.")] = ""

    def _settle(
        self, turn: Turn[Nation], nation: Nation, place: str, free: int, category: int, bare: bool
    ) -> None:
        if self.heating and self.biome != "tundra":
            raise Refused(
                "Only a tundra settlement starts with heating. Leave out ", Option("heating"), "."
            )
        size, dice = category or turn.rule(house.START_CATEGORY), self._own_dice(turn, nation)
        free = 0 if bare else free
        turn.emit(
            nation, SettlementFounded(place, self.biome, size, free, dice, self.perk == "water")
        )
        town = nation.settlements[place]
        if bare:
            if self.stock:
                turn.emit(nation, SettlementStocked(place, self.stock))
            if self.heating:
                raise_building(turn, nation, town, self.heating, level=size)
            return
        stock = self.stock or {
            resource: turn.roll(place, f"start.{resource}", sides)
            for resource, sides in base_dice(turn, town).items()
            if sides
        }
        turn.emit(nation, SettlementStocked(place, stock))
        raise_building(turn, nation, town, "housing", level=size)
        if self.biome == "tundra":
            raise_building(
                turn, nation, town, self.heating or "regulation", level=size, free=free > 0
            )
        if town.free_buildings:
            free_ones = plural(town.free_buildings, "free building")
            example = free_building_order(turn, town)
            turn.advise(f"Next, place its {free_ones}, such as", example)
        turn.advise("See what it can build", Call("rules", [turn.name(place)]))
        if turn.month == 0:
            turn.advise("When every nation is ready, start month 1", Call("advance"))

    def _own_dice(self, turn: Turn[Nation], nation: Nation) -> tuple[int, ...]:
        if self.biome != "custom":
            if self.layout or self.perk:
                raise Refused(
                    Option("layout"),
                    " and ",
                    Option("perk"),
                    " go with ",
                    Option("biome", "custom"),
                    " only.",
                )
            return ()
        if (
            sum(town.biome == "custom" for town in nation.settlements.values())
            >= tables.CUSTOM_LIMIT
        ):
            raise Refused(
                f"{turn.name(nation.id)} already has {tables.CUSTOM_LIMIT} custom settlements, "
                "which is the limit. Choose another biome."
            )
        array = turn.rule(house.DICE["custom"])
        if sorted(self.layout) != sorted(array):
            raise Refused(
                "A custom biome needs ",
                Option("layout"),
                f" with the dice {','.join(map(str, array))} in any "
                "order, for lumber, stone, food, metal and animal.",
                kind="incomplete",
                facts={"verb": self.verb, "field": "layout"},
            )
        return tuple(
            tables.NEXT_DIE.get(sides, sides + 2) if resource == self.perk else sides
            for resource, sides in zip(tables.YIELDS, self.layout, strict=True)
        )


class Found(_Founding, kw_only=True):
    """Found a nation and its capital.

    The capital gets housing, free buildings to place, and one roll of its base dice as stock
    (purposes start.lumber and so on).
    """

    verb = "found"
    example = "found Avalon --capital Camelot --biome forest --government monarchy"
    sentence = Sentence(
        "found {nation}, {government:a} on {biome} land[, with its capital at {capital}][, "
        "of category {category}][, starting with {stock}][, with {heating} for heating][, "
        "with nothing built{bare}][, played by {player}]"
    )

    nation: Annotated[str, Arg(NAME, "NATION")]
    government: Annotated[str, Opt(tables.GOVERNMENT, "Its government.")]
    capital: Annotated[str, Opt(NAME, "Its capital's name. Default: the nation's.")] = ""
    player: Annotated[str, Opt(NAME, "Who plays it.")] = ""
    category: _Category = 0
    bare: _Bare = False

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = turn.found(self.nation)
        capital = turn.christen(SETTLEMENT, self.capital or self.nation, nation.id)
        kind = tables.RULED_AS.get(self.government, self.government)
        own_name = "" if kind == self.government else self.government
        turn.emit(
            nation, NationFounded(kind, capital, self.biome == "desert", self.player, own_name)
        )
        free = turn.rule(house.START_BUILDINGS) + (kind == "democracy")
        self._settle(turn, nation, capital, free, self.category, self.bare)


class Settle(_Founding, kw_only=True):
    """Send settlers from one settlement to found another.

    The parent must be large enough, and pays in food. The new one gets one free building.
    """

    verb = "settle"
    example = "settle Camelot Tintagel --biome coastal"
    sentence = Sentence(
        "send settlers from {place} to found {name}, where the land is {biome}[, "
        "of category {category}][, starting with {stock}][, with {heating} for heating][, "
        "with nothing built{bare}]"
    )
    permission = Permission("place", dm_only=["stock", "category", "bare"])
    phrasing = Phrasing(
        "~settle, found",
        "~make, ~build, send, expand",
        "~town, colony",
        {
            "place": Cue(before="from, out of"),
            "biome": Cue(
                means={
                    "woods, woodland": "forest",
                    "hills, highlands, peaks": "mountains",
                    "swamp, marsh, fen, bog": "wetlands",
                    "grassland, steppe, meadow": "plains",
                    "sea, shore, seaside, beach": "coastal",
                    "snow, ice, arctic": "tundra",
                    "dunes, sands": "desert",
                }
            ),
        },
        "biome, land",
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    name: Annotated[str, Arg(NAME)]
    category: _Category = 0
    bare: _Bare = False

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, parent = settlement_at(turn, self.place)
        if self.bare:
            place = turn.christen(SETTLEMENT, self.name, nation.id)
            self._settle(turn, nation, place, 0, self.category, bare=True)
            return
        size, food = turn.rule(house.SETTLE_CATEGORY), turn.rule(house.SETTLE_FOOD)
        if parent.category < size:
            raise Refused(
                f"{turn.name(parent.id)} cannot send settlers: it must be a {tables.SIZES[size]} "
                f"(category {size}) and is a {tables.SIZES[parent.category]} ({parent.category}). "
                "Grow it first."
            )
        require_goods(turn, parent, {"food": food}, "send settlers")
        place = turn.christen(SETTLEMENT, self.name, nation.id)
        turn.emit(nation, SettlersSent(parent.id, food))
        self._settle(turn, nation, place, turn.rule(house.SETTLE_BUILDINGS), self.category, False)


_PER_PLACE = ("biome", "category", "heating", "layout", "perk")


def _settlement(capital: str, name: str, row: Found) -> Settle:
    return Settle(
        place=capital, name=name, bare=True, **{field: getattr(row, field) for field in _PER_PLACE}
    )


def _essentials(view: View[Nation], place: str) -> list[str]:
    town = settlement_at(view, place)[1]
    unheated = town.biome == "tundra" and not any(b.kind in HEATING for b in town.buildings)
    kinds = ["housing", "regulation"] if unheated else ["housing"]
    return [f"{kind} {min(town.category, top_level(view, kind))}" for kind in kinds]


ADOPTION = Adoption(
    settlement=_settlement,
    per_place=_PER_PLACE,
    # A government would otherwise start these a level higher than the sheet says.
    building=lambda item: f"{item} 1" if KIND.match(item) in ("barracks", "fortress") else item,
    essentials=_essentials,
    derived=("water-dc", *DERIVED),
    sample={
        "category": "2",
        "food": "40",
        "water": "30",
        "buildings": "housing 2, crop farm, mine",
    },
    unlisted=("heating",),
)
