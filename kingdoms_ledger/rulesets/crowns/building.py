"""Building, upgrading and demolishing."""

from typing import Annotated, Any

from ...core import (
    PLACE,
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
    Value,
    View,
    call_for,
    numbered,
    pay_for,
    plural,
    shortfall,
    split_number,
    unknown,
)
from .costs import first_affordable, prices, split_cost
from .events.buildings import BuildingLost, BuildingRaised, BuildingUpgraded
from .events.war import BattalionRaised
from .house_rules import top_level
from .state import Building, Nation, Settlement, settlement_at, slots
from .tables import FARMS, HEATING, KIND, KINDS, RESOURCE, SIZES, a

_EVERYDAY_NAMES = {
    "farm, wheat farm, food farm, fields": "crop-farm",
    "lumber mill, lumber camp, lumberyard, lumber yard, wood farm, tree farm": "lumber-farm",
    "ranch, pasture, livestock farm": "animal-farm",
    "hospital, infirmary, clinic, med center, med centre": "medical-center",
    "house of healing, healing house": "medical-center",
    "rax": "barracks",
    "homes, dwellings": "housing",
    "fort, castle": "fortress",
    "quarry": "mine",
    "guildhall, guild hall": "guild",
    "hunting camp, hunters camp": "camp",
    "heating": "regulation",
}


def building_name(text: str, view: View[Nation] | None = None) -> str | None:
    """A building's standard name, or None: "Hunter's Encampment 2" gives camp-2."""
    word, number = split_number(text)
    kind = KIND.find(word, view) if view else KIND.match(word)
    return kind and numbered(kind, number)


class _BuildingName(Value[str]):
    metavar = "BUILDING"

    def read(self, text: str, view: View[Any]) -> str:
        if name := building_name(text, view):
            return name
        raise unknown("building", text, KIND.choices(view))

    def choices(self, view: View[Nation]) -> list[str]:
        towns = (town for nation in view.nations() for town in nation.settlements.values())
        return sorted({building.name for town in towns for building in town.buildings})


BUILDING = _BuildingName()
_With = Annotated[str, Opt(RESOURCE, "Pick the recipe that uses this.", flag="with")]
_Double = Annotated[
    str,
    Opt(
        Choice("material", ("lumber", "stone"), {"wood": "lumber"}),
        "Plains: which cost is doubled.",
    ),
]


def building_in(view: View[Nation], town: Settlement, name: str) -> Building:
    if building := town.find(name):
        return building
    has = ", ".join(building.name for building in town.buildings) or "none"
    raise Refused(
        f"{view.name(town.id)} has no {name}. Its buildings: {has}.",
        kind="unknown",
        facts={
            "what": "building",
            "typed": name,
            "near": [b.name for b in town.buildings if b.kind == split_number(name)[0]][:3],
        },
    )


def raise_building(
    turn: Turn[Nation],
    nation: Nation,
    town: Settlement,
    kind: str,
    *,
    level: int = 0,
    cost: dict[str, int] | None = None,
    free: bool = False,
) -> None:
    favoured = (nation.government, kind) == ("monarchy", "fortress") or (
        (nation.government, kind) == ("dictatorship", "barracks") and nation.barracks_built < 2
    )
    level = level or (2 if favoured else 1)
    name = numbered(kind, turn.serial(town.id, kind))
    turn.emit(nation, BuildingRaised(town.id, name, kind, level, cost or {}, free))
    if kind == "barracks":
        turn.emit(nation, BattalionRaised(turn.serial(nation.id, "battalion"), town.id, name))


def site_fault(view: View[Nation], town: Settlement, kind: str, free: bool = False) -> str:
    """Why a kind cannot go up here at any price, or ""."""
    if kind in FARMS and town.biome == "desert" and not town.has_large_source:
        return "a desert has no farms until it finds a large water source"
    room = slots(view, town)
    if not free and len(town.buildings) >= room:
        return (
            f"a {SIZES[town.category]} has {plural(room, 'slot')}, and it has filled "
            f"{len(town.buildings)}. Grow, or demolish a building"
        )
    return ""


def free_building_order(view: View[Nation], town: Settlement) -> Call:
    """A sound use for a free building, to offer as an example."""
    kind = "mine" if site_fault(view, town, "crop-farm", free=True) else "crop-farm"
    return call_for(Build(town.id, kind, free=True), view.name)


