"""Each carries its own words, so a new definition rewords no past month."""

from ...basics.goods import goods_text
from ...basics.phrases import gain_text
from ...model.events import Event, FollowOn
from ...model.names import Names
from .state import Definition, Holdings, Inventions
from .wording import summary


class Invented(Event, tag="defined"):
    definition: Definition

    def apply(self, inventions: Inventions) -> None:
        inventions.versions.setdefault(self.definition.name, []).append(self.definition)

    def tell(self, name: Names) -> str:
        # It never says "again", as the version before may be a secret.
        what = f"the {self.definition.kind} {self.definition.name}"
        return f"The DM defines {what}. {summary(self.definition)}".strip()


class Given(Event, tag="given"):
    """What buildings of one kind now add to one number."""

    audience = "dm"
    store: str
    kind: str
    quantity: str
    total: int

    def apply(self, inventions: Inventions) -> None:
        given = inventions.given.setdefault(self.store, {}).setdefault(self.kind, {})
        given[self.quantity] = self.total


class Stocked(Event, tag="stocked"):
    good: str
    amount: int

    def apply(self, holdings: Holdings) -> None:
        holdings.stock[self.good] = holdings.stock.get(self.good, 0) + self.amount

    def tell(self, name: Names) -> str:
        return gain_text(name.nation, self.amount, goods_text({self.good: abs(self.amount)}))


class Raised(Event, tag="raised"):
    place: str
    building: str
    kind: str
    verb: str = ""
    """With none, it came with its settlement, and that is told elsewhere."""

    def apply(self, holdings: Holdings) -> None:
        holdings.buildings.setdefault(self.place, {})[self.building] = self.kind

    def tell(self, name: Names) -> str:
        return self.verb and f"{name(self.place)} {self.verb} its {self.building}."


class Removed(Event, tag="removed"):
    place: str
    building: str
    verb: str = ""

    def apply(self, holdings: Holdings) -> None:
        del holdings.buildings[self.place][self.building]

    def tell(self, name: Names) -> str:
        return self.verb and f"{name(self.place)} {self.verb} its {self.building}."


OWN_DICE = "defined/"
"""How the `of` of a definition's dice begins."""


class Rolling(FollowOn):
    """Whoever may not know of its definition is not shown the dice that bear its name."""

    kind: str


class Ran(Rolling, tag="ran"):
    """A building's month. What it pays and yields follows."""

    place: str
    building: str
    key: str
    lacked: str = ""

    def apply(self, holdings: Holdings) -> None:
        holdings.unpaid.pop(self.key, None)
        if self.lacked:
            holdings.unpaid[self.key] = self.lacked

    def tell(self, name: Names) -> str:
        idle = f"{name(self.place)}'s {self.building} stands idle: it {self.lacked}."
        return self.lacked and idle


class Drawn(Rolling, tag="drawn"):
    place: str
    face: int
    text: str

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} draws {self.face} on the {self.kind} table: {self.text}"
