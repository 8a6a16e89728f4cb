"""The numbers on a sheet, and how the DM's `rule` moves each."""

import re

from ...core import (
    NAME,
    Facts,
    NamedNumbers,
    NumberChange,
    Numbers,
    Option,
    Quantity,
    Refused,
    Turn,
    View,
    Whole,
    normalise,
)
from .building import LOCATIONS, new_building
from .events.assets import AssetRemoved, Granted, LevelRuled, RemainingRuled
from .events.city import Ruled
from .events.money import MarksRuled
from .house_rules import TAX_LIMIT
from .naming import TARGET, asset_in, handle_in
from .ruled_states import switch
from .scores import fame_gain, totals
from .state import City
from .tables import HAPPY, KIND, MOODS, REVOLT, UNIT
from .units import TOP_LEVEL, new_unit
from .work import allowance


def _record(turn: Turn[City], city: City, _: City, change: NumberChange) -> None:
    if change.quantity == "mood":
        change.within(REVOLT, HAPPY, f"That is {MOODS[REVOLT]} to {MOODS[HAPPY]}.")
    elif change.quantity == "tax":
        change.within(-turn.rule(TAX_LIMIT), turn.rule(TAX_LIMIT))
    if change.quantity == "fame":
        turn.emit(city, Ruled("fame", fame_gain(turn, city, change.amount), change.value))
    elif change.quantity != "marks":
        turn.emit(city, Ruled(change.quantity, change.amount, change.value))
    elif city.marks:
        turn.emit(city, MarksRuled(change.amount))
    else:
        way = "To make it owe: ", Option("gain", f"{change.amount} debt")
        raise Refused(f"{change.owner} has no mark to add to. ", way)


NUMBERS = Numbers(
    Quantity("bp", ("build points", "treasury", "resources"), "stock"),
    Quantity("population", ("people", "person"), "size"),
    Quantity("fame"),
    Quantity("mood", words=MOODS.__getitem__, least=None),
    Quantity("economy", least=None),
    Quantity("upkeep"),
    Quantity("stability", least=None),
    Quantity("defence", ("defense",)),
    Quantity("control"),
    Quantity("tax", least=None),
    Quantity("housing"),
    Quantity("workforce"),
    Quantity("districts", least=1),
    Quantity("blocks"),
    Quantity("allowance"),
    Quantity("marks"),
    Quantity("debt", chart="stock"),
    Quantity("loans", chart="stock"),
    derive=lambda view, c, _: {**totals(view, c), **c.owing(), "allowance": allowance(view, c)},
    record=_record,
)


def asset_quantity(word: str) -> str | None:
    """The standard name of a number that belongs to one unit or project, or None.

    unit-1-level is a unit's level, and academy-remaining is the BP that a project still needs.
    """
    found = re.fullmatch(r"(.+)-(level|remaining)s?", word)
    handle = found and handle_in(found[1])
    return f"{handle}-{found[2]}" if found and handle else None


def describe(view: View[City], city: City) -> Facts:
    if not city.districts:
        return {}
    found: dict[str, int | str] = {}
    for asset in city.assets.values():
        # The first house is listed as housing-1, since "housing" is the name of a score.
        found["housing-1" if asset.handle == "housing" else asset.handle] = city.status(asset)
        if asset.remaining:
            found[f"{asset.handle}-remaining"] = asset.remaining
        if asset.level:
            found[f"{asset.handle}-level"] = asset.level
    for seat in city.council:
        found[f"council {normalise(seat.role)}"] = f"{seat.holder}, Charisma {seat.charisma:+}"
    return {city.id: found}


def adjust_asset(turn: Turn[City], place: str, quantity: str, amount: int) -> None:
    city, name, (handle, _, aspect) = turn.nation(place), turn.name(place), quantity.rpartition("-")
    asset = asset_in(turn, city, handle)
    change = NumberChange(name, quantity, getattr(asset, aspect), amount)
    if aspect == "level" and asset.kind == UNIT:
        turn.emit(city, LevelRuled(asset.id, change.within(1, TOP_LEVEL)))
    elif aspect == "remaining" and asset.remaining:
        turn.emit(city, RemainingRuled(asset.id, change.within()))
    else:
        only = "a unit has a level" if aspect == "level" else "a project has BP remaining"
        raise Refused(f"Only {only}, and {name}'s {handle} is not one.")


NAMED = NamedNumbers(asset_quantity, adjust_asset)


def add(turn: Turn[City], place: str, what: str) -> None:
    city, god, locations = turn.nation(place), "", 0
    if switch(turn, city, what, on=True):
        return
    if found := re.fullmatch(r"(?i)unit (.+?)(?:,? level (\S+))?", what):
        level = Whole(1, TOP_LEVEL).read(found[2] or "1", turn)
        turn.emit(city, Granted(new_unit(turn, city, found[1], level)))
        return
    if found := re.fullmatch(r"(?i)temple (?:of|to) (.+)", what):
        what, god = "temple", NAME.read(found[1], turn)
    elif found := re.fullmatch(r"(?i)roads? for (\S+)(?: locations?)?", what):
        what, locations = "roads", LOCATIONS.read(found[1], turn)
    turn.emit(city, Granted(new_building(turn, city, KIND.read(what, turn), god, locations)))


def remove(turn: Turn[City], place: str, what: str) -> None:
    city = turn.nation(place)
    if switch(turn, city, what, on=False):
        return
    asset = asset_in(turn, city, TARGET.read(what, turn))
    turn.emit(city, AssetRemoved(asset.id, "loses", city.owed_by(asset.id)))
