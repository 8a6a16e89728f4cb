"""The treasury: paying from it, debt, and the tax that fills it.

Only upkeep, attacks and rulings can run a treasury into debt. Tax is either so much a head, or the
cost of protection shared among the landowners.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from ...core import (
    COPPER,
    MONEY,
    NATION,
    Arg,
    Cue,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Value,
    View,
    money_text,
    shortfall,
    slug,
)
from .events.money import LandownersTaxed, PeopleTaxed, TaxSet, WrittenOff
from .house_rules import DEBT, MONTH_DAYS
from .state import Domain, DomainFigures
from .tables import divide


class _Price(Value[int]):
    metavar = MONEY.metavar
    write = staticmethod(MONEY.write)

    def read(self, text: str, view: View[Any]) -> int:
        if price := MONEY.read(text, view):
            return price
        raise Refused('A cost must be above 0, such as "5,000 gp".')


PRICE = _Price()


def require_money(turn: Turn[Domain], domain: Domain, price: int, doing: str) -> None:
    if price and price > domain.treasury:
        has = "has" if domain.treasury >= 0 else "owes"
        raise shortfall(
            turn.name(domain.id),
            {COPPER: price},
            {COPPER: domain.treasury},
            f"{turn.name(domain.id)} cannot {doing}: it needs {money_text(price)} and {has} "
            f"{money_text(abs(domain.treasury))}. It must raise "
            f"{money_text(price - domain.treasury)} first, by tax, trade or a ruling.",
        )


def write_off(turn: Turn[Domain], domain: Domain) -> None:
    if domain.treasury < 0 and not turn.rule(DEBT):
        turn.emit(domain, WrittenOff(-domain.treasury))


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
    sentence = Sentence(
        "[tax the landowners just enough to cover the month's costs{rate=cost}|"
        "set the tax to {rate} a day from each person]"
    )
    permission = Permission("nation")
    phrasing = (
        Phrasing(
            "tax, squeeze",
            "~set, levy, charge, collect, impose, pay",
            "tax, taxation, tax rate, a head, per head",
            {
                "rate": Cue(
                    before="to, at, of",
                    means={"cost, at cost, break even, landowners": "cost"},
                    fact="tax-cp",
                )
            },
            "a head, per head, per person, a day, per day, each, people, peasant, rate, everyone",
            verbless=True,
        ),
        Phrasing(
            "",
            "~end, no",
            "tax, taxation, taxing",
            {"rate": Cue(only=True, default="0")},
            "collecting",
            drastic=True,
        ),
    )

    nation: Annotated[str, Arg(NATION)]
    rate: Annotated[Rate, Arg(_RateValue())]

    def carry_out(self, turn: Turn[Domain]) -> None:
        turn.emit(self.nation, TaxSet(at_cost=True) if self.rate == "cost" else TaxSet(self.rate))


def levy(view: View[Domain], domain: Domain, protection: int) -> LandownersTaxed | PeopleTaxed:
    """The tax of a month whose wages and keeps come to `protection`."""
    figures = DomainFigures(view, domain)
    if domain.tax_at_cost:
        owners = figures.landowners
        return LandownersTaxed(protection, owners, divide(protection, owners))
    return PeopleTaxed(figures.population, domain.head_tax, view.rule(MONTH_DAYS))


def collect_tax(turn: Turn[Domain], domain: Domain) -> None:
    if (taxed := levy(turn, domain, domain.protection)).amount:
        turn.emit(domain, taxed)
