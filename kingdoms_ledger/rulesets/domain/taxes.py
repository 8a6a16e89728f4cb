"""Tax: so much a head, or the cost of protection shared among the landowners."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from ...core import (
    MONEY,
    NATION,
    Arg,
    Order,
    Permission,
    Refused,
    Turn,
    Value,
    View,
    money_text,
    slug,
)
from .events.money import LandownersTaxed, PeopleTaxed, TaxSet
from .figures import Figures
from .house_rules import MONTH_DAYS
from .state import Domain
from .tables import divide

Rate = int | Literal["cost"]


class _RateValue(Value[Rate]):
    metavar = "MONEY|cost"

    def read(self, text: str, view: View[Any]) -> Rate:
        if slug(text) == "cost":
            return "cost"
        try:
            return MONEY.read(text, view)
        except Refused as refusal:
            raise Refused(
                refusal.message, " To tax the landowners instead, write cost.", wraps=refusal
            ) from None

    def write(self, value: Rate, name: Callable[[str], str]) -> str:
        return value if isinstance(value, str) else money_text(value)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return ("cost",)


class Tax(Order):
    """Set the tax that comes in at each close.

    Give the money that each person pays a day, or 0 for none. Or give the word cost, and the
    landowners share what the month's wages and keeps came to.
    """

    verb = "tax"
    example = 'tax Avalon "2 sp"'
    permission = Permission("nation")

    nation: Annotated[str, Arg(NATION)]
    rate: Annotated[Rate, Arg(_RateValue())]

    def carry_out(self, turn: Turn[Domain]) -> None:
        turn.emit(self.nation, TaxSet(at_cost=True) if self.rate == "cost" else TaxSet(self.rate))


def levy(view: View[Domain], domain: Domain, protection: int) -> LandownersTaxed | PeopleTaxed:
    """The tax of a month whose wages and keeps come to `protection`."""
    figures = Figures(view, domain)
    if domain.tax_at_cost:
        owners = figures.landowners
        return LandownersTaxed(protection, owners, divide(protection, owners))
    return PeopleTaxed(figures.population, domain.head_tax, view.rule(MONTH_DAYS))


def collect_tax(turn: Turn[Domain], domain: Domain) -> None:
    if (taxed := levy(turn, domain, domain.protection)).amount:
        turn.emit(domain, taxed)
