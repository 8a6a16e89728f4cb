"""Dragons, and trophies. What only the DM may know of a dragon has events of its own."""

from ....core import Event, Names, money_text, normalise, plural
from ..state import Domain, Lair, Remains


def dragon_text(name: str, age: str) -> str:
    return f"{name}, {'an' if age[0] in 'ae' else 'a'} {age} dragon"


class DragonPlaced(Event, tag="dragon-placed"):
    audience = "dm"

    dragon: str
    age: str

    def apply(self, domain: Domain) -> None:
        domain.dragons[normalise(self.dragon)] = Lair(self.dragon, self.age)

    def tell(self, name: Names) -> str:
        return f"{dragon_text(self.dragon, self.age)}, has its lair in {name.nation}."


class DragonTimed(Event, tag="dragon-timed"):
    """Sets when a dragon next wakes or sleeps. If `face` is 0, it wakes for as long as it slept."""

    audience = "dm"

    dragon: str
    awake: bool
    months: int
    until: int
    face: int = 0

    def apply(self, domain: Domain) -> None:
        lair = domain.dragons[normalise(self.dragon)]
        lair.months, lair.until = self.months, self.until

    def tell(self, name: Names) -> str:
        working = f"die {self.face}" if self.face else "as long as it slept"
        return (
            f"{self.dragon} will {'stay awake' if self.awake else 'sleep'} for "
            f"{plural(self.months, 'month')} ({working}), until month {self.until} opens."
        )


class DragonWoke(Event, tag="dragon-woke"):
    audience = "public"

    dragon: str
    age: str

    def apply(self, domain: Domain) -> None:
        domain.dragons[normalise(self.dragon)].awake = True

    def tell(self, name: Names) -> str:
        return f"{dragon_text(self.dragon, self.age)}, wakes in {name.nation}."


class DragonSlept(Event, tag="dragon-slept"):
    audience = "public"

    dragon: str

    def apply(self, domain: Domain) -> None:
        domain.dragons[normalise(self.dragon)].awake = False

    def tell(self, name: Names) -> str:
        return f"The dragon {self.dragon} is seen no more in {name.nation}."


class _Gone(Event):
    dragon: str

    def apply(self, domain: Domain) -> None:
        del domain.dragons[normalise(self.dragon)]

    def tell(self, name: Names) -> str:
        return f"{name.nation} is rid of the dragon {self.dragon}."


class DragonGone(_Gone, tag="dragon-gone"):
    audience = "public"


class SleeperGone(_Gone, tag="sleeper-gone"):
    audience = "dm"


class TrophyTaken(Event, tag="trophy-taken"):
    trophy: Remains

    def apply(self, domain: Domain) -> None:
        domain.trophies[normalise(self.trophy.name)] = self.trophy
        domain.creatures.append(normalise(self.trophy.name))

    def tell(self, name: Names) -> str:
        return (
            f"{name.nation} takes a trophy from {self.trophy.name}: CR {self.trophy.cr}, worth "
            f"{money_text(self.trophy.worth)}."
        )

    def hearsay(self, name: Names) -> str:
        return f"{name.nation} shows a trophy of {self.trophy.name}."


class TrophySold(Event, tag="trophy-sold"):
    trophy: str
    price: int

    def apply(self, domain: Domain) -> None:
        del domain.trophies[normalise(self.trophy)]
        domain.treasury += self.price

    def tell(self, name: Names) -> str:
        return f"{name.nation} sells its trophy of {self.trophy} for {money_text(self.price)}."


class TrophyLost(Event, tag="trophy-lost"):
    trophy: str

    def apply(self, domain: Domain) -> None:
        del domain.trophies[normalise(self.trophy)]

    def tell(self, name: Names) -> str:
        return f"{name.nation} loses its trophy of {self.trophy} by the DM's ruling."


class Crafted(Event, tag="crafted"):
    item: str
    cost: int
    trophy: Remains
    price: int

    def apply(self, domain: Domain) -> None:
        del domain.trophies[normalise(self.trophy.name)]
        domain.treasury -= self.price
        domain.items.append(self.item)

    def tell(self, name: Names) -> str:
        floored = ", but no item goes lower" if self.price > self.cost - self.trophy.worth else ""
        return (
            f"{name.nation} crafts {self.item} from its trophy of {self.trophy.name}, for "
            f"{money_text(self.price)}: {money_text(self.cost)} less "
            f"{money_text(self.trophy.worth)}{floored}."
        )


class ItemGained(Event, tag="item-gained"):
    item: str

    def apply(self, domain: Domain) -> None:
        domain.items.append(self.item)

    def tell(self, name: Names) -> str:
        return f"{name.nation} gains {self.item} by the DM's ruling."


class ItemLost(Event, tag="item-lost"):
    item: str

    def apply(self, domain: Domain) -> None:
        domain.items.remove(self.item)

    def tell(self, name: Names) -> str:
        return f"{name.nation} loses {self.item} by the DM's ruling."
