"""What lies ahead for a city: its concerns, next month's changes and a forecast's risks."""

from collections.abc import Iterator, Sequence

from ...core import Call, Concern, Event, Risk, Rule, View, call_for, listing
from .edicts import Holiday, Tax
from .events.money import FellIntoDebt, Marked
from .events.month import RevoltBrokeOut, StabilityRolled
from .house_rules import STABILITY_DIE, STRICT_ORDER
from .month import chance, face_needed, interest, mood_bp, pays_upkeep, rolls_at_close
from .naming import labels
from .scores import totals
from .state import City
from .tables import BAD_MISS, HOLIDAY_COST, INCOME_DIE, MOOD_DIE, MOODS, UPKEEP_DIE
from .treasury import Borrow, Donate, Repay


def concerns(view: View[City], city: City) -> Iterator[Concern]:
    paused = view.is_paused(city.id)
    for concern in (_unrest, _arrears) if paused else (_unrest, _shortfall, _arrears, _stalled):
        yield from concern(view, city, view.name(city.id))


def _unrest(view: View[City], city: City, name: str) -> Iterator[Concern]:
    needed, odds = face_needed(view, city), chance(view, city)
    roll = f"needs {needed:,} or more on the d{view.rule(STABILITY_DIE)} ({odds}%)"
    rolls = rolls_at_close(view, city)
    if city.in_revolt:
        way_out = f" To end it, the close {roll}." if rolls else ""
        ruling = call_for(Rule(city.id, gain={"mood": 1}), view.name, why="the revolt ends")
        yield Concern(
            f"{name} is in revolt: no income, edicts or building.{way_out}",
            _calm(view, city) if rolls else ruling,
        )
    elif rolls and odds < 100:
        worst_fall = MOOD_DIE if needed - 1 > BAD_MISS else 1
        may_revolt = city.mood <= worst_fall
        if may_revolt or odds < 50:
            stake = "it may revolt" if may_revolt else "its mood falls"
            text = f"{name} is {MOODS[city.mood]}, and the close {roll}, or {stake}."
            yield Concern(text, _calm(view, city), urgent=may_revolt)


def _calm(view: View[City], city: City) -> Call | str:
    if city.in_revolt or (city.stage and view.rule(STRICT_ORDER)):
        return ""
    if city.bp >= HOLIDAY_COST:
        return call_for(Holiday(city.id), view.name)
    return call_for(Tax(city.id, 0), view.name) if city.tax > 0 else ""


def _shortfall(view: View[City], city: City, name: str) -> Iterator[Concern]:
    if not pays_upkeep(view, city):
        return
    scores = totals(view, city)
    steady = scores["economy"] + mood_bp(city)
    incomes = [0] if city.in_revolt else [steady + face for face in range(1, INCOME_DIE + 1)]
    bills = [scores["upkeep"] + face for face in range(1, UPKEEP_DIE + 1)]
    gaps = [bill - income - city.bp for income in incomes for bill in bills]
    # A city that spends all it has always runs some risk. Only a real one is worth a warning.
    if (risk := sum(gap > 0 for gap in gaps) * 100 // len(gaps)) >= 25:
        yield Concern(
            f"{name} has {city.bp:,} BP, Economy {scores['economy']:,} and Upkeep "
            f"{scores['upkeep']:,}: a {risk}% risk of falling short at the next opening, by up "
            f"to {max(gaps):,} BP.",
            call_for(Borrow(city.id, max(gaps)), view.name),
        )


def _arrears(view: View[City], city: City, name: str) -> Iterator[Concern]:
    owing = city.owing()
    if not (owed := sum(owing.values())):
        return
    text = f"{name} owes {listing(f'{n:,} BP of {what}' for what, n in owing.items() if n)}."
    stakes = {"marked": "Marked, and inactive if marked again", "inactive": "Inactive until repaid"}
    for status, stake in stakes.items():
        if those := [a.id for a in city.assets.values() if city.status(a) == status]:
            text += f" {stake}: {labels(view.name, those)}."
    if city.bp:
        yield Concern(text, call_for(Repay(city.id), view.name))
    else:
        # call_for would write "bp", where this game's messages say "BP".
        donation = Donate(name, {"bp": owed})
        yield Concern(text, Call("donate", [name, f"{owed} BP"], order=donation))


def _stalled(view: View[City], city: City, name: str) -> Iterator[Concern]:
    if (waiting := city.unfinished()) and not city.bp:
        needed = sum(asset.remaining for asset in waiting)
        yield Concern(
            f"{name} has 0 BP, and needs {needed:,} to finish "
            f"{labels(view.name, (asset.id for asset in waiting))}.",
            call_for(Borrow(city.id, needed), view.name),
        )


def forewarnings(view: View[City], city: City) -> Iterator[str]:
    paused = view.is_paused(city.id)
    if view.is_new(city.id) and not paused:
        yield "Income and upkeep begin, and that month's close tests Stability against Control."
    if city.passing_stability:
        yield f"This month's {city.passing_stability:+,} to Stability ends."
    if not paused and (bp := interest(view, city)):
        yield f"Interest adds {bp:,} BP to the loans."


def risks(city: City, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        match event:
            case RevoltBrokeOut():
                yield Risk("a revolt")
            case StabilityRolled() if event.mood < event.before:
                yield Risk("a fall in its mood")
            case Marked() | FellIntoDebt():
                yield Risk("leaving upkeep unpaid")
