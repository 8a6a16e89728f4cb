"""What a building or an upgrade costs.

The recipe is multiplied for an upgrade, then changed by the biome, and halved for a farm in spring.
"""

from ...core import Option, Refused, View, goods_text, listing, shortfall
from .house_rules import COSTS, UPGRADE_NUMBER, season_of
from .state import Building, Nation, Settlement
from .tables import FARMS, HEATING, KIND, KINDS, RESOURCE, a, divide

Cost = dict[str, int]


def prices(
    view: View[Nation],
    town: Settlement,
    kind: str,
    upgrading: Building | None = None,
    paid_with: str = "",
    double: str = "",
) -> list[Cost]:
    """Every way to pay, in the table's order and with lumber doubled before stone."""
    if kind in KINDS:
        recipes = view.rule(COSTS["fortress-upgrade" if upgrading and kind == "fortress" else kind])
    else:
        recipes = (split_cost(view, kind)[0],)
    chosen = [recipe for recipe in recipes if paid_with in recipe][:1] if paid_with else recipes
    if not chosen:
        ways = listing(map(goods_text, recipes), "or")
        raise Refused(f"No recipe for {a(kind)} uses {paid_with}: it takes {ways}.")
    if double and town.biome != "plains":
        raise Refused(f"Only plains double a cost, and {view.name(town.id)} is {town.biome}.")
    times = _multiplier(view, town, upgrading) if upgrading else 1
    spring_farm = kind in FARMS and season_of(view, view.month) == "spring"
    found = []
    for recipe in chosen:
        for cost in _in_biome({r: n * times for r, n in recipe.items()}, town.biome, double):
            found.append({r: divide(n) for r, n in cost.items()} if spring_farm else cost)
    if not found:
        raise Refused(f"That recipe for {a(kind)} uses no {double}, so {double} cannot be doubled.")
    return found


def split_cost(view: View[Nation], kind: str) -> tuple[Cost, Cost]:
    """A defined building's cost: what comes out of a settlement's stock, and the rest."""
    cost = {good: amount for good, amount in KIND.definition(view, kind).cost.items() if amount}
    stocked = {good: amount for good, amount in cost.items() if RESOURCE.find(good, view)}
    return stocked, {good: amount for good, amount in cost.items() if good not in stocked}


def first_affordable(
    view: View[Nation], town: Settlement, ways: list[Cost], to: str, may_be_free: bool = False
) -> Cost:
    for cost in ways:
        if town.has(cost):
            return cost
    name, has_free = view.name(town.id), may_be_free and town.free_buildings
    nearest = min(ways, key=lambda cost: sum(max(n - town.held(r), 0) for r, n in cost.items()))
    raise shortfall(
        name,
        nearest,
        town.stock,
        f"{name} cannot {to}: {'; or '.join(map(town.shortfall, ways))}. It can ",
        ("use a free building with ", Option("free"), ", ") if has_free else "",
        "trade for more, or wait for next month's yield.",
    )


def _multiplier(view: View[Nation], town: Settlement, building: Building) -> int:
    if building.kind in HEATING:
        return 1
    if building.kind == "medical-center":
        return town.category
    return building.level + (view.rule(UPGRADE_NUMBER) == "level")


def _in_biome(cost: Cost, biome: str, double: str) -> list[Cost]:
    if biome == "mountains" and "stone" in cost:
        return [cost | {"stone": divide(cost["stone"])}]
    doubled = [r for r in ("lumber", "stone") if biome == "plains" and r in cost]
    if double:
        return [cost | {double: cost[double] * 2}] if double in doubled else []
    return [cost | {resource: cost[resource] * 2} for resource in doubled] or [cost]
