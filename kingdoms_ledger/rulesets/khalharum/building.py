"""Building, and the districts to build in."""

from typing import Annotated

from ...core import (
    NAME,
    Arg,
    Call,
    Cue,
    Definition,
    ForCommandLine,
    ForDM,
    Message,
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
    normalise,
    numbered,
    pay_for,
    plural,
)
from .events.city import DistrictClaimed
from .house_rules import DISTRICT_BLOCKS, ISLANDS, POOL_BLOCKS
from .month import enter_stage
from .naming import CityArg
from .scores import blocks_used, score, staff_fault, stats
from .state import Asset, City
from .tables import DISTRICT_COST, KIND, KINDS, ROAD_LOCATIONS, WALL_UPGRADES
from .treasury import require_bp
from .work import allowance, begin

LOCATIONS = Whole(1, 100_000)


def new_building(
    turn: Turn[City], city: City, kind: str, god: str = "", locations: int = 0
) -> Asset:
    locations = locations or ROAD_LOCATIONS * (kind == "roads")
    return Asset(numbered(kind, turn.serial(city.id, kind)), kind, god=god, locations=locations)


def build_fault(view: View[City], city: City, plan: Asset) -> Message:
    """Why the city cannot start this building, or "" if it can.

    A city that is short of BP can still start. The work then waits until it is paid for.
    """
    row = stats(view, plan)
    return (
        _kind_fault(view, city, plan)
        or _space_fault(view, city, row.blocks)
        or staff_fault(view, city, row.workforce)
    )


def _kind_fault(view: View[City], city: City, plan: Asset) -> Message:
    alike = city.of_kind(plan.kind)
    if plan.kind == "seven-towers":
        return "they are unique. Only a ruling can add them"
    if plan.kind in WALL_UPGRADES and not any(walls.works for walls in city.of_kind("walls")):
        return "they need finished walls in working order, and it has none. Build walls first"
    if plan.kind in ("town-hall", "walls") and len(alike) >= (islands := view.rule(ISLANDS)):
        return (
            f"an island has only one, and it has {len(alike)} on {plural(islands, 'island')}. ",
            ForDM("The house rule islands allows more", "The DM can allow more islands"),
        )
    if plan.kind == "temple" and normalise(plan.god) in (normalise(t.god) for t in alike):
        god = plan.god or "an unnamed god"
        return f"a god has only one, and it has one to {god}. Name another with ", Option("god")
    return ""


def _space_fault(view: View[City], city: City, blocks: int) -> str:
    if not blocks:
        return ""
    mend = f"Claim a district for {DISTRICT_COST} BP, or demolish something"
    free = score(view, city, "blocks") - blocks_used(view, city)
    if blocks > free:
        return f"it needs {plural(blocks, 'block')} and has {max(free, 0):,} free. {mend}"
    if not view.rule(POOL_BLOCKS) and not _fits_one_district(view, city, blocks):
        return f"it has {free:,} blocks free, but not {blocks} in any one district. {mend}"
    return ""


def _fits_one_district(view: View[City], city: City, blocks: int) -> bool:
    """Whether some district has room for a new building of so many blocks.

    The ledger keeps no map, so this lays the whole city out afresh, largest building first.
    """
    sizes = [blocks, *(stats(view, asset).blocks for asset in city.assets.values())]
    gaps = [view.rule(DISTRICT_BLOCKS)] * min(city.districts, len(sizes))
    gaps[-1] += city.adjustments.get("blocks", 0)
    for size in sorted(filter(None, sizes), reverse=True):
        district = next((index for index, gap in enumerate(gaps) if gap >= size), None)
        if district is None:
            return False
        gaps[district] -= size
    return True


def up_front(design: Definition) -> dict[str, int]:
    """The part of a defined building's cost that is paid at the start: everything but BP."""
    return {good: amount for good, amount in design.cost.items() if good != "bp"}


class Build(Order):
    """Start a building. It is paid for as the work is done.

    A city builds 5 BP a month for each 500 people; what is left goes on at later openings.
    "rules CITY" lists what it can build.
    """

    verb = "build"
    example = "build Khalharum market"
    sentence = Sentence(
        "build [{count} × {kind}|{kind:a}]"
        "[ to join {locations:location/locations}][ for the god {god}]"
    )
    permission = Permission("city")
    phrasing = Phrasing(
        "~build",
        "~make",
        cues={
            "kind": Cue(
                tells=True,
                means={
                    "homes, dwellings": "housing",
                    "slums, cheap housing, shacks": "poor-housing",
                    "docks, port": "harbour",
                    "marketplace, bazaar": "market",
                    "school, university, college": "academy",
                    "church, shrine": "temple",
                    "big farm": "large-farm",
                    "city watch, watchhouse, guardhouse": "city-watch-house",
                    "city hall": "town-hall",
                },
            ),
            "count": Cue(only=True),
            "god": Cue(
                before="temple to, temple of, temple for, dedicated to, shrine to, god, honour of"
            ),
            "locations": Cue(after="location, place"),
        },
        extras="building, block, unit, city, dedicated, joining, linking, connecting",
        verbless=True,
    )

    city: CityArg
    kind: Annotated[str, Arg(KIND, "KIND")]
    count: Annotated[int, Opt(Whole(1, 100), "How many to build.")] = 1
    god: Annotated[str, Opt(NAME, "A temple's god.")] = ""
    locations: Annotated[int, Opt(LOCATIONS, "Roads: how many locations they join.")] = 0

    def carry_out(self, turn: Turn[City]) -> None:
        if self.god and self.kind != "temple":
            raise Refused("Only a temple has a god. Leave out ", Option("god"), ".")
        if self.locations and self.kind != "roads":
            raise Refused("Only roads join locations. Leave out ", Option("locations"), ".")
        if self.kind == "roads" and not self.locations:
            raise Refused(
                f"Roads cost 1 BP for each {ROAD_LOCATIONS} locations that they join. "
                "Say how many: ",
                ForCommandLine(Option("locations", "N"), Option("locations")),
                kind="incomplete",
                facts={"verb": self.verb, "field": "locations"},
            )
        city = enter_stage(turn, self.city, "building")
        waiting, goods = 0, {} if self.kind in KINDS else up_front(KIND.definition(turn, self.kind))
        for done in range(self.count):
            plan = new_building(turn, city, self.kind, self.god, self.locations)
            if fault := build_fault(turn, city, plan):
                what = f"more than {done} {self.kind}" if done else f"the {self.kind}"
                raise Refused(f"{turn.name(city.id)} cannot build {what}: ", fault, ".")
            pay_for(turn, city.id, goods, plan.id)
            waiting += begin(turn, city, plan).remaining
        if waiting:
            turn.advise(
                f"The other {waiting:,} BP of work goes on at later openings. {turn.name(city.id)} "
                f"builds up to {allowance(turn, city):,} BP a month, and has {city.bp:,} BP left."
            )


class District(Order):
    """Claim a new district, for 20 BP. It brings more blocks to build on."""

    verb = "district"
    example = "district Khalharum"
    sentence = Sentence("claim a new district")
    permission = Permission("city")
    phrasing = Phrasing(
        "",
        "~make, ~build, claim, annex, expand, zone, clear",
        "district",
        extras="city",
        verbless=True,
    )

    city: CityArg

    def carry_out(self, turn: Turn[City]) -> None:
        city = enter_stage(turn, self.city, "building")
        require_bp(turn, city, DISTRICT_COST, "claim a district")
        turn.emit(city, DistrictClaimed(DISTRICT_COST))
        turn.advise("See what it can build", Call("rules", [turn.name(city.id)]))
