"""What the market remembers of each nation, and the events that change it.

That is its prices, and any money and goods that its game has no place for. No event that players
can read holds a shifted price, since that would reveal a mood.
"""

from msgspec import Struct

from ...core import COPPER, Event, Names, State, gain_text, goods_text, money_text


class ListedPrice(Struct, frozen=True):
    """A price as the DM set it, before anything shifts it."""

    cp: int
    secondary: bool


class Trader(State):
    prices: dict[str, ListedPrice] = {}
    kept: dict[str, int] = {}
    """Its cargo by good, and its purse under COPPER. A good that reaches 0 is dropped."""

    def add(self, goods: dict[str, int]) -> None:
        for good, amount in goods.items():
            self.kept[good] = self.kept.get(good, 0) + amount
            if not self.kept[good]:
                del self.kept[good]


class Priced(Event, tag="priced"):
    good: str
    price_cp: int
    secondary: bool = False
    multiple: str = ""
    of: str = ""

    def apply(self, trader: Trader) -> None:
        trader.prices[self.good] = ListedPrice(self.price_cp, self.secondary)

    def tell(self, name: Names) -> str:
        good = self.good + (", a secondary good," if self.secondary else "")
        working = f": {self.multiple} its price in {name(self.of)}" if self.of else ""
        return f"{name.nation}'s merchants list {good} at {money_text(self.price_cp)}{working}."


class PriceWithdrawn(Event, tag="price-withdrawn"):
    good: str

    def apply(self, trader: Trader) -> None:
        del trader.prices[self.good]

    def tell(self, name: Names) -> str:
        return f"{name.nation}'s merchants no longer deal in {self.good}."


class _Dealt(Event):
    market: str
    goods: dict[str, int]
    total_cp: int
    kept: dict[str, int] = {}
    """What moved in the purse and the cargo. The game's own events move the rest."""

    def apply(self, trader: Trader) -> None:
        trader.add(self.kept)

    def terms(self, name: Names) -> str:
        return f"{goods_text(self.goods)} in {name(self.market)} for {money_text(self.total_cp)}"


class Bought(_Dealt, tag="bought"):
    def tell(self, name: Names) -> str:
        return f"{name.nation} buys {self.terms(name)}."


class Sold(_Dealt, tag="sold"):
    def tell(self, name: Names) -> str:
        return f"{name.nation} sells {self.terms(name)}."


class Lot(Struct, frozen=True, forbid_unknown_fields=True):
    good: str
    amount: int
    listed_cp: int
    shift: int
    """How far moods or other rules move the price, in hundredths of a percent."""

    def __str__(self) -> str:
        shift = f" {self.shift / 100:+g}%" if self.shift else ""
        return f"{self.amount:,} {self.good} at {money_text(self.listed_cp)}{shift}"


class Reckoned(Event, tag="reckoned"):
    """The working of a deal's price. Only the DM reads it, since its shifts would reveal moods."""

    audience = "dm"

    lots: list[Lot]
    total_cp: int

    def tell(self, name: Names) -> str:
        return f"For the DM: {', '.join(map(str, self.lots))} makes {money_text(self.total_cp)}."


class CargoRuled(Event, tag="cargo-ruled"):
    good: str
    """The good, or COPPER if the ruling is on the purse."""
    amount: int

    def apply(self, trader: Trader) -> None:
        trader.add({self.good: self.amount})

    def tell(self, name: Names) -> str:
        where = "purse" if self.good == COPPER else "cargo"
        goods = goods_text({self.good: abs(self.amount)})
        return gain_text(f"{name.nation}'s {where}", self.amount, goods)
