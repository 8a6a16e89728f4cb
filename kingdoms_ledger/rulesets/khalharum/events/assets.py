"""Buildings and units, from the first BP paid to their demolition."""

from copy import copy

from ....core import Event, Names, Prominence, plural
from ..naming import label
from ..state import Asset, City
from ..tables import UNIT


class ProjectBegun(Event, tag="project-begun"):
    asset: Asset

    def apply(self, city: City) -> None:
        city.assets[self.asset.id] = copy(self.asset)

    def tell(self, name: Names) -> str:
        verb = "recruits" if self.asset.kind == UNIT else "begins its"
        return f"{name.nation} {verb} {_described(name, self.asset)}, at {self.asset.cost:,} BP."


class Granted(Event, tag="granted"):
    asset: Asset

    def apply(self, city: City) -> None:
        city.assets[self.asset.id] = copy(self.asset)

    def tell(self, name: Names) -> str:
        return f"The DM grants {name.nation} its {_described(name, self.asset)}."


class Worked(Event, tag="worked"):
    asset: str
    bp: int
    remaining: int
    effort: int = 0
    """How much of the month's allowance it took. A unit takes none."""
    crew_needed: int = 0
    """`crew_needed` and `crew` are recorded only when the crew was short."""
    crew: int = 0

    def apply(self, city: City) -> None:
        city.bp -= self.bp
        city.effort += self.effort
        _set_remaining(city, self.asset, self.remaining)

    def tell(self, name: Names) -> str:
        slowly = (
            f", at half pace ({self.crew:,} people free for its crew, {self.crew_needed:,} needed)"
        )
        done = "it is ready" if self.asset.startswith(UNIT) else "it is finished"
        return (
            f"{name.nation} puts {self.bp:,} BP into {label(name, self.asset)}"
            f"{slowly if self.crew_needed else ''}: "
            f"{f'{self.remaining:,} BP to go' if self.remaining else done}."
        )

    def weigh(self) -> Prominence:
        return "routine" if self.remaining else "headline"


class RemainingRuled(Event, tag="remaining-ruled"):
    asset: str
    remaining: int

    def apply(self, city: City) -> None:
        _set_remaining(city, self.asset, self.remaining)

    def tell(self, name: Names) -> str:
        state = f"has {self.remaining:,} BP to go" if self.remaining else "is finished"
        return f"The DM rules that {name.nation}'s {label(name, self.asset)} {state}."


class LevelRuled(Event, tag="level-ruled"):
    asset: str
    level: int

    def apply(self, city: City) -> None:
        city.assets[self.asset].level = self.level

    def tell(self, name: Names) -> str:
        return f"The DM rules that {name.nation}'s {label(name, self.asset)} is level {self.level}."


class Mothballed(Event, tag="mothballed"):
    asset: str

    def apply(self, city: City) -> None:
        city.assets[self.asset].mothballed = True

    def tell(self, name: Names) -> str:
        return f"{name.nation} mothballs its {label(name, self.asset)}."


class Reactivated(Event, tag="reactivated"):
    asset: str

    def apply(self, city: City) -> None:
        city.assets[self.asset].mothballed = False

    def tell(self, name: Names) -> str:
        return f"{name.nation} reactivates its {label(name, self.asset)}."


class AssetRemoved(Event, tag="removed"):
    asset: str
    how: str
    """The verb that tells of it: demolishes, disbands, abandons or loses."""
    owed: int = 0

    def apply(self, city: City) -> None:
        del city.assets[self.asset]
        city.marks = [mark for mark in city.marks if mark.asset != self.asset]
        city.debt += self.owed

    def tell(self, name: Names) -> str:
        owed = f" The {self.owed:,} BP that it owed is now the city's debt." if self.owed else ""
        return f"{name.nation} {self.how} its {label(name, self.asset)}.{owed}"


def _set_remaining(city: City, asset: str, remaining: int) -> None:
    city.assets[asset].remaining = remaining
    if not remaining:
        # Move it to the end as the newest thing, since unpaid upkeep marks things by their age.
        city.assets[asset] = city.assets.pop(asset)


def _described(name: Names, asset: Asset) -> str:
    details = {
        f" of {asset.god}": asset.god,
        f" between {plural(asset.locations, 'location')}": asset.locations,
        f", a level-{asset.level} unit": asset.level,
    }
    return label(name, asset.id) + "".join(text for text, given in details.items() if given)
