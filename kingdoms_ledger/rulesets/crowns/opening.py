"""Opening a month: each settlement's event, sickness, shelter, yield and search for water."""

from ...core import Turn
from .events.opening import (
    DiseaseRolled,
    Foraged,
    Idled,
    MonthBegan,
    Sheltered,
    WaterFound,
    WaterMissed,
)
from .events.war import Arrived
from .fortune import roll_event
from .house_rules import POISON_RESETS, WATER_DC_CAP
from .policies import is_on
from .state import Nation, Settlement, water_dc
from .tables import LARGE_SOURCE, MEDIUM_SOURCE, SMALL_SOURCE, TOP_WATER_DC, divide
from .yields import camp_bonus, gather

_POISON_STEP = 10
_DISEASE_CHANCE = 30


def begin_month(turn: Turn[Nation], nation: Nation) -> None:
    if nation.settlements:
        turn.emit(nation, MonthBegan(turn.is_paused(nation.id)))


def marches_arrive(turn: Turn[Nation], nation: Nation) -> None:
    due = [b for b in nation.by_number() if b.status == "marching" and b.due <= turn.month]
    for place in dict.fromkeys(battalion.at for battalion in due):
        turn.emit(nation, Arrived(tuple(b.id for b in due if b.at == place), place))


def open_settlements(turn: Turn[Nation], nation: Nation) -> None:
    for town in turn.oldest_first(nation.settlements):
        event = roll_event(turn, nation, town)
        if town.id in nation.settlements:
            _fall_sick(turn, nation, town)
            _take_shelter(turn, nation, town)
            gather(turn, nation, town, event)
            search_for_water(turn, nation, town)


def _fall_sick(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    sick = town.diseased
    if is_on(town, "forage-twice"):
        risk, face = min(town.poison_risk + _POISON_STEP, 100), turn.roll(town.id, "poison", 100)
        sick = face <= risk
        turn.emit(
            nation, Foraged(town.id, face, risk, 0 if sick and turn.rule(POISON_RESETS) else risk)
        )
    if sick and (idle := _pick_idle(turn, town)):
        turn.emit(nation, Idled(town.id, idle))
    if town.biome == "wetlands":
        face = turn.roll(town.id, "disease", 100)
        turn.emit(nation, DiseaseRolled(town.id, face, face <= _DISEASE_CHANCE))


def _pick_idle(turn: Turn[Nation], town: Settlement) -> tuple[str, ...]:
    count = divide(town.category) if town.best("medical-center") else town.category
    running = [building.name for building in town.buildings if building.kind != "housing"]
    if count >= len(running):
        return tuple(running)
    return tuple(running.pop(turn.roll(town.id, "idle", len(running)) - 1) for _ in range(count))


def _take_shelter(turn: Turn[Nation], nation: Nation, town: Settlement) -> None:
    building = town.find(town.policies.get("shelter", ""))
    if building and building.use == "working" and not town.housing():
        turn.emit(nation, Sheltered(town.id, building.name))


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
        if turn.rule(WATER_DC_CAP) and town.ruled_dc > 0:
            # A ruling is added after the cap, so the cap alone would let drought pass it.
            penalty = min(penalty, max(TOP_WATER_DC - dc, 0))
        turn.emit(nation, WaterMissed(town.id, working, penalty))


PHASES = (begin_month, marches_arrive, open_settlements)
