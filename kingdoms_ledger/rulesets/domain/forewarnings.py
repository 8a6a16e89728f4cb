"""What will have changed by next month, whatever the domain does. Dragons give no warning."""

from collections.abc import Iterator

from ...core import View, money_text
from .house_rules import MONTH_DAYS
from .inn import stage_on, trades
from .state import Domain
from .tables import INN_PER_PIP, KEEP_UPKEEP, Stage


def forewarnings(view: View[Domain], domain: Domain) -> Iterator[str]:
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
