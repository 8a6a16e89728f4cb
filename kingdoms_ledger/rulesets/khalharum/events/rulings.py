"""States of a building or a unit that only the DM's word changes in this way."""

from ....core import Event, Names
from ..naming import label
from ..state import City


class MarksLifted(Event, tag="marks-lifted"):
    asset: str

    def apply(self, city: City) -> None:
        city.marks = [mark for mark in city.marks if mark.asset != self.asset]
        city.assets[self.asset].inactive = False

    def tell(self, name: Names) -> str:
        return f"The DM's ruling lifts every mark from {name.nation}'s {label(name, self.asset)}."


class StabilityRuled(Event, tag="stability-ruled"):
    asset: str
    counts: bool

    def apply(self, city: City) -> None:
        city.assets[self.asset].counts = self.counts

    def tell(self, name: Names) -> str:
        adds = "adds its level to" if self.counts else "adds no"
        return f"By the DM's ruling, {name.nation}'s {label(name, self.asset)} {adds} Stability."
