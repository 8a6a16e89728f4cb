"""A city's month: its opening, the stages of its orders, and its close.

The opening brings income, upkeep and interest, and then work on whatever is unfinished. At the
close, a roll of Stability against Control moves the mood.
"""

from ...core import UNDO, ForDM, Refused, Turn, View, sum_text
from . import house_rules as house
from .events.money import FellIntoDebt, InterestCharged, Marked
from .events.month import (
    IncomeTaken,
    MonthBegan,
    RevoltBrokeOut,
    RevoltEnded,
    ScoresRevised,
    StabilityRolled,
    StageReached,
    UpkeepPaid,
)
from .house_rules import REVOLT_ROLLS, STABILITY_DIE, STRICT_ORDER
from .scores import stats, totals
from .state import Asset, City, Mark
from .tables import (
    BAD_MISS,
    HAPPY,
    INCOME_DIE,
    MOOD_BP,
    MOOD_DIE,
    MOODS,
    MOST,
    REVOLT,
    STAGES,
    UPKEEP_DIE,
)
from .work import work_on


def mood_bp(city: City) -> int:
    return MOOD_BP.get(MOODS[city.mood].split()[0], 0)


def pays_upkeep(view: View[City], city: City) -> bool:
    return not city.in_revolt or view.rule(house.REVOLT_UPKEEP)


def begin_month(turn: Turn[City], city: City) -> None:
    if not city.revised:
        turn.emit(city, ScoresRevised())
    turn.emit(city, MonthBegan(city.passing_stability))


def balance_books(turn: Turn[City], city: City) -> None:
    scores, income = totals(turn, city), 0
    if city.in_revolt:
        turn.emit(city, IncomeTaken(0, "it is in revolt"))
    else:
        takings = {
            "die": turn.roll(city.id, "income", INCOME_DIE),
            "Economy": scores["economy"],
            "mood": mood_bp(city),
        }
        income = sum(takings.values())
        turn.emit(city, IncomeTaken(max(income, 0), sum_text(takings)))
    if not pays_upkeep(turn, city):
        return
    # A low tax can take the income below 0. That loss joins the bill, and is paid like upkeep.
    bill = {
        "die": turn.roll(city.id, "upkeep", UPKEEP_DIE),
        "Upkeep": scores["upkeep"],
        "negative income": max(-income, 0),
    }
    due = max(sum(bill.values()), 0)
    paid = min(due, city.bp)
    turn.emit(city, UpkeepPaid(paid, due, sum_text(bill)))
    if paid < due:
        _go_without(turn, city, due - paid)


def _go_without(turn: Turn[City], city: City, short: int) -> None:
    for asset in _marking_order(turn, city):
        upkeep = stats(turn, asset).upkeep
        turn.emit(city, Marked(Mark(asset.id, upkeep), again=bool(city.owed_by(asset.id))))
        if (short := short - upkeep) <= 0:
            return
    turn.emit(city, FellIntoDebt(short, written_off=not turn.rule(house.CITY_DEBT)))


def _marking_order(view: View[City], city: City) -> list[Asset]:
    assets = [a for a in city.assets.values() if a.works and stats(view, a).upkeep]
    if view.rule(house.MARK_FIRST) == "newest":
        assets.reverse()
    if view.rule(house.SPREAD_MARKS):
        assets.sort(key=lambda asset: bool(city.owed_by(asset.id)))
    return assets


def interest(view: View[City], city: City) -> int:
    return (city.loans * view.rule(house.LOAN_INTEREST) + 99) // 100 if city.loans < MOST else 0


def charge_interest(turn: Turn[City], city: City) -> None:
    if bp := interest(turn, city):
        turn.emit(city, InterestCharged(bp, turn.rule(house.LOAN_INTEREST), city.loans))


def continue_work(turn: Turn[City], city: City) -> None:
    for asset in city.unfinished():
        work_on(turn, city, asset)


def rolls_at_close(view: View[City], city: City) -> bool:
    spared = view.is_new(city.id) or view.is_paused(city.id)
    return not spared and (not city.in_revolt or view.rule(REVOLT_ROLLS))


def face_needed(view: View[City], city: City) -> int:
    scores = totals(view, city)
    return scores["control"] - scores["stability"]


def chance(view: View[City], city: City) -> int:
    """The percent chance that the close lifts the mood."""
    sides = view.rule(STABILITY_DIE)
    return min(max(sides + 1 - face_needed(view, city), 0), sides) * 100 // sides


def roll_stability(turn: Turn[City], city: City) -> None:
    if not rolls_at_close(turn, city):
        return
    scores, before = totals(turn, city), city.mood
    face = turn.roll(city.id, "stability", turn.rule(STABILITY_DIE))
    total = face + scores["stability"]
    miss = scores["control"] - total
    steps = turn.roll(city.id, "mood", MOOD_DIE) if miss > BAD_MISS and before != REVOLT else 0
    mood = min(before + 1, HAPPY) if miss <= 0 else max(before - (steps or 1), REVOLT)
    working = sum_text({"die": face, "Stability": scores["stability"]}, total=True)
    working += f" against Control {scores['control']:,}"
    turn.emit(city, StabilityRolled(working, before, mood, steps))
    if mood != before and REVOLT in (mood, before):
        turn.emit(city, RevoltBrokeOut() if mood == REVOLT else RevoltEnded())


def enter_stage(turn: Turn[City], place: str, stage: str) -> City:
    """Return the city, or refuse if it cannot take an order of this stage of the month now."""
    city, name, index = turn.nation(place), turn.name(place), STAGES.index(stage)
    if city.in_revolt and stage != "declarations":
        raise Refused(
            f"{name} is in revolt, which stops all {stage}. A close that meets its Control ends "
            "the revolt; units and a better council help."
        )
    if turn.rule(STRICT_ORDER):
        if index < city.stage:
            raise Refused(
                f"{name} has gone on to {STAGES[city.stage]} this month, and the house rule "
                f"strict-order puts {stage} before that. Wait for next month",
                ForDM((", or ", UNDO)),
                ".",
            )
        if index > city.stage:
            turn.emit(city, StageReached(index))
    return city


OPENING = (begin_month, balance_books, charge_interest, continue_work)
CLOSING = (roll_stability,)
