"""A month's close.

No day's money changes what a later day does, so each step plays all of the month's days at once
and tells them in one sentence.
"""

from collections.abc import Callable
from functools import wraps

from ...core import Turn
from .attacks import roll_attacks
from .events.money import UpkeepPaid
from .events.properties import KeepManned, WorkDone
from .house_rules import MONTH_DAYS
from .inn import run_business, trades
from .state import Domain, DomainFigures
from .tables import KEEP_UPKEEP
from .treasury import collect_tax, write_off

Step = Callable[[Turn[Domain], Domain], None]


def pay_upkeep(turn: Turn[Domain], domain: Domain) -> None:
    figures = DomainFigures(turn, domain)
    paid = UpkeepPaid(
        days=turn.rule(MONTH_DAYS),
        daily=figures.daily_cost,
        hexes=domain.hexes,
        hex_wages=figures.hex_wages,
        keeps=figures.keeps,
        keep_upkeep=KEEP_UPKEEP,
        lifestyle=figures.lifestyle,
    )
    turn.emit(domain, paid)


def work_properties(turn: Turn[Domain], domain: Domain) -> None:
    days = turn.rule(MONTH_DAYS)
    for held in domain.properties.values():
        if building := min(held.days_left, days):
            turn.emit(domain, WorkDone(held.id, building, held.days_left - building))
        standing = days - building
        if standing and trades(turn, held):
            run_business(turn, domain, held, standing)
        if standing and building and held.kind == "keep":
            turn.emit(domain, KeepManned(held.id, standing, KEEP_UPKEEP))


def _unless_new(step: Step) -> Step:
    @wraps(step)
    def phase(turn: Turn[Domain], domain: Domain) -> None:
        if not turn.is_new(domain.id):
            step(turn, domain)

    return phase


PHASES = [
    _unless_new(step)
    for step in (pay_upkeep, roll_attacks, work_properties, collect_tax, write_off)
]
