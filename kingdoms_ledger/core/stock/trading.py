"""Goods passing between two nations' places. Both sides pay, or neither does."""

from collections.abc import Mapping
from typing import Any

from ..basics.errors import Refused
from ..basics.goods import goods_text
from ..basics.messages import Option
from ..contract.turn import Turn
from ..contract.values import Choice
from ..contract.view import View
from .moving import amount_at, move, silently
from .protocol import CannotGive, require_enough, stock_of


def _held(view: View[Any], place: str, good: str) -> int:
    own = stock_of(view.ruleset).held(view, place, good)
    return amount_at(view, place, good) if own is None else own


def require_stock(view: View[Any], place: str, goods: Mapping[str, int]) -> None:
    """Refuse unless the place holds all of these goods, whichever part keeps each."""
    require_enough(view, place, goods, {good: _held(view, place, good) for good in goods})


def exchange(
    turn: Turn[Any],
    place: str,
    partner: str,
    give: Mapping[str, int],
    get: Mapping[str, int],
    *,
    limited: bool = True,
    counted: bool = True,
) -> None:
    """Trade: `place` gives `give` and gets `get`. An empty `partner` means merchants.

    With `limited`, the game's limit on the size of a trade applies. With `counted`, the trade is
    one of those that the game allows each month. Both sides are checked before anything is emitted.
    """
    if partner and turn.holder(place) == turn.holder(partner):
        name = turn.name(turn.holder(place))
        raise Refused(f"{name} cannot trade with itself. Name another nation.")
    if not (give or get):
        raise Refused(
            "A trade needs ", Option("give"), ", ", Option("get"), " or both.", kind="incomplete"
        )
    sides = [(place, partner, give, get)]
    if partner:
        sides.append((partner, place, get, give))
    for own, _, gave, _ in sides:
        if fault := stock_of(turn.ruleset).trade_fault(turn, own, gave if limited else {}, counted):
            raise CannotGive(fault, nation=turn.holder(own))
        require_stock(turn, own, gave)
    for own, other, gave, got in sides:
        _move_side(turn, own, other, gave, got, counted)


def _move_side(
    turn: Turn[Any],
    place: str,
    partner: str,
    gave: Mapping[str, int],
    got: Mapping[str, int],
    counted: bool,
) -> None:
    """The game trades the goods that it holds. The others are moved by the parts that keep them."""
    stock = stock_of(turn.ruleset)
    others = {good for good in (*gave, *got) if stock.held(turn, place, good) is None}
    out, into = ({g: n for g, n in side.items() if g not in others} for side in (gave, got))
    if out or into:
        stock.trade(turn, place, partner, out, into, counted)
    elif counted:
        with silently(turn, place):  # it still counts among the month's trades
            stock.trade(turn, place, partner, {}, {}, counted)
    whom = "" if partner else "the merchants"
    for sign, side, words in ((-1, gave, "gives {} to {}"), (1, got, "receives {} from {}")):
        for good in filter(others.__contains__, side):
            text = words.format(goods_text({good: side[good]}), whom)
            move(turn, place, good, sign * side[good], text, partner)


def deal_with_merchants(
    turn: Turn[Any], place: str, goods: Mapping[str, int], kinds: Choice, abroad: bool
) -> None:
    """Trade with the merchants, for a game written for release 1.1. A `Stock` has this built in."""
    gave = {kinds.read(good, turn): -amount for good, amount in goods.items() if amount < 0}
    got = {kinds.read(good, turn): amount for good, amount in goods.items() if amount > 0}
    exchange(turn, place, "", gave, got, limited=abroad, counted=abroad)
