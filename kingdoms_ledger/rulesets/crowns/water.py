"""The monthly search for water."""

from ...core import Turn
from .events.opening import WaterFound, WaterMissed
from .policies import is_on
from .state import Nation, Settlement, water_dc
from .tables import LARGE_SOURCE, MEDIUM_SOURCE, SMALL_SOURCE
from .yields import camp_bonus


def search_for_water(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    if not is_on(town, "search"):
        return
    face = turn.roll(town.id, "water", 20)
    bonus, dc = camp_bonus(town, town.lit_camps()), water_dc(turn, town)
    working = f"die {face}{f' + camp {bonus}' if bonus else ''} against DC {dc}"
    if face == 20:
        turn.emit(nation, WaterFound(town.id, LARGE_SOURCE, "a natural 20", large=True))
    elif face + bonus >= dc:
        size = turn.roll(town.id, "water.size", 10)
        amount = LARGE_SOURCE if size == 10 else MEDIUM_SOURCE if size >= 6 else SMALL_SOURCE
        turn.emit(nation, WaterFound(town.id, amount, f"{working}, size {size}", size == 10))
    else:
        penalty = 0 if town.stock["water"] else turn.roll(town.id, "water.miss", 4)
        turn.emit(nation, WaterMissed(town.id, working, penalty))
