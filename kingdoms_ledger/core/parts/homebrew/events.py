"""The events of homebrew, and the words that describe a definition.

Each event stores what it tells, so a new definition rewords no past month.
"""

from ...basics.goods import goods_text
from ...basics.phrases import gain_text
from ...basics.text import listing, plural
from ...model.events import Event, FollowOn
from ...model.names import Names
from ...stock.amounts import amounts_text
from .state import Definition, Holdings, Inventions, TableDie, TableRow
from .table_dice import D66


class Invented(Event, tag="defined"):
    definition: Definition

    def apply(self, inventions: Inventions) -> None:
        inventions.versions.setdefault(self.definition.name, []).append(self.definition)

    def tell(self, name: Names) -> str:
        # It never says "again", as the version before may be a secret.
        what = f"the {self.definition.kind} {self.definition.name}"
        return f"The DM defines {what}. {summary(self.definition)}".strip()


class BonusGiven(Event, tag="given"):
    """Records the lasting bonus that the buildings of one kind now give to one number."""

    audience = "dm"
    store: str
    kind: str
    quantity: str
    total: int

    def apply(self, inventions: Inventions) -> None:
        given = inventions.given.setdefault(self.store, {}).setdefault(self.kind, {})
        given[self.quantity] = self.total


class StockChanged(Event, tag="stocked"):
    good: str
    amount: int

    def apply(self, holdings: Holdings) -> None:
        holdings.stock[self.good] = holdings.stock.get(self.good, 0) + self.amount

    def tell(self, name: Names) -> str:
        return gain_text(name.nation, self.amount, goods_text({self.good: abs(self.amount)}))


class DefinedBuildingGained(Event, tag="raised"):
    place: str
    building: str
    kind: str
    verb: str = ""
    """Such as "builds". It is empty if the building only changed hands with its settlement."""

    def apply(self, holdings: Holdings) -> None:
        holdings.buildings.setdefault(self.place, {})[self.building] = self.kind

    def tell(self, name: Names) -> str:
        return self.verb and f"{name(self.place)} {self.verb} its {self.building}."


class DefinedBuildingLost(Event, tag="removed"):
    place: str
    building: str
    verb: str = ""

    def apply(self, holdings: Holdings) -> None:
        del holdings.buildings[self.place][self.building]

    def tell(self, name: Names) -> str:
        return self.verb and f"{name(self.place)} {self.verb} its {self.building}."


class Rolling(FollowOn):
    """An event with dice named after a definition. They are hidden if the definition is secret."""

    kind: str

    def dice_name(self) -> str:
        return self.kind


class BuildingRan(Rolling, tag="ran"):
    """A defined building has run for a month, or stood idle. Its upkeep and yields follow."""

    prominence = "headline"  # it tells nothing unless the building stood idle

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
    dice: tuple[int, ...] = ()
    """Each die's own face, if several made `face`."""

    def tell(self, name: Names) -> str:
        face = f"{self.face} ({listing(map(str, self.dice))})" if self.dice else self.face
        return f"{name(self.place)} draws {face} on the {self.kind} table: {self.text}"


def faces_text(row: TableRow) -> str:
    return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in row.faces)


def sentence(text: str) -> str:
    return text + "." if text[-1:].isalnum() else text


def _die_sentence(die: TableDie) -> str:
    if die == D66:
        return "It takes a d66: one d6 for the tens, and one for the units."
    return f"Its die is a d{die}." if isinstance(die, int) else f"It takes the sum of {die}."


def summary(found: Definition) -> str:
    """Describe a definition in a few sentences, leaving out a table's rows."""
    period = (
        "every opening" if found.every == 1 else f"an opening every {plural(found.every, 'month')}"
    )
    cost = {good: amount for good, amount in found.cost.items() if amount}
    sentences = (
        (found.cost, f"It costs {goods_text(cost)}."),
        (found.upkeep, f"Its upkeep is {goods_text(found.upkeep)} a month."),
        (found.yields, f"It yields {amounts_text(found.yields)} a month."),
        (found.gives, f"It gives {amounts_text(found.gives)} while it works."),
        (found.die, _die_sentence(found.die)),
        (found.every, f"Each nation draws from it at {period}."),
        (found.text, sentence(found.text)),
    )
    return " ".join(text for given, text in sentences if given)
