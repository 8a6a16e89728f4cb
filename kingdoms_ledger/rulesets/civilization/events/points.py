"""Resource points gained, spent and lapsed, and numbers moved by the DM."""

from ....core import Event, Names, change_text, listing, sum_text
from ..state import Nation, Working
from ..tables import ACTIONS


class IncomeGained(Event, tag="income-gained"):
    prominence = "routine"
    amount: int
    working: Working

    def apply(self, nation: Nation) -> None:
        nation.free += self.amount
        nation.had_income = True

    def tell(self, name: Names) -> str:
        working = f" ({sum_text(self.working, total=True)})" if len(self.working) > 1 else ""
        return f"{name.nation} gains {self.amount} RP{working}."

    def explain(self, quantity: str) -> str:
        first = "That was its first income, which is set apart from every later month's."
        return first if quantity == "income" else ""


class KeyedPointMade(Event, tag="keyed-point-made"):
    prominence = "routine"
    maker: str
    action: str

    def apply(self, nation: Nation) -> None:
        nation.keyed[self.action] = nation.keyed.get(self.action, 0) + 1

    def tell(self, name: Names) -> str:
        return f"{self.maker} makes 1 RP, keyed to {self.action}."


class PurseFilled(Event, tag="purse-filled"):
    prominence = "routine"
    noble: str
    amount: int

    def apply(self, nation: Nation) -> None:
        nation.purses[self.noble] += self.amount

    def tell(self, name: Names) -> str:
        return f"{self.noble}'s purse gains {self.amount} RP."


class PointsSpent(Event, tag="points-spent"):
    """Points are spent from a noble's purse, from those keyed to the action, or from free ones."""

    prominence = "routine"
    action: str
    amount: int
    left: int
    keyed: bool = False
    noble: str = ""

    def apply(self, nation: Nation) -> None:
        if self.noble:
            nation.purses[self.noble] -= self.amount
        elif self.keyed:
            nation.keyed[self.action] -= self.amount
        else:
            nation.free -= self.amount

    def tell(self, name: Names) -> str:
        points = f"{self.amount} {'keyed ' if self.keyed else ''}RP"
        what = ACTIONS[self.action].spent_on
        return f"{self.noble or name.nation} spends {points} on {what}, leaving {self.left}."


class PointsLapsed(Event, tag="points-lapsed"):
    free: int
    keyed: dict[str, int]
    purses: dict[str, int]

    def apply(self, nation: Nation) -> None:
        nation.free, nation.keyed = 0, {}
        nation.purses = dict.fromkeys(nation.purses, 0)

    def tell(self, name: Names) -> str:
        lapsed = [
            *([f"{self.free} RP"] if self.free else []),
            *(f"{n} RP keyed to {action}" for action, n in self.keyed.items()),
            *(f"{n} RP in {noble}'s purse" for noble, n in self.purses.items()),
        ]
        return f"Unspent points lapse: {listing(lapsed)}."


class NumberRuled(Event, tag="number-ruled"):
    quantity: str
    amount: int
    value: int
    of: str = ""
    """The settlement, action or noble that the number belongs to."""
    deficit: int = 0
    """How far the income or army limit stood below 0, unseen. The ruling makes that up too."""

    def apply(self, nation: Nation) -> None:
        match self.quantity:
            case "rp":
                nation.free += self.amount
            case "income":
                nation.ruled_income += self.amount + self.deficit
            case "army-limit":
                nation.ruled_army_limit += self.amount + self.deficit
            case "keyed":
                nation.keyed[self.of] = self.value
            case "purse":
                nation.purses[self.of] = self.value
            case "population":
                nation.settlements[self.of].population = self.value
            case "fortification":
                nation.settlements[self.of].fortification = self.value
            case "defence":
                nation.settlements[self.of].ruled_defence += self.amount

    def tell(self, name: Names) -> str:
        owner, what = name.nation, self.quantity
        if self.quantity == "keyed":
            what = f"RP keyed to {self.of}"
        elif self.of:
            owner = self.of if self.quantity == "purse" else name(self.of)
        return change_text(owner, what, self.amount, f"{self.value:,}")
