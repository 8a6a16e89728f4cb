"""What lies ahead for a domain: its concerns, next month's changes and a forecast's risks."""

from collections.abc import Iterator, Sequence

from ...core import COPPER, Concern, Event, Risk, Rule, View, call_for, money_text
from .attacks import Resolve
from .events.creatures import DragonWoke
from .events.land import Attacked
from .events.money import UpkeepPaid, WrittenOff
from .house_rules import DEBT, MONTH_DAYS
from .inn import stage_on, trades, worst_takings
from .state import Domain, DomainFigures
from .tables import INN_PER_PIP, KEEP_UPKEEP, Stage
from .treasury import Tax, levy

_ATTACKS_IN_FULL = 5


def concerns(view: View[Domain], domain: Domain) -> Iterator[Concern]:
    name, paused = view.name(domain.id), view.is_paused(domain.id)
    if not (paused or view.is_new(domain.id)):
        yield from _risk_of_debt(view, domain, name)
    yield from _attacks(view, domain, name)
    for lair in domain.dragons.values():
        if lair.awake:
            yield Concern(f"The dragon {lair.name} is awake in {name}.")
        elif view.dm and not paused and lair.until <= view.month + 1:
            yield Concern(f"The dragon {lair.name}, a secret so far, wakes when next month opens.")


def _risk_of_debt(view: View[Domain], domain: Domain, name: str) -> Iterator[Concern]:
    days, figures = view.rule(MONTH_DAYS), DomainFigures(view, domain)
    protection, bills = days * figures.protection, days * figures.daily_cost
    for held in domain.properties.values():
        standing = max(days - held.days_left, 0)
        if trades(view, held):
            bills -= worst_takings(held, standing)
        elif held.kind == "keep" and held.days_left:
            protection += standing * KEEP_UPKEEP
            bills += standing * KEEP_UPKEEP
    tax, needed = levy(view, domain, protection).amount, bills - domain.treasury
    if needed <= tax:
        return
    if needed <= protection - protection % figures.landowners:
        mend = call_for(Tax(domain.id, "cost"), view.name)
    elif figures.population:
        per_head = -(-needed // (figures.population * days))
        mend = call_for(Tax(domain.id, per_head), view.name)
    else:
        mend = call_for(Rule(domain.id, gain={COPPER: needed - tax}), view.name, why="a grant")
    has = "has" if domain.treasury >= 0 else "owes"
    yield Concern(
        f"{name} {has} {money_text(abs(domain.treasury))}, and the close brings tax of "
        f"{money_text(tax)} against net costs of up to {money_text(bills)}: it may end "
        f"{money_text(needed - tax)} {'in debt' if view.rule(DEBT) else 'short'}.",
        mend,
        urgent=domain.treasury >= 0,
    )


def _attacks(view: View[Domain], domain: Domain, name: str) -> Iterator[Concern]:
    waiting = [domain.attacks[number] for number in sorted(domain.attacks)]
    if len(waiting) > _ATTACKS_IN_FULL:
        first, last = waiting[0].number, waiting[-1].number
        yield Concern(
            f"{len(waiting):,} attacks on {name} are unresolved, numbers {first} to {last}. Its "
            "sheet lists them.",
            call_for(Resolve(domain.id, first, through=last), view.name, why="beaten off"),
        )
        return
    for a in waiting:
        yield Concern(
            f"Attack {a.number} on {name} is unresolved: {a.kind}, day {a.day} of month {a.month}.",
            call_for(Resolve(domain.id, a.number), view.name, why="beaten off"),
        )


def forewarnings(view: View[Domain], domain: Domain) -> Iterator[str]:
    if view.is_paused(domain.id):
        return
    if view.is_new(domain.id):
        yield "Upkeep, tax and the risk of attack begin, and are settled at that month's close."
        return
    days = view.rule(MONTH_DAYS)
    for held in domain.properties.values():
        name = view.name(held.id)
        if 0 < held.days_left <= days:
            upkeep = (
                f", and will cost {money_text(KEEP_UPKEEP)} a day" if held.kind == "keep" else ""
            )
            yield f"{name} will be finished{upkeep}."
        if held.days_left <= days and trades(view, held):
            then = stage_on(held.days_traded + days - held.days_left + 1)
            if held.days_left or then != stage_on(held.days_traded + 1):
                yield f"{name} will be {_doing(then)}."


def _doing(stage: Stage) -> str:
    if stage.dice:
        return f"earning {stage.dice}d{stage.sides} × {money_text(INN_PER_PIP)} a day"
    return f"losing {money_text(stage.cost)} a day" if stage.cost else "breaking even"


def risks(domain: Domain, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        match event:
            case Attacked():
                yield Risk("an attack")
            case DragonWoke():
                yield Risk("a dragon waking")
            case WrittenOff():
                yield Risk("running out of money")
            case UpkeepPaid() if domain.treasury < 0:
                yield Risk("running out of money")
