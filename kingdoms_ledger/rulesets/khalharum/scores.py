"""A city's scores, such as Economy and Stability, which are added up whenever they are read."""

from ...core import View, defined
from . import house_rules as house
from . import tables
from .state import Asset, City
from .tables import KINDS, UNIT, WALL_UPGRADES, Kind

Terms = dict[str, int]
"""The parts of a sum, by where each comes from."""

FLOOR = "never below 0:"
SCORES = ("economy", "upkeep", "stability", "defence", "fame", "control")


def stats(view: View[City], asset: Asset) -> Kind:
    """The cost and effects of a building or unit, under the house rules in force."""
    if asset.kind == UNIT:
        return Kind(
            cost=asset.level * view.rule(house.UNIT_COST),
            blocks=0,
            workforce=view.rule(house.UNIT_WORKFORCE),
            upkeep=view.rule(house.UNIT_UPKEEP),
            stability=asset.level * asset.counts,
            defence=asset.level * view.rule(house.UNITS_DEFEND),
        )
    if asset.kind not in KINDS:
        design = defined(view, asset.kind, "building")
        return Kind(
            design.cost.get("bp", 0) if design else 0, view.rule(house.DEFINED_BLOCKS), 0, 0
        )
    row = KINDS[asset.kind]
    if asset.kind == "roads":
        bp = max(asset.locations // tables.ROAD_LOCATIONS, 1)
        return row._replace(cost=bp, workforce=bp * row.workforce, upkeep=bp * row.upkeep)
    if asset.kind == "barracks":
        return row._replace(workforce=view.rule(house.BARRACKS_WORKFORCE))
    if asset.kind == "uncommon-defences":
        row = row._replace(defence=view.rule(house.UNCOMMON_DEFENCE))
    if asset.kind in ("walls", *WALL_UPGRADES):
        row = row._replace(blocks=view.rule(house.WALL_BLOCKS))
    return row


def terms(view: View[City], city: City) -> dict[str, Terms]:
    """The parts that add up to each score, and to the housing, workforce and blocks."""
    working: dict[str, list[Kind]] = {"buildings": [], "units": []}
    unwalled = city.revised and not city.working("walls")
    for asset in city.assets.values():
        if asset.works:
            row = stats(view, asset)
            if unwalled and asset.kind in WALL_UPGRADES:
                row = row._replace(defence=0)
            working["units" if asset.kind == UNIT else "buildings"].append(row)

    def held(column: str) -> Terms:
        return {what: sum(getattr(row, column) for row in rows) for what, rows in working.items()}

    people = city.population
    charisma = sum(seat.charisma for seat in city.council) // (len(city.council) or 1)
    unstaffed = max(city.spare_barracks(), 0) * view.rule(house.BARRACKS_WORKFORCE)
    sums = {
        "economy": {
            "people": people // tables.PEOPLE_PER_ECONOMY,
            **held("economy"),
            "tax": city.tax,
        },
        "upkeep": {"people": people // tables.PEOPLE_PER_UPKEEP, **held("upkeep")},
        "stability": {
            **held("stability"),
            "council": charisma,
            "tax": -city.tax,
            "this month": city.passing_stability,
        },
        "defence": held("defence"),
        "fame": {"base": city.base_fame, **held("fame")},
        "control": {"base": tables.BASE_CONTROL, "people": people // tables.PEOPLE_PER_CONTROL},
        "housing": held("housing"),
        "workforce": {**held("workforce"), "empty barracks": -unstaffed},
        "blocks": {"districts": city.districts * view.rule(house.DISTRICT_BLOCKS)},
    }
    for score, amount in city.adjustments.items():
        sums[score]["other"] = amount
    if city.revised:
        sums["fame"][FLOOR] = max(-sum(sums["fame"].values()), 0)
    return sums


def totals(view: View[City], city: City) -> dict[str, int]:
    return {name: sum(parts.values()) for name, parts in terms(view, city).items()}


def score(view: View[City], city: City, name: str) -> int:
    return sum(terms(view, city)[name].values())


def fame_gain(view: View[City], city: City, amount: int) -> int:
    """How much a city's base Fame must change for its Fame to change by `amount`.

    Losing a building can take the sum below 0, where Fame shows as 0. A gain makes that up too.
    """
    return amount + terms(view, city)["fame"].get(FLOOR, 0) if amount > 0 else amount


def idle(view: View[City], city: City) -> int:
    return max(city.population - score(view, city, "workforce"), 0)


def blocks_used(view: View[City], city: City) -> int:
    """The blocks that all its buildings and projects take, whether they are working or not."""
    return sum(stats(view, asset).blocks for asset in city.assets.values())


def room_for(view: View[City], city: City, newcomers: int) -> int:
    """How many of the newcomers find housing. People who already live there never lose it."""
    if not view.rule(house.HOUSING_LIMITS):
        return newcomers
    return min(newcomers, max(score(view, city, "housing") - city.population, 0))


def staff_fault(view: View[City], city: City, workforce: int) -> str:
    """Why the city cannot staff something, or ""."""
    promised = sum(stats(view, project).workforce for project in city.unfinished())
    if workforce <= (free := max(idle(view, city) - promised, 0)):
        return ""
    besides = f" besides the {promised:,} that its projects will need" if promised else ""
    return (
        f"it needs {workforce:,} idle people and has {free:,}{besides}. Promote the city, or "
        "mothball something"
    )
