"""What the DM sends: events, famine and rulings."""

from ....core import Event, Names, change_text
from ..state import City
from ..tables import MOODS
from .city import people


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
