"""The numbers on a sheet, and how the DM's `rule` moves each."""

import re

from msgspec.structs import replace

from ...core import (
    Facts,
    NamedNumbers,
    NumberChange,
    Numbers,
    Quantity,
    Refused,
    Turn,
    View,
    plural,
)
from .battalions import whereabouts
from .building import building_in, building_name
from .closing import food_need, water_need
from .events.buildings import BuildingUpgraded
from .events.land import Grew, Shrank
from .events.rulings import CAMP_BONUS, DERIVED, BattalionRuled, DiceRuled, Ruled
from .house_rules import top_level
from .state import Battalion, Nation, Settlement, base_dice, settlement_at, slots, water_dc
from .tables import DRY_MONTHS, OTHER_NAMES, RESOURCES, SIZES, TOP_CATEGORY, YIELDS
from .yields import camp_bonus

_MOST_SIDES = 100

_CATEGORY = Quantity(
    "category", ("categories", "size"), "size", SIZES.__getitem__, least=1, most=TOP_CATEGORY
)


def _derived(view: View[Nation], nation: Nation, town: Settlement) -> dict[str, int]:
    return {
        "water-dc": water_dc(view, town),
        "slots": slots(view, town),
        "food-need": food_need(view, nation, town)[0],
        "water-need": water_need(view, nation, town),
    }


def _record(turn: Turn[Nation], nation: Nation, town: Settlement, change: NumberChange) -> None:
    if change.quantity == "category":
        turn.emit(nation, (Grew if change.amount > 0 else Shrank)(town.id, change.value))
        return
    amount = change.amount
    if change.quantity in DERIVED:
        # Shrinking after an earlier ruling may have left the sum below 0.
        by_the_book = _derived(turn, nation, replace(town, ruled={}))[change.quantity]
        amount = change.value - by_the_book - town.ruled.get(change.quantity, 0)
    turn.emit(nation, Ruled(town.id, change.quantity, amount))


# The stock has its own table, so that moving a resource does not work out every derived number.
NUMBERS = [
    Numbers(
        _CATEGORY,
        *(Quantity(r, [o for o in OTHER_NAMES if OTHER_NAMES[o] == r], "stock") for r in RESOURCES),
        things=lambda nation: nation.settlements,
        find=lambda view, place: settlement_at(view, place)[1],
        derive=lambda _view, _nation, town: {r: town.stock[r] for r in RESOURCES},
        record=_record,
    ),
    Numbers(
        Quantity("free-buildings"),
        Quantity("water-dc", ("dc",), least=1),
        Quantity("dry-months", most=DRY_MONTHS - 1),
        Quantity("poison-risk", most=100),
        Quantity("plague-bill"),
        *map(Quantity, DERIVED),
        things=lambda nation: nation.settlements,
        find=lambda view, place: settlement_at(view, place)[1],
        derive=_derived,
        record=_record,
    ),
]


def numbered_quantity(word: str) -> str | None:
    """The standard name of a number that belongs to one building or battalion, or None.

    Examples are mine-2-level, battalion-1-strength, battalion-1-wounds and battalion-1-arrival.
    A settlement's camp-bonus and its dice, such as food-die, are named here too.
    """
    if word == CAMP_BONUS or word in (f"{resource}-die" for resource in YIELDS):
        return word
    if found := re.fullmatch(r"battalion-([0-9]{1,9})(?:-(strength|wounds|arrival))?", word):
        return f"battalion-{int(found[1])}-{found[2] or 'strength'}"
    found = re.fullmatch(r"(.+)-levels?", word)
    building = building_name(found[1]) if found else None
    return building and f"{building}-level"


def describe(view: View[Nation], nation: Nation) -> Facts:
    # Buildings and battalions are described in words, because players are shown every number
    # that a secret entry changes.
    found: Facts = {}
    for town in nation.settlements.values():
        here = found[town.id] = {"biome": town.biome}
        for b in town.buildings:
            here[b.name] = f"level {b.level}" + ("" if b.use == "working" else f", {b.use}")
        here |= {f"policy {key}": value for key, value in town.policies.items()}
        if bonus := town.ruled.get(CAMP_BONUS):
            here[CAMP_BONUS] = f"{bonus:+} by ruling"
    if nation.government:
        found[nation.id] = {
            "government": nation.own_name or nation.government,
            **{f"battalion-{b.id}": _standing(view, nation, b) for b in nation.by_number()},
        }
    return found


def _standing(view: View[Nation], nation: Nation, battalion: Battalion) -> str:
    if battalion.status == "destroyed":
        return "destroyed"
    wounds = f", {plural(battalion.wounds, 'wound')}" if battalion.wounds else ""
    where = whereabouts(view, battalion).removeprefix("is ")
    return f"strength {nation.strength(battalion)}{wounds}, {where}"


def numbered_amount(view: View[Nation], place: str, quantity: str) -> int:
    nation, town = settlement_at(view, place)
    if quantity == CAMP_BONUS:
        return camp_bonus(town, max(town.lit_camps(), 1))
    if quantity.endswith("-die"):
        return base_dice(view, town)[quantity.removesuffix("-die")]
    if quantity.endswith("-level"):
        return building_in(view, town, quantity.removesuffix("-level")).level
    _, number, aspect = quantity.split("-")
    name, battalion = view.name(nation.id), nation.battalions.get(int(number))
    if battalion is None or battalion.status == "destroyed":
        raise Refused(f"{name} has no battalion {number} standing. Its sheet lists them.")
    if aspect == "arrival" and battalion.status != "marching":
        raise Refused(f"{name}'s battalion {number} is not marching, so it has no arrival to move.")
    strength = nation.strength(battalion)
    return {"strength": strength, "wounds": battalion.wounds, "arrival": battalion.due}[aspect]


def adjust_numbered(turn: Turn[Nation], place: str, quantity: str, amount: int) -> None:
    (nation, town), was = settlement_at(turn, place), numbered_amount(turn, place, quantity)
    if quantity == CAMP_BONUS:
        value = NumberChange(turn.name(place), quantity, was, amount).within()
        by_the_book = camp_bonus(replace(town, ruled={}), max(town.lit_camps(), 1))
        turn.emit(nation, Ruled(place, quantity, value - by_the_book - town.ruled.get(quantity, 0)))
        return
    if quantity.endswith("-die"):
        sides = NumberChange(turn.name(place), quantity, was, amount).within(0, _MOST_SIDES)
        dice = base_dice(turn, town) | {quantity.removesuffix("-die"): sides}
        turn.emit(nation, DiceRuled(place, tuple(dice.values())))
        return
    if quantity.endswith("-level"):
        building = building_in(turn, town, quantity.removesuffix("-level"))
        change = NumberChange(turn.name(place), quantity, was, amount)
        level = change.within(1, top_level(turn, building.kind))
        turn.emit(nation, BuildingUpgraded(place, building.name, amount, level))
        return
    _, number, aspect = quantity.split("-")
    change = NumberChange(turn.name(nation.id), quantity, was, amount)
    value = change.within(turn.month + 1 if aspect == "arrival" else 0)
    if aspect == "strength":
        amount = value - nation.strength_sum(nation.battalions[int(number)])
    turn.emit(nation, BattalionRuled(int(number), aspect, amount, value))


NAMED = NamedNumbers(numbered_quantity, adjust_numbered, numbered_amount)
