"""Goods that move by an order."""

from ....core import Event, Names, goods_text, trade_text
from ..state import Nation


class Traded(Event, tag="traded"):
    place: str
    partner: str
    """The other place, or "" for a market's merchants."""
    gave: dict[str, int]
    got: dict[str, int]
    uses_monthly_trade: bool = False

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.add(self.gave, -1)
        town.add(self.got)
        nation.traded |= self.uses_monthly_trade

    def tell(self, name: Names) -> str:
        partner = self.partner and name(self.partner)
        return trade_text(name(self.place), partner, self.gave, self.got)


class Sent(Event, tag="sent"):
    place: str
    to: str
    goods: dict[str, int]

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].add(self.goods, -1)
        nation.settlements[self.to].add(self.goods)

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} sends {goods_text(self.goods)} to {name(self.to)}."


class LuckClaimed(Event, tag="luck-claimed"):
    place: str
    resource: str
    amount: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.stock[self.resource] += self.amount
        town.lucky = False

    def tell(self, name: Names) -> str:
        return f"Luck brings {name(self.place)} {self.amount} more {self.resource}."


class Converted(Event, tag="converted"):
    place: str
    amount: int

    def apply(self, nation: Nation) -> None:
        town = nation.settlements[self.place]
        town.add({"food": -self.amount, "animal": self.amount})
        town.converted += self.amount

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} turns {self.amount} food into animal products."
