"""Stocks and places passing between tribes in peace."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from ...core import (
    NATION,
    Arg,
    Call,
    ForDM,
    Goods,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Stock,
    Turn,
    View,
    defined,
    exchange,
)
from .events.dealings import Ruled, Traded
from .events.places import PlaceCeded, TribeFell
from .state import Tribe, place_at, tribe_of
from .tables import STOCK, stock_text


class _Stocks(Goods):
    def kind(self, word: str, view: View[Any]) -> str:
        if word == "food":
            ruling = Call("rule", ["PLACE"], [Option("gain", "2 food"), Option("why", "REASON")])
            raise Refused(
                "Food is not a stock, so it cannot be traded. To share one meal, ",
                ForDM(("give each side a ruling, such as: ", ruling), instead="ask the DM."),
            )
        return STOCK.read(word, view)

    def write(self, value: dict[str, int], name: Callable[[str], str]) -> str:
        return stock_text(value)


class TribalStock(Stock[Tribe]):
    """A tribe has one store for all its places."""

    keeps_defined_goods = True

    def stores(self, tribe: Tribe) -> Mapping[str, Mapping[str, int]]:
        return {tribe.id: tribe.stock}

    def held(self, view: View[Tribe], place: str, good: str) -> int | None:
        kind = STOCK.find(good, view)
        return view.nation(place).stock.get(kind, 0) if kind else None

    def change(self, turn: Turn[Tribe], place: str, quantity: str, amount: int) -> None:
        if defined(turn, quantity, "good"):
            tribe = tribe_of(turn, place)
            turn.emit(tribe, Ruled(tribe.id, quantity, amount))
        else:
            super().change(turn, place, quantity, amount)

    def trade(
        self,
        turn: Turn[Tribe],
        place: str,
        partner: str,
        gave: dict[str, int],
        got: dict[str, int],
        counted: bool,
    ) -> None:
        turn.emit(tribe_of(turn, place), Traded(partner, gave, got))

    def words(self, goods: Mapping[str, int]) -> str:
        return stock_text(goods)


def cede_settlement(turn: Turn[Tribe], settlement: str, nation: str) -> None:
    (giver, place), taker = place_at(turn, settlement), tribe_of(turn, nation)
    if giver.nomadic != taker.nomadic:
        kind = "camp" if place.camp else "settlement"
        raise Refused(
            f"{turn.name(place.id)} is a {kind}, and {turn.name(taker.id)} is a {taker.kind} "
            "tribe, which has none. Name a tribe of the same kind."
        )
    ceded = PlaceCeded(place, giver.communities.get(place.id), giver.id, taker.id)
    turn.emit(taker, ceded)
    turn.emit(giver, ceded)
    turn.transfer(place.id, taker.id)
    if not giver.communities:
        turn.emit(giver, TribeFell())


class Trade(Order):
    """Trade resources, upgrades or goods between two tribes (no action).

    Food is not a stock, so it cannot be traded.
    """

    verb = "trade"
    example = 'trade Otterfolk Skyriders --give "2 goods" --get "1 resource"'
    sentence = Sentence(
        "[offer {partner:you} {give} for {get}|offer {partner:you} {give} as a gift|"
        "ask {partner:you} for {get} as a gift|offer {partner:you} a trade]"
    )
    permission = Permission("tribe", consent=["partner"])
    phrasing = Phrasing("~trade", "~receive, propose, make, do", "~deal", verbless=True)

    tribe: Annotated[str, Arg(NATION, "TRIBE")]
    partner: Annotated[str, Arg(NATION, "PARTNER")]
    give: Annotated[
        dict[str, int], Opt(_Stocks(), ForDM("What the first tribe gives.", "What you give."))
    ] = {}
    get: Annotated[
        dict[str, int], Opt(_Stocks(), ForDM("What the first tribe gets.", "What you get."))
    ] = {}

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, partner = tribe_of(turn, self.tribe), tribe_of(turn, self.partner)
        exchange(turn, tribe.id, partner.id, self.give, self.get)

    def own_side(self, turn: Turn[Tribe]) -> None:
        exchange(turn, tribe_of(turn, self.tribe).id, "", self.give, self.get)
