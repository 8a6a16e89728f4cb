"""Resource points (RP): a month's income, paying for an action, and the points that lapse.

An action is paid from a noble's purse if the order names one. Otherwise it takes a point that is
keyed to that action, or else free points.
"""

from typing import Annotated

from ...core import (
    NAME,
    Call,
    Cue,
    ForDM,
    Message,
    Opt,
    Option,
    Order,
    Rule,
    Turn,
    View,
    call_for,
    shortfall,
    slug,
    unknown,
)
from . import choices
from .events.points import IncomeGained, KeyedPointMade, PointsLapsed, PointsSpent, PurseFilled
from .house_rules import FIRST_POINTS, MONTHLY_POINTS, NOBLE_PURSE, POINTS_LAPSE
from .state import Nation, Working, among
from .tables import ACTIONS, KEYED_LIMIT

NOBLE = Cue(fact="noble")
PURSE = "purse, pay, paid, paying, fund, funded, expense, pocket, rp, point, spend"
"""Words about paying, which any order of this game may come with."""


class Action(Order, kw_only=True):
    """An order that costs resource points."""

    noble: Annotated[str, Opt(NAME, "Pay from this noble's purse.", offers=choices.nobles)] = ""

    def pay(self, turn: Turn[Nation], nation: Nation, cost: int = 0) -> None:
        cost = cost or ACTIONS[self.verb].points
        keyed = nation.keyed.get(self.verb, 0)
        if self.noble:
            self._pay_from_purse(turn, nation, cost)
        elif keyed and cost == 1:
            turn.emit(nation, PointsSpent(self.verb, cost, keyed - 1, keyed=True))
        elif nation.free >= cost:
            turn.emit(nation, PointsSpent(self.verb, cost, nation.free - cost))
        else:
            name = turn.name(nation.id)
            raise shortfall(
                name,
                {"rp": cost},
                {"rp": nation.free},
                f"{name} cannot pay for {ACTIONS[self.verb].spent_on}: it needs "
                f"{cost} RP and has {nation.free}. ",
                _way_to_pay(turn, nation, cost),
            )

    def _pay_from_purse(self, turn: Turn[Nation], nation: Nation, cost: int) -> None:
        noble = among(nation.purses, self.noble)
        if noble is None:
            raise unknown(f"noble of {turn.name(nation.id)}", self.noble, nation.purses)
        purse = nation.purses[noble]
        if purse < cost:
            quantity = f"purse-{slug(noble)}"
            raise shortfall(
                turn.name(nation.id),
                {quantity: cost},
                {quantity: purse},
                f"{noble} cannot pay for {ACTIONS[self.verb].spent_on}: it needs {cost} RP and the "
                f"purse holds {purse}. Purses fill when a month opens. Leave out ",
                Option("noble"),
                f" to pay from {turn.name(nation.id)}'s own {nation.free} RP.",
            )
        turn.emit(nation, PointsSpent(self.verb, cost, purse - cost, noble=noble))


def _way_to_pay(view: View[Nation], nation: Nation, cost: int) -> Message:
    for noble, purse in nation.purses.items():
        if purse >= cost:
            return f"{noble} could pay: add ", Option("noble", noble)
    keyed = (
        " A keyed point pays only for its own 1-RP action." if any(nation.keyed.values()) else ""
    )
    if view.is_paused(nation.id):
        grant = Rule(nation.id, gain={"rp": cost - nation.free})
        ruling = ForDM((". Grant them with: ", call_for(grant, view.name, why="REASON")), ".")
        return "It gains no points while it is paused", ruling
    which = "More" if nation.had_income else "Its first"
    opener = ForDM(('"', Call("advance"), '"'), "the DM")
    return f"{which} points come when ", opener, f" opens the next month.{keyed}"


def income_working(view: View[Nation], nation: Nation) -> Working:
    base = view.rule(MONTHLY_POINTS if nation.had_income else FIRST_POINTS)
    extras = {"colonies": nation.colonies(), "ruling": nation.ruled_income}
    return {"base": base} | {part: amount for part, amount in extras.items() if amount}


def income(view: View[Nation], nation: Nation) -> int:
    """The free points that its next opening brings."""
    return max(sum(income_working(view, nation).values()), 0) if nation.settlements else 0


def gain_points(turn: Turn[Nation], nation: Nation) -> None:
    if not nation.settlements:
        return
    turn.emit(nation, IncomeGained(income(turn, nation), income_working(turn, nation)))
    for producer in nation.producers[:KEYED_LIMIT]:
        turn.emit(nation, KeyedPointMade(producer.name, producer.action))
    for noble in nation.purses:
        turn.emit(nation, PurseFilled(noble, turn.rule(NOBLE_PURSE)))


def will_lapse(view: View[Nation], nation: Nation) -> bool:
    spared = view.is_new(nation.id) or view.is_paused(nation.id)
    return view.rule(POINTS_LAPSE) and not spared


def lapse_points(turn: Turn[Nation], nation: Nation) -> None:
    keyed = {action: points for action, points in nation.keyed.items() if points}
    purses = {noble: points for noble, points in nation.purses.items() if points}
    if will_lapse(turn, nation) and (nation.free or keyed or purses):
        turn.emit(nation, PointsLapsed(nation.free, keyed, purses))
