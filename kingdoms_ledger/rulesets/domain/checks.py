"""Checks: 2d10 and a bonus must beat the DC."""

from typing import Annotated

from ...core import NATION, Arg, Flag, Opt, Option, Order, Refused, Sentence, Turn, Whole, joined
from .events.checks import Checked, Outcome, Throw
from .state import Domain
from .tables import BAD_MISS, CHECK_DIE, NEAR_MISS

BONUS = Whole(-1_000, 1_000)


def throw(turn: Turn[Domain], nation: str, of: str, bonus: int, edge: int = 0) -> Throw:
    """Roll a check. An `edge` above 0 gives advantage, and one below 0 gives disadvantage."""
    faces = [turn.roll(nation, "check", CHECK_DIE, of=of) for _ in range(3 if edge else 2)]
    if not edge:
        return Throw(tuple(faces), bonus)
    faces.remove(dropped := min(faces) if edge > 0 else max(faces))
    return Throw(tuple(faces), bonus, dropped)


def judge(thrown: Throw, dc: int) -> Outcome:
    natural, under = sum(thrown.kept), dc - thrown.total
    if natural == 2 * CHECK_DIE:
        return "cost" if under >= BAD_MISS else "success"
    if under >= BAD_MISS:
        return "disaster"
    if natural == 2 or under > NEAR_MISS:
        return "failure"
    return "cost" if under >= 0 else "success"


class Checking(Order, kw_only=True):
    """The base of every order that makes one check. It holds the options that they share."""

    bonus: Annotated[int, Opt(BONUS, "Added to the dice; it may be negative.")] = 0
    advantage: Annotated[bool, Flag("Roll three dice and keep the best two.")] = False
    disadvantage: Annotated[bool, Flag("Roll three dice and keep the worst two.")] = False

    def _throw(self, turn: Turn[Domain], nation: str) -> Throw:
        if self.advantage and self.disadvantage:
            either = joined(map(Option, ("advantage", "disadvantage")), "or")
            raise Refused("Give ", either, ". If both apply, give neither.", kind="incomplete")
        return throw(turn, nation, self.verb, self.bonus, self.advantage - self.disadvantage)


class Check(Checking):
    """Roll 2d10 (purpose NATION.check) to beat a DC.

    A total 0 to 3 under the DC succeeds at a cost, and 10 or more under is a disaster. A natural 2
    always fails, and a natural 20 always succeeds.
    """

    verb = "check"
    example = 'check Avalon --dc 12 --bonus 3 --why "calming the guilds"'
    sentence = Sentence(
        "roll a check for {nation} against DC {dc}[, with a bonus of {bonus}][, "
        "with advantage{advantage}][, with disadvantage{disadvantage}]"
    )

    nation: Annotated[str, Arg(NATION)]
    dc: Annotated[int, Opt(Whole(0, 1_000), "The number to beat.")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        thrown = self._throw(turn, self.nation)
        turn.emit(self.nation, Checked(thrown, self.dc, judge(thrown, self.dc)))
