"""The treasury: upkeep, tax and other payments."""

from ....core import Event, Names, gain_text, money_text, plural
from ..state import Domain
from .land import hexes_text


class TreasuryOpened(Event, tag="treasury-opened"):
    amount: int

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount

    def tell(self, name: Names) -> str:
        return f"{name.nation} starts with {money_text(self.amount)} in its treasury."


class TreasuryRuled(Event, tag="treasury-ruled"):
    amount: int

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount

    def tell(self, name: Names) -> str:
        return gain_text(name.nation, self.amount, money_text(abs(self.amount)))


class UpkeepPaid(Event, tag="upkeep-paid"):
    """A month's upkeep. `daily` is a day's whole cost: the parts listed here, plus any ruling."""

    prominence = "routine"
    days: int
    daily: int
    hexes: int
    hex_wages: int
    keeps: int
    keep_upkeep: int
    lifestyle: int

    @property
    def protection(self) -> int:
        return self.hexes * self.hex_wages + self.keeps * self.keep_upkeep

    def apply(self, domain: Domain) -> None:
        domain.treasury -= self.days * self.daily
        domain.protection = self.days * self.protection

    def tell(self, name: Names) -> str:
        if not self.daily:
            return f"{name.nation} has no upkeep to pay."
        working = f"{hexes_text(self.hexes)} at {money_text(self.hex_wages)}"
        if self.keeps:
            working += f" + {plural(self.keeps, 'keep')} at {money_text(self.keep_upkeep)}"
        if self.lifestyle:
            working += f" + lifestyle {money_text(self.lifestyle)}"
        if ruled := self.daily - self.protection - self.lifestyle:
            working += f" {'+' if ruled > 0 else '−'} {money_text(abs(ruled))} by ruling"
        return (
            f"Upkeep costs {money_text(self.days * self.daily)}: {plural(self.days, 'day')} at "
            f"{money_text(self.daily)} ({working})."
        )


class TaxSet(Event, tag="tax-set"):
    per_head: int = 0
    at_cost: bool = False

    def apply(self, domain: Domain) -> None:
        domain.head_tax, domain.tax_at_cost = self.per_head, self.at_cost

    def tell(self, name: Names) -> str:
        if self.at_cost:
            return f"{name.nation}'s landowners will share the cost of their protection."
        if self.per_head:
            return f"{name.nation} will tax each person {money_text(self.per_head)} a day."
        return f"{name.nation} will levy no tax."


class PeopleTaxed(Event, tag="people-taxed"):
    prominence = "routine"
    people: int
    per_head: int
    days: int

    @property
    def amount(self) -> int:
        return self.people * self.per_head * self.days

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount

    def tell(self, name: Names) -> str:
        return (
            f"Tax brings {money_text(self.amount)}: {plural(self.people, 'person', 'people')} × "
            f"{money_text(self.per_head)} × {plural(self.days, 'day')}."
        )


class LandownersTaxed(Event, tag="landowners-taxed"):
    prominence = "routine"
    protection: int
    landowners: int
    share: int

    @property
    def amount(self) -> int:
        return self.landowners * self.share

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount

    def tell(self, name: Names) -> str:
        return (
            f"Tax brings {money_text(self.amount)}: protection {money_text(self.protection)} ÷ "
            f"{plural(self.landowners, 'landowner')} = {money_text(self.share)} each."
        )


class WrittenOff(Event, tag="written-off"):
    prominence = "headline"
    amount: int

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount

    def tell(self, name: Names) -> str:
        return f"{name.nation} cannot pay {money_text(self.amount)}, which is written off."


class Paid(Event, tag="paid"):
    """Money received (positive) or paid. With no `partner`, it is a market's merchants."""

    amount: int
    partner: str = ""

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount

    def tell(self, name: Names) -> str:
        partner = name(self.partner) if self.partner else "the merchants"
        if self.amount > 0:
            return f"{name.nation} receives {money_text(self.amount)} from {partner}."
        return f"{name.nation} pays {partner} {money_text(-self.amount)}."
