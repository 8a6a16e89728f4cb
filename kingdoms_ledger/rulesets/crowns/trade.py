"""Trade between nations, and sending goods within one."""

from collections.abc import Mapping
from typing import Annotated

from ...core import (
    PLACE,
    Arg,
    Cue,
    ForDM,
    Opt,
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
    goods_text,
)
from .costs import Cost
from .events.goods import Sent, Traded
from .events.rulings import Restocked
from .house_rules import MONARCHY_TRADE
from .state import Nation, require_goods, settlement_at
from .tables import GOODS, RESOURCE

_WITHOUT_HUB = 3


def trade_fault(view: View[Nation], place: str, gave: Mapping[str, int], counted: bool) -> str:
    (nation, town), units = settlement_at(view, place), sum(gave.values())
    if town.working("hub"):
        return ""
    name = view.name(town.id)
    limit = view.rule(MONARCHY_TRADE) if nation.government == "monarchy" else _WITHOUT_HUB
    if counted and nation.traded:
        return (
            f"{name} has no working hub, and {view.name(nation.id)} has made its 1 trade without "
            "a hub this month. Build a hub there, or wait for next month."
        )
    if units > limit:
        return (
            f"{name} has no working hub, so it can send at most {limit} units in a trade, not "
            f"{units}. Send less, or build a hub there."
        )
    return ""


class Stores(Stock[Nation]):
    """Each settlement has a store of its own. The market deals with the capital's."""

    keeps_defined_goods = True
    trade_fault = staticmethod(trade_fault)

    def stores(self, nation: Nation) -> Mapping[str, Cost]:
        return {town.id: town.stock for town in nation.settlements.values()}

    def held(self, view: View[Nation], place: str, good: str) -> int | None:
        town = settlement_at(view, place)[1]
        return town.held(good) if good in town.stock or RESOURCE.find(good, view) == good else None

    def change(self, turn: Turn[Nation], place: str, quantity: str, amount: int) -> None:
        if defined(turn, quantity, "good"):
            turn.emit(turn.holder(place), Restocked(place, quantity, amount))
        else:
            super().change(turn, place, quantity, amount)

    def trade(
        self, turn: Turn[Nation], place: str, partner: str, gave: Cost, got: Cost, counted: bool
    ) -> None:
        nation, town = settlement_at(turn, place)
        turn.emit(nation, Traded(place, partner, gave, got, counted and not town.working("hub")))

    def for_sale(self, view: View[Nation], nation: str, good: str) -> int | None:
        if resource := RESOURCE.find(good, view):
            state = view.nation(nation)
            return state.settlements[state.capital].held(resource) if state.capital else 0
        return None

    def trade_with_merchants(
        self, turn: Turn[Nation], place: str, goods: Mapping[str, int], abroad: bool
    ) -> None:
        super().trade_with_merchants(turn, turn.nation(place).capital or place, goods, abroad)


class Trade(Order):
    """Trade between two nations' places.

    A side with no working hub at its place gets one such trade a month for the whole nation,
    and sends at most 3 units in it (a monarchy 6).
    """

    verb = "trade"
    example = 'trade Camelot Karrak --give "3 lumber" --get "2 metal"'
    sentence = Sentence(
        "[offer {partner:you} {give} for {get}|offer {partner:you} {give} as a gift|"
        "ask {partner:you} for {get} as a gift|offer {partner:you} a trade][, "
        "from {place:own}][, at {partner:own}]"
    )
    permission = Permission("place", consent=["partner"])
    phrasing = Phrasing("~trade", "~receive, propose, make, do", "~deal", verbless=True)

    place: Annotated[str, Arg(PLACE)]
    partner: Annotated[str, Arg(PLACE)]
    give: Annotated[
        dict[str, int], Opt(GOODS, ForDM("What the first place gives.", "What you give."))
    ] = {}
    get: Annotated[
        dict[str, int], Opt(GOODS, ForDM("What the first place gets.", "What you get."))
    ] = {}

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, other = (settlement_at(turn, place)[0] for place in (self.place, self.partner))
        if nation is other:
            raise Refused(f"Both places are {turn.name(nation.id)}'s. Within a nation, use send.")
        exchange(turn, self.place, self.partner, self.give, self.get)

    def own_side(self, turn: Turn[Nation]) -> None:
        exchange(turn, self.place, "", self.give, self.get)


def _destinations(view: View[Nation], nation: str) -> list[str]:
    """A nation sends goods only between its own settlements, so it needs two."""
    own = view.nation(nation).settlements
    return [view.name(place) for place in own] if len(own) > 1 else []


class Send(Order):
    """Move goods between a nation's own settlements. The sender needs a working hub."""

    verb = "send"
    example = 'send Camelot Tintagel "10 food"'
    sentence = Sentence("send {goods} from {place} to {to}")
    permission = Permission("place")
    phrasing = Phrasing(
        "send, ship, transfer, transport, cart, haul, deliver",
        "~give, ~move, carry, ferry, run, rush, need",
        cues={
            "place": Cue(before="from, out of"),
            "to": Cue(before="to, into, for", side="own"),
            "goods": Cue(tells=True),
        },
        extras="hub, caravan, wagon, supplies",
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    to: Annotated[str, Arg(PLACE, offers=_destinations, label="Destination")]
    goods: Annotated[dict[str, int], Arg(GOODS)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        other, receiver = settlement_at(turn, self.to)
        name = turn.name(town.id)
        if nation is not other:
            owner = turn.name(other.id)
            raise Refused(f"{turn.name(self.to)} belongs to {owner}. Between nations, use trade.")
        if town is receiver:
            raise Refused(
                f"{name} cannot send goods to itself. Name another of its nation's settlements."
            )
        if not town.working("hub"):
            raise Refused(f"{name} cannot send goods: it has no working hub. Build one there.")
        require_goods(turn, town, self.goods, f"send {goods_text(self.goods)}")
        turn.emit(nation, Sent(town.id, receiver.id, self.goods))

    def own_side(self, turn: Turn[Nation]) -> None:
        raise Refused(f"{turn.name(self.to)} is another nation's. Between nations, use trade.")
