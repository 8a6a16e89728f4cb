"""An inn loses money for 40 days, breaks even for 20, and then earns on its dice."""

from collections.abc import Iterator
from itertools import groupby

from ...core import Turn, View
from .events.properties import BusinessRun, Takings
from .house_rules import BUSINESSES_EARN
from .state import Domain, Property
from .tables import INN_PER_PIP, INN_STAGES, Stage, kind_row


def trades(view: View[Domain], held: Property) -> bool:
    return held.kind == "inn" or (
        kind_row(held.kind).use == "business" and view.rule(BUSINESSES_EARN)
    )


def stage_on(day: int) -> Stage:
    return next(stage for stage in reversed(INN_STAGES) if stage.first_day <= day)


def _coming(held: Property, days: int) -> Iterator[tuple[Stage, list[int]]]:
    """Its next days of trading, stage by stage."""
    ahead = range(held.days_traded + 1, held.days_traded + days + 1)
    return ((stage, list(run)) for stage, run in groupby(ahead, stage_on))


def worst_takings(held: Property, days: int) -> int:
    """What its next days of trading would bring if every die showed 1."""
    runs = _coming(held, days)
    return sum(len(run) * (stage.dice * INN_PER_PIP - stage.cost) for stage, run in runs)


def run_business(turn: Turn[Domain], domain: Domain, held: Property, days: int) -> None:
    takings = []
    for stage, run in _coming(held, days):
        if stage.dice:
            pips = sum(
                turn.roll(held.id, "income", stage.sides, of=str(day))
                for day in run
                for _ in range(stage.dice)
            )
            dice = f"{stage.dice}d{stage.sides}"
            takings.append(Takings(run[0], run[-1], pips, INN_PER_PIP, dice))
        else:
            takings.append(Takings(run[0], run[-1], len(run), -stage.cost))
    turn.emit(domain, BusinessRun(held.id, tuple(takings)))
