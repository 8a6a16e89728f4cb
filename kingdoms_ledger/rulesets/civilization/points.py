"""Paying for an action: from a noble's purse if one is named, else a keyed point, else free RP."""

from typing import Annotated

from ...core import (
    NAME,
    Call,
    ForDM,
    Message,
    Opt,
    Option,
    Order,
    Turn,
    shortfall,
    slug,
    unknown,
)
from .events.points import PointsSpent
from .state import Nation, among
from .tables import ACTIONS


class Action(Order, kw_only=True):
    """An order that costs resource points."""

    noble: Annotated[str, Opt(NAME, "Pay from this noble's purse.")] = ""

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
                _way_to_pay(nation, cost),
            )

    def _pay_from_purse(self, turn: Turn[Nation], nation: Nation, cost: int) -> None:
        noble = among(nation.purses, self.noble)
        if noble is None:
            raise unknown(f"noble of {turn.name(nation.id)}", self.noble, nation.purses)
        purse = nation.purses[noble]
        if purse < cost:
            raise shortfall(
                turn.name(nation.id),
                {f"purse-{slug(noble)}": cost},
                {f"purse-{slug(noble)}": purse},
                f"{noble} cannot pay for {ACTIONS[self.verb].spent_on}: it needs {cost} RP and the "
                f"purse holds {purse}. Purses fill when a month opens. Leave out ",
                Option("noble"),
                f" to pay from {turn.name(nation.id)}'s own {nation.free} RP.",
            )
        turn.emit(nation, PointsSpent(self.verb, cost, purse - cost, noble=noble))


def _way_to_pay(nation: Nation, cost: int) -> Message:
    for noble, purse in nation.purses.items():
        if purse >= cost:
            return f"{noble} could pay: add ", Option("noble", noble)
    keyed = (
        " A keyed point pays only for its own 1-RP action." if any(nation.keyed.values()) else ""
    )
    which = "More" if nation.had_income else "Its first"
    opener = ForDM(('"', Call("advance"), '"'), "the DM")
    return f"{which} points come when ", opener, f" opens the next month.{keyed}"
