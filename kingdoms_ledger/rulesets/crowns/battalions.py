"""Marching, boosting and healing."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated

from ...core import (
    NATION,
    PLACE,
    Arg,
    Cue,
    Message,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    Wholes,
    listing,
)
from .events.war import Arrived, Boosted, Healed, SetOut
from .house_rules import MARCH_MONTHS
from .state import Battalion, Nation, living, require_goods, settlement_at
from .tables import divide


def _own_battalions(view: View[Nation], nation: str) -> dict[str, str]:
    return {str(b.id): whereabouts(view, b) for b in view.nation(nation).by_number()}


BattalionsOption = Annotated[
    tuple[int, ...],
    Opt(Wholes(1), "Which battalions, in order. Default: all that can.", offers=_own_battalions),
]

HEALING_FOOD = 2
BATTALIONS = Cue(before="battalion, bn, batt, bat, unit, army")


def pick(
    view: View[Nation],
    nation: Nation,
    numbers: tuple[int, ...],
    to: str,
    fault: Callable[[Battalion], Message],
) -> list[Battalion]:
    """The battalions that an order names. If it names none, all those that are able.

    `to` is what they are to do, such as "be healed". `fault` gives the reason why a battalion
    cannot do it, or "" if it can.
    """
    name = view.name(nation.id)
    if len(set(numbers)) < len(numbers):
        raise Refused(Option("battalions"), " names a battalion twice.")
    for number in numbers:
        if number not in nation.battalions:
            has = listing(map(str, sorted(nation.battalions))) or "none"
            raise Refused(
                f"{name} has no battalion {number}. It has {has}.",
                kind="unknown",
                facts={"what": "battalion", "typed": str(number), "near": []},
            )
        if reason := fault(nation.battalions[number]):
            raise Refused(f"{name}'s battalion {number} cannot {to}: it ", reason, ".")
    picked = [nation.battalions[n] for n in numbers] or [
        b for b in nation.by_number() if not fault(b)
    ]
    if not picked:
        reasons = [
            ("; " if index else "", f"battalion {b.id} ", fault(b))
            for index, b in enumerate(nation.by_number())
        ]
        why = tuple(reasons) or "each barracks raises one, and it has none"
        raise Refused(f"{name} has no battalion that can {to}: ", why, ".")
    return picked


def if_destroyed(battalion: Battalion) -> str:
    return "is destroyed, until heal raises it again" if battalion.status == "destroyed" else ""


def whereabouts(view: View[Nation], battalion: Battalion) -> str:
    if battalion.status == "marching":
        return f"is marching on {view.name(battalion.at)} until month {battalion.due}"
    return if_destroyed(battalion) or f"is at {view.name(battalion.at)}"


class March(Order):
    """Move battalions to a settlement.

    They reach their own nation's at once, and a foreign one after a month (wetlands two).
    """

    verb = "march"
    example = "march Avalon Karrak --battalions 2,1"
    sentence = Sentence(
        "march [{battalions:battalion/battalions}|every battalion that can go] to {place}"
    )
    permission = Permission("nation")
    phrasing = Phrasing(
        "~march",
        "~move",
        "~troops, battalion, bn, batt",
        {
            "place": Cue(before="to, toward, towards, on, into, for, at, in, upon, destination"),
            "battalions": BATTALIONS,
        },
        "relief of, aid of, defence of, gates of, defend, reinforce, guard, protect",
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    place: Annotated[str, Arg(PLACE)]
    battalions: BattalionsOption = ()

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        owner, town = settlement_at(turn, self.place)
        months = turn.rule(MARCH_MONTHS) * (2 if town.biome == "wetlands" else 1)
        self._set_out(turn, nation, town.id, 0 if owner is nation else months)

    def own_side(self, turn: Turn[Nation]) -> None:
        self._set_out(turn, living(turn, self.nation), self.place, turn.rule(MARCH_MONTHS))

    def _set_out(self, turn: Turn[Nation], nation: Nation, goal: str, months: int) -> None:
        def fault(battalion: Battalion) -> str:
            busy = battalion.status == "marching" and not self.battalions
            there = battalion.status == "ready" and battalion.at == goal
            return whereabouts(turn, battalion) if busy or there else if_destroyed(battalion)

        picked = pick(turn, nation, self.battalions, f"march to {turn.name(goal)}", fault)
        numbers = tuple(battalion.id for battalion in picked)
        if months:
            turn.emit(nation, SetOut(numbers, goal, turn.month + months))
        else:
            turn.emit(nation, Arrived(numbers, goal))


class Boost(Order):
    """A spell or the like: N more strength until the close, even above 6."""

    verb = "boost"
    example = "boost Avalon 2 --battalions 1"
    sentence = Sentence(
        "give [{battalions:battalion/battalions}|"
        "every battalion] of {nation} {amount} more strength this month"
    )

    nation: Annotated[str, Arg(NATION)]
    amount: Annotated[int, Arg(Whole(1))]
    battalions: BattalionsOption = ()

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        picked = pick(turn, nation, self.battalions, "be boosted", if_destroyed)
        turn.emit(nation, Boosted(tuple(battalion.id for battalion in picked), self.amount))


def ward(battalion: Battalion) -> str:
    """The place at which a battalion would be healed."""
    return battalion.home if battalion.status == "destroyed" else battalion.at


class Heal(Order):
    """Heal wounded battalions, and raise destroyed ones, at a working medical center.

    Each costs 2 food, divided by the center's level. A wounded one must stand at such a
    settlement of its own nation; a destroyed one needs the center where its barracks is.
    """

    verb = "heal"
    example = "heal Avalon"
    sentence = Sentence(
        "heal [{battalions:battalion/battalions}|every battalion that can be healed]"
    )
    permission = Permission("nation")
    phrasing = Phrasing(
        "heal, heal up, patch up, cure, revive, resurrect, tend, tend to, nurse",
        "treat, restore, repair, fix, mend, replenish, rebuild, recover, fix up",
        "~troops, battalion, wounded, wound, injured",
        {"battalions": BATTALIONS},
        "medical center, destroyed, hurt, whatever needs it, whoever needs it",
    )

    nation: Annotated[str, Arg(NATION)]
    battalions: BattalionsOption = ()

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)

        def fault(battalion: Battalion) -> str:
            if battalion.status != "destroyed" and not battalion.wounds:
                return "is unhurt"
            if battalion.status == "marching" or ward(battalion) not in nation.settlements:
                return f"{whereabouts(turn, battalion)}, and must come home first"
            if not nation.settlements[ward(battalion)].best("medical-center"):
                return f"needs a working medical center at {turn.name(ward(battalion))}"
            return ""

        bills: Counter[str] = Counter()
        cures = []
        for battalion in pick(turn, nation, self.battalions, "be healed", fault):
            town = nation.settlements[ward(battalion)]
            food = divide(HEALING_FOOD, town.best("medical-center"))
            bills[town.id] += food
            cures.append(Healed(battalion.id, town.id, food, battalion.status == "destroyed"))
        for place, food in bills.items():
            require_goods(turn, nation.settlements[place], {"food": food}, "heal them all")
        for cure in cures:
            turn.emit(nation, cure)
