"""Closing a month: each settlement eats, drinks, keeps warm and may lose categories.

Every step is judged at the size that the settlement had when the close began. The categories that
it loses are added up, and taken at the end.
"""

from ...core import Turn, View
from .events.closing import Ate, Drank, Endured, PlaguePaid, Suffered, WentDry
from .events.goods import LuckClaimed
from .events.war import BoostsEnded, RazingEnded
from .growth_and_losses import shrink
from .house_rules import FOOD_NEED, WATER_NEED
from .policies import is_on
from .state import Nation, Settlement
from .tables import DRY_MONTHS, divide
from .war import in_truce, razers

EXPOSURE = 3


def food_need(view: View[Nation], nation: Nation, town: Settlement) -> tuple[int, str]:
    """The food that a settlement needs a month, and the working if anything changes that."""
    need = view.rule(FOOD_NEED)[town.category - 1]
    working = [f"needs {need}"]
    for halves, why in ((nation.desert_born, "desert people"), (town.lit_camps(), "cooked")):
        if halves:
            need = divide(need)
            working.append(f"{why}: {need}")
    if (ruled := town.as_ruled("food-need", need)) != need:
        need = ruled
        working.append(f"by ruling: {need}")
    return need, ", ".join(working) if working[1:] else ""


def water_need(view: View[Nation], nation: Nation, town: Settlement) -> int:
    need = 0 if town.biome == "wetlands" else view.rule(WATER_NEED)[town.category - 1]
    return town.as_ruled("water-need", divide(need) if nation.desert_born else need)


def _take_luck(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    if town.lucky:
        turn.emit(nation, LuckClaimed(town.id, "food", town.yields.get("food", 0)))


def _eat(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    (need, working), food = food_need(turn, nation, town), town.stock["food"]
    if not is_on(town, "feed"):
        turn.emit(nation, Suffered(town.id, "goes hungry by its standing order"))
    elif food < need:
        turn.emit(nation, Suffered(town.id, f"starves (needs {need} food, has {food})"))
    else:
        turn.emit(nation, Ate(town.id, need, working))


def _pay_for_plague(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    if bill := town.plague_bill:
        turn.emit(nation, PlaguePaid(town.id, min(bill, town.stock["food"]), bill))


def _drink(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    need, water, months = water_need(turn, nation, town), town.stock["water"], town.dry_months + 1
    if water < need:
        turn.emit(nation, WentDry(town.id, water, need, months, months >= DRY_MONTHS))
    elif need or town.dry_months:
        turn.emit(nation, Drank(town.id, need))


def _keep_warm(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    if town.biome == "tundra" and town.heat() < town.category:
        hardship = f"freezes (needs heating of level {town.category}, has {town.heat()})"
        turn.emit(nation, Suffered(town.id, hardship))


def _weather_exposure(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    if town.housing() < town.category:
        face = turn.roll(town.id, "exposure", 10)
        hardship = f"is exposed (needs housing {town.category}, has {town.housing()}; die {face})"
        turn.emit(nation, (Suffered if face <= EXPOSURE else Endured)(town.id, hardship))


def _be_razed(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    still_by = razers(turn, nation, town)
    if still_by != town.razed_by:
        turn.emit(nation, RazingEnded(town.id, still_by))
    if still_by and not in_truce(turn):
        # The razer goes unnamed here, as the order may have been secret.
        turn.emit(nation, Suffered(town.id, "is being razed"))


_STEPS = (_take_luck, _eat, _pay_for_plague, _drink, _keep_warm, _weather_exposure, _be_razed)


def upkeep(turn: Turn[Nation], nation: Nation) -> None:
    # A pause is no shield against an enemy.
    steps = (_be_razed,) if turn.is_paused(nation.id) else _STEPS
    for town in turn.oldest_first(nation.settlements):
        for step in () if turn.is_new(town.id) else steps:
            step(turn, nation, town)


def losses(turn: Turn[Nation], nation: Nation) -> None:
    for town in turn.oldest_first(nation.settlements):
        if town.hardships:
            shrink(turn, nation, town, town.hardships)


def boosts_end(turn: Turn[Nation], nation: Nation) -> None:
    if any(battalion.boost for battalion in nation.battalions.values()):
        turn.emit(nation, BoostsEnded())


PHASES = (upkeep, losses, boosts_end)