def upgrade_fault(view: View[Nation], town: Settlement, building: Building) -> str:
    """Why a building cannot be upgraded at any price, or ""."""
    top = top_level(view, building.kind)
    if top == 1:
        return f"{a(building.kind)} has no upgrades"
    if building.kind in HEATING and town.biome != "tundra":
        return "heating is upgraded only in tundra"
    if building.level >= top:
        return f"it is at its top level, {top}"
    if building.kind not in HEATING and not town.working("guild"):
        return "it needs a working guild there"
    return ""


class Build(Order):
    """Raise a building. It works at once, and yields from the next opening.

    "rules PLACE" prices each kind there. With a choice of recipes, the first affordable is used.
    """

    verb = "build"
    example = "build Camelot mine"
    sentence = Sentence(
        "build {kind:a} at {place}[, as a free building{free}][, paying with {with_}][, "
        "doubling {double}]"
    )
    permission = Permission("place")
    phrasing = Phrasing(
        "~build",
        "~make",
        cues={
            "place": Cue(before="in, at, for, to, on"),
            "kind": Cue(tells=True, means=_EVERYDAY_NAMES),
            "free": Cue(before="free, free building, free build, free one, freebie, freebies"),
            "with_": Cue(
                before="with, using, use, from, out of, of, in, pay with, pay in",
                after="housing, house",
            ),
            "double": Cue(before="double, doubling, doubled"),
        },
        extras="building, recipe, pay, paying, paid",
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    kind: Annotated[str, Arg(KIND)]
    free: Annotated[bool, Flag("Spend a free building. It needs no slot.")] = False
    with_: _With = ""
    double: _Double = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        to = f"build {a(self.kind)}"
        if fault := site_fault(turn, town, self.kind, self.free):
            raise Refused(f"{turn.name(town.id)} cannot {to}: {fault}.")
        if self.free and not town.free_buildings:
            name = turn.name(town.id)
            raise shortfall(
                name,
                {"free-buildings": 1},
                {"free-buildings": 0},
                f"{name} has 0 free buildings left. Leave out ",
                Option("free"),
                " to pay for it.",
            )
        cost, rest = None, {} if self.kind in KINDS else split_cost(turn, self.kind)[1]
        if not self.free:
            ways = prices(turn, town, self.kind, None, self.with_, self.double)
            cost = first_affordable(turn, town, ways, to, may_be_free=True)
            pay_for(turn, town.id, rest, self.kind)
        raise_building(turn, nation, town, self.kind, cost=cost, free=self.free)


class Upgrade(Order):
    """Raise a building one level. It needs a working guild there, except for tundra heating."""

    verb = "upgrade"
    example = "upgrade Camelot housing"
    sentence = Sentence(
        "upgrade the {building} at {place}[, paying with {with_}][, doubling {double}]"
    )
    permission = Permission("place")
    phrasing = Phrasing(
        "~upgrade",
        "raise, take, bring, get, level, make",
        "level, next level, tier, rank, bigger, housing up, to 2, to 3, to 4, to 5, to 6",
        {
            "building": Cue(means=_EVERYDAY_NAMES),
            "with_": Cue(before="with, using, use, out of, pay with, pay in, paid in"),
            "double": Cue(before="double, doubling, doubled"),
        },
        "building, recipe, pay, paying, paid",
        verbless=True,
        anywhere=True,
    )

    place: Annotated[str, Arg(PLACE)]
    building: Annotated[str, Arg(BUILDING)]
    with_: _With = ""
    double: _Double = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        building = building_in(turn, town, self.building)
        to = f"upgrade its {building.name}"
        if fault := upgrade_fault(turn, town, building):
            raise Refused(f"{turn.name(town.id)} cannot {to}: {fault}.")
        ways = prices(turn, town, building.kind, building, self.with_, self.double)
        cost = first_affordable(turn, town, ways, to)
        turn.emit(nation, BuildingUpgraded(town.id, building.name, 1, building.level + 1, cost))


class Demolish(Order):
    """Pull a building down, with no refund. A barracks takes its battalion with it."""

    verb = "demolish"
    example = "demolish Camelot mine-2"
    sentence = Sentence("pull down the {building} at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "~demolish",
        "close, shut down, close down",
        cues={"building": Cue(tells=True, means=_EVERYDAY_NAMES)},
        extras="building",
        anywhere=True,
        drastic=True,
    )

    place: Annotated[str, Arg(PLACE)]
    building: Annotated[str, Arg(BUILDING)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        turn.emit(
            nation, BuildingLost(town.id, building_in(turn, town, self.building).name, "demolition")
        )
