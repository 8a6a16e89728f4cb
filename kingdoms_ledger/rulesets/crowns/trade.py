"""Trade between nations, and sending goods within one."""

from typing import Annotated

from ...core import PLACE, Arg, Opt, Order, Permission, Refused, Turn, View, goods_text
from .events.goods import Sent, Traded
from .house_rules import MONARCHY_TRADE
from .state import Nation, Settlement, require_goods, settlement_at
from .tables import GOODS

_WITHOUT_HUB = 3


def trade_fault(view: View[Nation], nation: Nation, town: Settlement, units: int) -> str:
    """Why it cannot take part in a trade in which it sends that much, or ""."""
    if town.working("hub"):
        return ""
    name = view.name(town.id)
    limit = view.rule(MONARCHY_TRADE) if nation.government == "monarchy" else _WITHOUT_HUB
    if nation.traded:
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


def trade_side(
    turn: Turn[Nation],
    nation: Nation,
    town: Settlement,
    partner: str,
    gave: dict[str, int],
    got: dict[str, int],
    abroad: bool = True,
) -> None:
    limited = abroad and not town.working("hub")
    if limited and (fault := trade_fault(turn, nation, town, sum(gave.values()))):
        raise Refused(fault)
    require_goods(turn, town, gave, f"give {goods_text(gave)}")
    turn.emit(nation, Traded(town.id, partner, gave, got, limited))


class Trade(Order):
    """Trade between two nations' places.

    A side with no working hub at its place gets one such trade a month for the whole nation,
    and sends at most 3 units in it (a monarchy 6).
    """

    verb = "trade"
    example = 'trade Camelot Karrak --give "3 lumber" --get "2 metal"'
    permission = Permission("place", consent=["partner"])

    place: Annotated[str, Arg(PLACE)]
    partner: Annotated[str, Arg(PLACE)]
    give: Annotated[dict[str, int], Opt(GOODS, "What the first place gives.")] = {}
    get: Annotated[dict[str, int], Opt(GOODS, "What the first place gets.")] = {}

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        other, partner = settlement_at(turn, self.partner)
        if nation is other:
            raise Refused(f"Both places are {turn.name(nation.id)}'s. Within a nation, use send.")
        if not (self.give or self.get):
            raise Refused("A trade needs --give, --get or both.")
        trade_side(turn, nation, town, partner.id, self.give, self.get)
        trade_side(turn, other, partner, town.id, self.get, self.give)


class Send(Order):
    """Move goods between a nation's own settlements. The sender needs a working hub."""

    verb = "send"
    example = 'send Camelot Tintagel "10 food"'
    permission = Permission("place")

    place: Annotated[str, Arg(PLACE)]
    to: Annotated[str, Arg(PLACE)]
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
