"""Founding a nation, its settlements and its colonies, in play or from a spreadsheet."""

from typing import Annotated

from ...core import (
    NAME,
    NATION,
    SETTLEMENT,
    Adoption,
    Arg,
    Call,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    call_for,
)
from .discoveries import DISCOVERY, put_to_use
from .events.land import NationFounded, SettlementFounded
from .events.points import IncomeGained
from .house_rules import FIRST_POINTS, MONTHLY_POINTS, START_POPULATION
from .points import NOBLE, PURSE, Action
from .state import Nation, living
from .tables import COLONY_LIMIT, COLONY_POPULATION


class Found(Order):
    """Found a nation, with a capital and one discovery in use.

    "rules discoveries" suggests some, and any other is accepted.
    """

    verb = "found"
    example = "found Ashur --discovery Agriculture --capital Kalhu"
    sentence = Sentence(
        "found {nation}, which knows {discovery}[, with its capital at {capital}][, "
        "played by {player}]"
    )

    nation: Annotated[str, Arg(NAME, "NATION")]
    discovery: Annotated[str, Opt(DISCOVERY, "What it already knows how to use.")]
    capital: Annotated[str, Opt(NAME, "Its capital's name. Default: the nation's.")] = ""
    player: Annotated[str, Opt(NAME, "Who plays it.")] = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = turn.found(self.nation)
        capital = turn.christen(SETTLEMENT, self.capital or self.nation, nation.id)
        turn.emit(nation, NationFounded(capital, turn.rule(START_POPULATION), self.player))
        put_to_use(turn, nation, self.discovery)
        turn.advise(
            f"Its first {turn.rule(FIRST_POINTS)} RP come with the next month. When every nation "
            "is ready",
            Call("advance"),
        )
        turn.advise("See what points can buy", Call("rules", [turn.name(capital)]))


class Settle(Action):
    """2 RP: build a settlement of population 1.

    It must lie in or beside the nation's borders, which is for the DM to judge.
    """

    verb = "settle"
    example = "settle Ashur Arbela"
    sentence = Sentence("build a new settlement called {name}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "settle, found", "~make, ~build, send", "~town", {"noble": NOBLE}, PURSE, verbless=True
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        place = turn.christen(SETTLEMENT, self.name, nation.id)
        self.pay(turn, nation)
        turn.emit(nation, SettlementFounded(place, 1))


def colony_fault(nation: Nation) -> str:
    if nation.colonies_built >= COLONY_LIMIT:
        return f"it has built {nation.colonies_built} colonies, which is the limit"
    if nation.population() < COLONY_POPULATION:
        return f"it needs a population of {COLONY_POPULATION} and has {nation.population()}"
    return ""


class Colony(Action):
    """4 RP: build a colony anywhere, which brings 1 RP a month.

    It needs a total population of 30. A nation builds two at most.
    """

    verb = "colony"
    example = "colony Ashur Kanesh"
    sentence = Sentence("build a colony called {name}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "colonise, colonize",
        "~make, ~build, settle",
        "colony",
        {"noble": NOBLE},
        "overseas, " + PURSE,
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        if fault := colony_fault(nation):
            name = turn.name(nation.id)
            raise Refused(
                f"{name} cannot found a colony: {fault}. Near its borders it can still: ",
                call_for(Settle(nation.id, self.name), turn.name),
            )
        place = turn.christen(SETTLEMENT, self.name, nation.id)
        self.pay(turn, nation)
        turn.emit(nation, SettlementFounded(place, 1, colony=True))


def _gain_adopted_points(turn: Turn[Nation], nation: Nation) -> None:
    """Pay this month's points, so that the next opening does not treat the nation as new."""
    points = turn.rule(FIRST_POINTS if turn.month == 1 else MONTHLY_POINTS)
    turn.emit(nation, IncomeGained(points, {"base": points}))


ADOPTION = Adoption(
    settlement=lambda capital, name, row: f"settlement {name}",
    opening=(_gain_adopted_points,),
    monthly=("rp",),
    derived=("income", "army-limit", "defence"),
    sample={"rp": "3", "population": "12", "buildings": "discovery Pottery, beast Horses"},
)
