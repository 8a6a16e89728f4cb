"""Building, demolishing and trading, for a game that has no way of its own."""

from typing import Annotated, Any

from ...basics.errors import Refused
from ...basics.messages import ForDM
from ...basics.phrases import numbered, split_number
from ...contract.fields import Arg, Opt
from ...contract.orders import Order, Permission
from ...contract.phrasing import Cue, Phrasing
from ...contract.sentence import Sentence
from ...contract.turn import Turn
from ...contract.values import PLACE, Value
from ...contract.view import View
from ...model.events import split_stream
from ...model.world import WORLD
from ...stock.moving import pay_for
from ...stock.trading import exchange
from ..treaties.goods import AnyGoods, payable
from .events import DefinedBuildingGained, DefinedBuildingLost
from .state import Defined, Holdings
from .support import defined_buildings, require_standing, support_of

_KIND, _GOODS = Defined("building"), AnyGoods()


def _raise(turn: Turn[Any], place: str, kind: str, verb: str) -> str:
    require_standing(turn, place)
    name = numbered(kind, turn.serial(place, f"core.{kind}"))
    turn.emit(turn.holder(place), DefinedBuildingGained(place, name, kind, verb))
    return name


def _remove(turn: Turn[Any], place: str, name: str, verb: str) -> None:
    holdings = turn.state(Holdings, place)
    if name not in (built := holdings.buildings.get(place, {})):
        has = ", ".join(built) or "none"
        raise Refused(f"{turn.name(place)} has no {name}. Its buildings: {has}.")
    turn.emit(holdings, DefinedBuildingLost(place, name, verb))


def ruled(turn: Turn[Any], place: str, what: str, adding: bool) -> bool:
    """Add or remove a defined building by a ruling. Return False if that is the game's job."""
    word, number = (what, 1) if adding else split_number(what)
    kind = None if support_of(turn.ruleset).buildings else _KIND.find(word, turn)
    if kind and adding:
        _raise(turn, place, kind, "is granted")
    elif kind:
        _remove(turn, place, numbered(kind, number), "loses")
    return bool(kind)


def follow_settlements(turn: Turn[Any]) -> None:
    """Buildings go with a settlement that changes hands."""
    if WORLD not in turn.emitted:
        return
    for nation in dict.fromkeys(filter(None, (split_stream(s)[1] for s in turn.emitted))):
        for place, built in list(turn.state(Holdings, nation).buildings.items()):
            for name, kind in list(built.items()) if turn.holder(place) != nation else ():
                turn.emit(nation, DefinedBuildingLost(place, name))
                turn.emit(turn.holder(place), DefinedBuildingGained(place, name, kind))


class _Building(Value[str]):
    metavar = "BUILDING"

    def read(self, text: str, view: View[Any]) -> str:
        word, number = split_number(text)
        return numbered(_KIND.read(word, view), number)

    def choices(self, view: View[Any]) -> list[str]:
        everyones = (view.state(Holdings, nation) for nation in view.world.nations)
        return sorted({b.name for holdings in everyones for b in defined_buildings(view, holdings)})


def _own_buildings(view: View[Any], nation: str) -> list[str]:
    return [building.name for building in defined_buildings(view, view.state(Holdings, nation))]


class BuildDefined(Order):
    """Raise a building that the DM has defined. It yields from the next opening.

    "rules PLACE" prices each kind there.
    """

    verb = "build"
    example = "build Avalon sawmill"
    sentence = Sentence("build {kind:a} at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "~build", "~make", cues={"kind": Cue(tells=True)}, extras="building", verbless=True
    )

    place: Annotated[str, Arg(PLACE)]
    kind: Annotated[str, Arg(_KIND, "KIND")]

    def carry_out(self, turn: Turn[Any]) -> None:
        cost = _KIND.definition(turn, self.kind).cost
        pay_for(turn, self.place, cost, _raise(turn, self.place, self.kind, "builds"))


class DemolishDefined(Order):
    """Pull down a building that the DM has defined, with no refund."""

    verb = "demolish"
    example = "demolish Avalon sawmill-2"
    sentence = Sentence("pull down the {building} at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "~demolish",
        "close, shut down, close down",
        cues={"building": Cue(tells=True)},
        drastic=True,
    )

    place: Annotated[str, Arg(PLACE)]
    building: Annotated[str, Arg(_Building(), offers=_own_buildings)]

    def carry_out(self, turn: Turn[Any]) -> None:
        _remove(turn, self.place, self.building, "demolishes")


class TradeGoods(Order):
    """Trade goods or money between two nations. Both sides pay, or neither does."""

    verb = "trade"
    example = 'trade Avalon Karrak --give "2 horses" --get "5 silk"'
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
        dict[str, int], Opt(_GOODS, ForDM("What the first gives.", "What you give."))
    ] = {}
    get: Annotated[dict[str, int], Opt(_GOODS, ForDM("What the first gets.", "What you get."))] = {}

    def carry_out(self, turn: Turn[Any]) -> None:
        for place in (self.place, self.partner):
            require_standing(turn, place)
        give, get = payable(turn, self.place, self.give), payable(turn, self.partner, self.get)
        exchange(turn, self.place, self.partner, give, get)

    def own_side(self, turn: Turn[Any]) -> None:
        if self.give:
            exchange(turn, self.place, "", payable(turn, self.place, self.give), {})
