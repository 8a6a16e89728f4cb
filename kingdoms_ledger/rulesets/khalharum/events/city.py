"""The founding, edicts, the council and districts, and the DM's events and rulings."""

from collections import Counter
from copy import copy

from ....core import Event, Names, change_text, listing, plural
from ..state import Asset, City, Seat
from ..tables import MOODS


class CityFounded(Event, tag="city-founded"):
    audience = "public"

    player: str = ""

    def apply(self, city: City) -> None:
        city.player = self.player

    def tell(self, name: Names) -> str:
        played = f", played by {self.player}" if self.player else ""
        return f"The city of {name.nation} is founded{played}."


class CityEndowed(Event, tag="city-endowed"):
    population: int
    bp: int
    fame: int
    districts: int
    assets: tuple[Asset, ...] = ()
    council: tuple[Seat, ...] = ()

    def apply(self, city: City) -> None:
        city.population, city.bp = self.population, self.bp
        city.base_fame, city.districts = self.fame, self.districts
        city.assets = {asset.id: copy(asset) for asset in self.assets}
        city.council = list(self.council)

    def tell(self, name: Names) -> str:
        kinds = Counter(f"a level-{a.level} unit" if a.level else a.kind for a in self.assets)
        held = [f"{count} {kind}" if count > 1 else kind for kind, count in kinds.items()]
        held += [f"a council of Charisma {seat.charisma:+}" for seat in self.council]
        has = f" It has {listing(held)}." if held else ""
        return (
            f"{name.nation} starts with {people(self.population)}, {self.bp:,} BP, Fame "
            f"{self.fame:,} and {plural(self.districts, 'district')}.{has}"
        )


class TaxSet(Event, tag="tax-set"):
    rate: int

    def apply(self, city: City) -> None:
        city.tax = self.rate

    def tell(self, name: Names) -> str:
        if not self.rate:
            return f"{name.nation} sets its tax at the standard rate."
        return f"{name.nation} sets its tax: Economy {self.rate:+}, Stability {-self.rate:+}."


class Promoted(Event, tag="promoted"):
    bp: int
    fame: int
    drawn: int
    settled: int

    def apply(self, city: City) -> None:
        city.bp -= self.bp
        city.population += self.settled

    def tell(self, name: Names) -> str:
        return (
            f"{name.nation} spends {self.bp:,} BP on promotion, which at Fame {self.fame:,} "
            f"draws {_arrivals(self.drawn, self.settled)}."
        )

    def hearsay(self, name: Names) -> str:
        return f"{name.nation} is calling for settlers."


class HolidayHeld(Event, tag="holiday-held"):
    bp: int
    stability: int
    drawn: int
    settled: int
    lasting: bool = False

    def apply(self, city: City) -> None:
        city.bp -= self.bp
        city.population += self.settled
        if self.lasting:
            city.adjust("stability", self.stability)
        else:
            city.passing_stability += self.stability

    def tell(self, name: Names) -> str:
        return (
            f"{name.nation} holds a holiday for {self.bp} BP: Stability {self.stability:+} "
            f"{'for good' if self.lasting else 'this month'}, and it draws "
            f"{_arrivals(self.drawn, self.settled)}."
        )

    def hearsay(self, name: Names) -> str:
        return f"{name.nation} holds a holiday."


class Appointed(Event, tag="appointed"):
    seat: Seat

    def apply(self, city: City) -> None:
        city.council.append(self.seat)

    def tell(self, name: Names) -> str:
        seat = self.seat
        return f"{name.nation} appoints {seat.holder} as {seat.role} (Charisma {seat.charisma:+})."

    def hearsay(self, name: Names) -> str:
        return f"{name.nation} appoints {self.seat.holder} as {self.seat.role}."


class Dismissed(Event, tag="dismissed"):
    seat: Seat

    def apply(self, city: City) -> None:
        city.council.remove(self.seat)

    def tell(self, name: Names) -> str:
        return f"{name.nation} dismisses {self.seat.holder} as {self.seat.role}."


class DistrictClaimed(Event, tag="district-claimed"):
    bp: int

    def apply(self, city: City) -> None:
        city.bp -= self.bp
        city.districts += 1

    def tell(self, name: Names) -> str:
        return f"{name.nation} clears a new district for {self.bp} BP."

    def hearsay(self, name: Names) -> str:
        return f"{name.nation} clears a new district."


def people(count: int) -> str:
    return plural(count, "person", "people")


def _arrivals(drawn: int, settled: int) -> str:
    housed = f", but has housing for {f'only {settled:,}' if settled else 'none'}"
    return people(drawn) + (housed if settled < drawn else "")


class Befell(Event, tag="befell"):
    prominence = "headline"
    text: str
    stability: int = 0
    population: int = 0
    bp: int = 0
    fame: int = 0

    def apply(self, city: City) -> None:
        city.passing_stability += self.stability
        city.population += self.population
        city.bp += self.bp
        city.base_fame += self.fame

    def tell(self, name: Names) -> str:
        amounts = {
            "Stability this month": self.stability,
            "population": self.population,
            "BP": self.bp,
            "Fame": self.fame,
        }
        effects = ", ".join(f"{amount:+,} {what}" for what, amount in amounts.items() if amount)
        return f"In {name.nation}: {self.text}" + (f" ({effects})" if effects else "")


class FamineStruck(Event, tag="famine-struck"):
    prominence = "headline"
    spared: int
    lost: int

    def apply(self, city: City) -> None:
        city.famine = True
        city.grain_eaten += self.spared
        city.population -= self.lost

    def tell(self, name: Names) -> str:
        return (
            f"Famine strikes {people(self.spared + self.lost)} in {name.nation}: granaries "
            f"spare {self.spared:,}, and it loses {self.lost:,}."
        )

    def hearsay(self, name: Names) -> str:
        return f"There is famine in {name.nation}."


class Ruled(Event, tag="ruled"):
    quantity: str
    amount: int
    value: int

    def apply(self, city: City) -> None:
        field = {"fame": "base_fame", "allowance": "ruled_allowance"}.get(
            self.quantity, self.quantity
        )
        if field in city.__struct_fields__:
            setattr(city, field, getattr(city, field) + self.amount)
        else:
            city.adjust(self.quantity, self.amount)

    def tell(self, name: Names) -> str:
        value = MOODS[self.value] if self.quantity == "mood" else f"{self.value:,}"
        return change_text(name.nation, self.quantity, self.amount, value)
