"""Building, buying and running property."""

from msgspec import Struct

from ....core import Event, Names, Prominence, money_text, plural
from ..state import Domain, Property
from ..tables import kind_row


class BuildingBegun(Event, tag="building-begun"):
    property: str
    kind: str
    cost: int
    days: int

    def apply(self, domain: Domain) -> None:
        domain.treasury -= self.cost
        domain.properties[self.property] = Property(self.property, self.kind, self.days)

    def tell(self, name: Names) -> str:
        pays = f"pays {money_text(self.cost)}" if self.cost else "starts"
        return (
            f"{name.nation} {pays} to build {name(self.property)}, "
            f"{kind_row(self.kind).words}. It will take {plural(self.days, 'day')}."
        )


class Purchased(Event, tag="purchased"):
    property: str
    kind: str
    cost: int
    share: int
    price: int
    lead: int = 0
    agreed: bool = False

    def apply(self, domain: Domain) -> None:
        domain.treasury -= self.price
        domain.properties[self.property] = Property(self.property, self.kind)
        if self.lead:
            domain.leads.remove(self.lead)

    def tell(self, name: Names) -> str:
        terms = "an agreed price" if self.agreed else f"{self.share}% of {money_text(self.cost)}"
        return (
            f"{name.nation} buys {name(self.property)}, {kind_row(self.kind).words}, for "
            f"{money_text(self.price)}: {terms}."
        )


class PropertyGained(Event, tag="property-gained"):
    """A property arrives as it stands, from the domain `giver`, or else by the DM's ruling."""

    property: str
    kind: str
    days_left: int = 0
    days_traded: int = 0
    giver: str = ""

    def apply(self, domain: Domain) -> None:
        domain.properties[self.property] = Property(
            self.property, self.kind, self.days_left, self.days_traded
        )

    def tell(self, name: Names) -> str:
        how = f"from {name(self.giver)}" if self.giver else "by the DM's ruling"
        return f"{name.nation} gains {name(self.property)}, {kind_row(self.kind).words}, {how}."


class PropertyLost(Event, tag="property-lost"):
    property: str
    taker: str = ""

    def apply(self, domain: Domain) -> None:
        del domain.properties[self.property]

    def tell(self, name: Names) -> str:
        if self.taker:
            return f"{name(self.property)} passes from {name.nation} to {name(self.taker)}."
        return f"{name.nation} loses {name(self.property)} by the DM's ruling."


class PropertyRuled(Event, tag="property-ruled"):
    property: str
    days_left: int
    days_traded: int

    def apply(self, domain: Domain) -> None:
        held = domain.properties[self.property]
        held.days_left, held.days_traded = self.days_left, self.days_traded

    def tell(self, name: Names) -> str:
        state = f"needs {plural(self.days_left, 'more day')}" if self.days_left else "is built"
        traded = f", and has traded {plural(self.days_traded, 'day')}" if self.days_traded else ""
        return f"By the DM's ruling, {name(self.property)} {state}{traded}."


class WorkDone(Event, tag="work-done"):
    property: str
    days: int
    days_left: int

    def apply(self, domain: Domain) -> None:
        domain.properties[self.property].days_left = self.days_left

    def tell(self, name: Names) -> str:
        if self.days_left:
            return f"Work on {name(self.property)} goes on: {plural(self.days_left, 'day')} left."
        return f"{name(self.property)} is finished on day {self.days}."

    def weigh(self) -> Prominence:
        return "routine" if self.days_left else "headline"

    def hearsay(self, name: Names) -> str:
        return "" if self.days_left else f"{name(self.property)} is finished."


class KeepManned(Event, tag="keep-manned"):
    """A keep's upkeep for what is left of the month in which it was finished."""

    prominence = "routine"
    property: str
    days: int
    daily: int

    def apply(self, domain: Domain) -> None:
        domain.treasury -= self.days * self.daily
        domain.protection += self.days * self.daily

    def tell(self, name: Names) -> str:
        return (
            f"{name(self.property)} costs {money_text(self.days * self.daily)} for the rest of "
            f"the month: {plural(self.days, 'day')} at {money_text(self.daily)}."
        )


class Takings(Struct, frozen=True, omit_defaults=True):
    """A run of trading days at one stage, which brings `count` times `each` copper.

    `count` is the total rolled if the stage has `dice`, and otherwise the number of days.
    """

    first_day: int
    last_day: int
    count: int
    each: int
    dice: str = ""

    def __str__(self) -> str:
        one = self.first_day == self.last_day
        days = f"day {self.first_day}" if one else f"days {self.first_day}–{self.last_day}"
        if self.dice:
            return f"{days}, {self.dice} a day, rolled {self.count} × {money_text(self.each)}"
        return f"{days}, " + (f"{money_text(-self.each)} lost a day" if self.each else "level")


class BusinessRun(Event, tag="business-run"):
    prominence = "routine"
    business: str
    takings: tuple[Takings, ...]

    @property
    def amount(self) -> int:
        return sum(run.count * run.each for run in self.takings)

    def apply(self, domain: Domain) -> None:
        domain.treasury += self.amount
        domain.properties[self.business].days_traded = self.takings[-1].last_day

    def tell(self, name: Names) -> str:
        made = f"{'earns' if self.amount > 0 else 'loses'} {money_text(abs(self.amount))}"
        return (
            f"{name(self.business)} {made if self.amount else 'breaks even'}: trading "
            f"{'; '.join(map(str, self.takings))}."
        )
