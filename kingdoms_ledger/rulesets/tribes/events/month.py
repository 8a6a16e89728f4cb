"""What the opening and the close bring."""

from ....core import Event, Names, Prominence, plural
from ..state import Tribe
from ..tables import people_text, stock_text


class ActionsGained(Event, tag="actions-gained"):
    prominence = "routine"
    amount: int

    def apply(self, tribe: Tribe) -> None:
        tribe.actions += self.amount

    def tell(self, name: Names) -> str:
        return f"{name.nation} gains {plural(self.amount, 'action')}."


class ActionsLapsed(Event, tag="actions-lapsed"):
    amount: int

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= self.amount

    def tell(self, name: Names) -> str:
        return f"{name.nation} lets {plural(self.amount, 'unspent action')} lapse."


class Produced(Event, tag="produced"):
    prominence = "routine"
    place: str
    goods: dict[str, int]

    def apply(self, tribe: Tribe) -> None:
        tribe.add(self.goods)

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} makes {stock_text(self.goods)}."


class Ate(Event, tag="ate"):
    prominence = "routine"
    community: str
    food: int
    working: str
    need: int
    stored: int = 0
    """The food put into store. A number below 0 is food taken out of it."""

    def apply(self, tribe: Tribe) -> None:
        community = tribe.communities[self.community]
        community.stored_food += self.stored
        community.extra_food = 0

    def tell(self, name: Names) -> str:
        text = (
            f"{name(self.community)} has {self.food} food ({self.working}) and needs {self.need}."
        )
        if self.stored > 0:
            return f"{text} It stores {self.stored}."
        return text + (f" It takes {-self.stored} from its store." if self.stored else "")


class Starved(Event, tag="starved"):
    prominence = "headline"
    community: str
    short: int
    lost: int

    def apply(self, tribe: Tribe) -> None:
        tribe.communities[self.community].people -= self.lost

    def tell(self, name: Names) -> str:
        cost = f"loses {people_text(self.lost)}" if self.lost else "endures"
        return f"{name(self.community)} is {self.short} food short, and {cost}."

    def hearsay(self, name: Names) -> str:
        return f"There is hunger in {name(self.community)}."


class GrowthRolled(Event, tag="growth-rolled"):
    community: str
    sides: int
    die: int
    surplus: int
    gained: int

    def apply(self, tribe: Tribe) -> None:
        tribe.communities[self.community].people += self.gained

    def tell(self, name: Names) -> str:
        who, roll = name(self.community), f"{self.die} on a d{self.sides}"
        if self.gained:
            return (
                f"{who} gains {people_text(self.gained)}: {roll} is within its surplus of "
                f"{self.surplus}."
            )
        if self.die > self.surplus:
            return f"{who} does not grow: {roll} is over its surplus of {self.surplus}."
        return f"{who} does not grow: {roll} always fails."

    def weigh(self) -> Prominence:
        return "headline" if self.gained else "routine"
