"""The opening: income, upkeep, interest, then work on whatever is unfinished."""

from ...core import Turn, View, sum_text
from . import house_rules as house
from .events.money import FellIntoDebt, InterestCharged, Marked
from .events.month import IncomeTaken, MonthBegan, ScoresRevised, UpkeepPaid
from .scores import stats, totals
from .state import Asset, City, Mark
from .tables import INCOME_DIE, MOOD_BP, MOODS, MOST, UPKEEP_DIE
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
    # Tax refunds can take the income below 0. That joins the bill, so the treasury never does.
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


PHASES = (begin_month, balance_books, charge_interest, continue_work)
