"""Money that comes in from outside, and what the city owes."""

from ....core import Event, Names, listing, money_text
from ..naming import label, labels
from ..state import City, Mark


class Donated(Event, tag="donated"):
    bp: int
    copper: int
    donor: str = ""

    def apply(self, city: City) -> None:
        city.bp += self.bp

    def tell(self, name: Names) -> str:
        whose = f"{self.donor}'s" if self.donor else "personal"
        return (
            f"{name.nation} gains {self.bp:,} BP from {money_text(self.copper)} of {whose} funds."
        )


class Dealt(Event, tag="dealt"):
    bp: int

    def apply(self, city: City) -> None:
        city.bp += self.bp

    def tell(self, name: Names) -> str:
        way = "enters" if self.bp > 0 else "leaves"
        return f"{abs(self.bp):,} BP {way} {name.nation}'s treasury, by trade."


class Borrowed(Event, tag="borrowed"):
    bp: int
    interest: int

    def apply(self, city: City) -> None:
        city.bp += self.bp
        city.loans += self.bp

    def tell(self, name: Names) -> str:
        return f"{name.nation} borrows {self.bp:,} BP, at {self.interest}% a month."


class InterestCharged(Event, tag="interest-charged"):
    prominence = "routine"
    bp: int
    percent: int
    loans: int

    def apply(self, city: City) -> None:
        city.loans += self.bp

    def tell(self, name: Names) -> str:
        return (
            f"{name.nation}'s loans grow to {self.loans + self.bp:,} BP: {self.percent}% of "
            f"{self.loans:,}, rounded up, is {self.bp:,}."
        )


class Marked(Event, tag="marked"):
    mark: Mark
    again: bool = False

    def apply(self, city: City) -> None:
        city.add_mark(self.mark, len(city.marks))

    def tell(self, name: Names) -> str:
        fate = " That is a second mark: inactive until repaid." if self.again else ""
        return (
            f"{name.nation} marks its {label(name, self.mark.asset)} for {self.mark.owed:,} BP "
            f"of unpaid upkeep.{fate}"
        )


class FellIntoDebt(Event, tag="fell-into-debt"):
    prominence = "headline"
    bp: int
    written_off: bool = False

    def apply(self, city: City) -> None:
        city.debt += 0 if self.written_off else self.bp

    def tell(self, name: Names) -> str:
        fate = "is written off" if self.written_off else "becomes the city's debt"
        return f"{name.nation} has nothing left to mark, so {self.bp:,} BP {fate}."


class MarkMoved(Event, tag="mark-moved"):
    position: int
    asset: str
    to: tuple[Mark, ...]

    def apply(self, city: City) -> None:
        del city.marks[self.position]
        city.assets[self.asset].inactive = False
        for offset, mark in enumerate(self.to):
            city.add_mark(mark, self.position + offset)

    def tell(self, name: Names) -> str:
        to = listing(f"{label(name, mark.asset)} ({mark.owed:,} BP)" for mark in self.to)
        return f"The DM moves the mark on {name.nation}'s {label(name, self.asset)} to {to}."


class MarksRuled(Event, tag="marks-ruled"):
    amount: int

    def apply(self, city: City) -> None:
        if self.amount < 0:
            _clear_marks(city, -self.amount)
        else:
            last = city.marks.pop()
            city.marks.append(Mark(last.asset, last.owed + self.amount))

    def tell(self, name: Names) -> str:
        way = "raises" if self.amount > 0 else "lowers"
        return f"The DM's ruling {way} what {name.nation} owes on marks by {abs(self.amount):,} BP."


class Repaid(Event, tag="repaid"):
    marks: int = 0
    debt: int = 0
    loans: int = 0
    cleared: tuple[str, ...] = ()

    def apply(self, city: City) -> None:
        city.bp -= self.marks + self.debt + self.loans
        city.debt -= self.debt
        city.loans -= self.loans
        _clear_marks(city, self.marks)

    def tell(self, name: Names) -> str:
        paid = {"marks": self.marks, "debt": self.debt, "loans": self.loans}
        parts = listing(f"{bp:,} BP of {what}" for what, bp in paid.items() if bp)
        cleared = f" That clears {labels(name, self.cleared)}." if self.cleared else ""
        return f"{name.nation} repays {parts}.{cleared}"


def marks_after(marks: list[Mark], bp: int) -> list[Mark]:
    """The marks that remain after paying so many BP, with the oldest paid first."""
    left = []
    for mark in marks:
        paid = min(mark.owed, bp)
        bp -= paid
        if paid < mark.owed:
            left.append(Mark(mark.asset, mark.owed - paid))
    return left


def _clear_marks(city: City, bp: int) -> None:
    city.marks = marks_after(city.marks, bp)
    for asset in city.assets.values():
        asset.inactive = asset.inactive and bool(city.owed_by(asset.id))
