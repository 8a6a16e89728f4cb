"""Setting a nation's price for a good, and what its merchants ask once that is shifted."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction
from typing import Annotated, Any

from ...core import (
    MONEY,
    NATION,
    TEXT,
    Arg,
    Flag,
    ForDM,
    Opt,
    Option,
    Order,
    Refused,
    Sentence,
    Turn,
    Value,
    View,
    Whole,
    call_for,
    joined,
    listing,
    money_text,
    normalise,
)
from .goods import GOOD, proper_name, require_good, traders
from .state import ListedPrice, Lot, Priced, PriceWithdrawn, Trader

HIGHEST_PRICE = Whole().most * 100
_WHOLE = 10_000  # 100%, in the hundredths of a percent that shifts come in
_EXACT = Context(prec=12)  # the host program may have set another precision
_WITHDRAWN = "none"
_MULTIPLE = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,6})?|\.[0-9]{1,6}) ?[x×]")


def lot(view: View[Any], market: Trader, good: str, amount: int = 1) -> Lot:
    """An amount of a good at a market's price, with the shift that moods or other rules give it.

    The shifts add up. They can make a good free, but never take its price below 0.
    """
    listed = market.prices[good]
    shift = sum(
        part.price_shift(view, view.state_in(part, market.id), listed.secondary)
        for part in view.parts()
    )
    return Lot(good, amount, listed.cp, max(shift, -_WHOLE))


def total(lots: Iterable[Lot], buying: bool = False) -> int:
    """The copper for a whole deal.

    It is rounded once, in the merchants' favour, so that nobody gains by splitting a deal.
    """
    exact = sum(each.amount * each.listed_cp * (_WHOLE + each.shift) for each in lots)
    return -(-exact // _WHOLE) if buying else exact // _WHOLE


def asking_price(view: View[Any], market: Trader, good: str) -> int:
    """What one unit fetches today. It gives moods away, so it is for the DM alone."""
    return total([lot(view, market, good)])


def listing_in(view: View[Any], market: Trader, good: str) -> ListedPrice:
    if good in market.prices:
        return market.prices[good]
    name = view.name(market.id)
    others = f" They deal in {listing(market.prices)}." if market.prices else ""
    price = call_for(Price(market.id, good, "10 gp"), view.name)
    raise Refused(
        f"{name}'s merchants have no price for {good}.{others} ",
        ForDM(("To set one: ", price), "Only the DM can set a price."),
    )


class _Asking(Value[str]):
    metavar = "MONEY"

    def read(self, text: str, view: View[Any]) -> str:
        typed = normalise(TEXT.read(text, view))
        if found := _MULTIPLE.fullmatch(typed):
            return f"{Decimal(found[1]).normalize(_EXACT):f}x"
        return typed if typed == _WITHDRAWN else money_text(MONEY.read(text, view))


class Price(Order):
    """Set what a good costs, and fetches, in one nation.

    Give money, or a multiple of another nation's price now: price Avalon silk 1.5x --of Zahir.
    A price of "none" takes the good off that market.
    """

    verb = "price"
    example = 'price Zahir silk "10 gp"'
    sentence = Sentence(
        "[take {good} off the market in {nation}{price=none}|"
        "set the price of {good} in {nation} to {price}][ its price in {of}][, "
        "as a made good{secondary}][, as a raw good{base}]"
    )
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    good: Annotated[str, Arg(GOOD)]
    price: Annotated[str, Arg(_Asking())]
    of: Annotated[str, Opt(NATION, "The nation whose price a multiple is of.")] = ""
    secondary: Annotated[bool, Flag("It is a made good. Later prices for it remember.")] = False
    base: Annotated[bool, Flag("It is a raw good after all.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        market, good = turn.state(Trader, self.nation), proper_name(turn, self.nation, self.good)
        if self.price.endswith("x") != bool(self.of):
            raise Refused(
                "A multiple and ",
                Option("of"),
                " go together: 1.5x ",
                Option("of", "NATION"),
                '. Money goes alone: "10 gp".',
                kind="incomplete",
            )
        if self.secondary and self.base:
            either = joined(map(Option, ("base", "secondary")), "or")
            raise Refused("A good is either ", either, ". Leave one out.", kind="incomplete")
        if self.price == _WITHDRAWN:
            listing_in(turn, market, good)
            turn.emit(market, PriceWithdrawn(good))
            return
        require_good(turn, self.nation, good)
        copper = self._copper(turn, good)
        if not 1 <= copper <= HIGHEST_PRICE:
            raise Refused(
                f"That would price {good} at {money_text(copper)}. A price runs from 1 cp to "
                f'{money_text(HIGHEST_PRICE)}; "{_WITHDRAWN}" takes a good off the market.'
            )
        secondary = self._is_secondary(turn, market, good)
        turn.emit(market, Priced(good, copper, secondary, self.price if self.of else "", self.of))

    def _copper(self, turn: Turn[Any], good: str) -> int:
        if not self.of:
            return MONEY.read(self.price, turn)
        theirs = listing_in(turn, turn.state(Trader, self.of), good)
        return int(theirs.cp * Fraction(self.price.removesuffix("x")))

    def _is_secondary(self, turn: Turn[Any], market: Trader, good: str) -> bool:
        """Whether it is a made good: as the order says, or else as it is listed here or abroad."""
        if self.secondary or self.base:
            return self.secondary
        markets = (market, turn.state(Trader, self.of or self.nation), *traders(turn))
        return next((m.prices[good].secondary for m in markets if good in m.prices), False)
