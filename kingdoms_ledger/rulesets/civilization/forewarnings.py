"""What next month brings, whatever the nation does."""

from collections.abc import Iterator

from ...core import View
from .house_rules import FIRST_POINTS, MONTHLY_POINTS
from .month import income
from .state import Nation, ground


def forewarnings(view: View[Nation], nation: Nation) -> Iterator[str]:
    is_first = nation.had_income and view.month == view.founded(nation.id) + 1
    if is_first and view.rule(FIRST_POINTS) != view.rule(MONTHLY_POINTS):
        yield f"The first month's income is over: from now on it is {income(view, nation):,} RP."
    for army in nation.armies.values():
        if 0 < army.due <= view.month + 1:
            yield f"The army {view.name(army.id)} will reach {ground(view, army)}."
