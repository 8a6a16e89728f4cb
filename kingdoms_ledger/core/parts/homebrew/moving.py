"""Paying for a building, and gaining or losing what a definition says."""

from collections.abc import Mapping
from typing import Any

from ...basics.errors import Refused
from ...basics.goods import goods_text, shortfall, shortfall_text
from ...contract.turn import Turn
from ...contract.view import View
from ...stock.amounts import quantity_of, roll_amount, within_reach
from ...stock.moving import amount_at, move
from .events import OWN_DICE


def lacks(view: View[Any], place: str, goods: Mapping[str, int]) -> str:
    """Say what a place lacks, as in "needs 2 coal and has 1". Return "" if it lacks nothing."""
    return shortfall_text(goods, {good: _held(view, place, good) for good in goods}, goods_text)


def _held(view: View[Any], place: str, good: str) -> int:
    try:
        return amount_at(view, place, good)
    except Refused:  # a cargo that the market has forgotten, or a number that this place lacks
        return 0


def pay_for(turn: Turn[Any], place: str, cost: Mapping[str, int], building: str) -> None:
    """Take a building's cost, in whatever part keeps each good, or refuse."""
    cost = {good: amount for good, amount in cost.items() if amount}
    held = {good: _held(turn, place, good) for good in cost}
    if short := shortfall_text(cost, held, goods_text):
        raise shortfall(
            turn.name(place),
            cost,
            held,
            f"{turn.name(place)} cannot build the {building}: it {short}. It can trade for more, "
            "or wait for next month.",
        )
    for good, amount in cost.items():
        move(turn, place, good, -amount, f"pays {goods_text({good: amount})} for its {building}")


def shift(turn: Turn[Any], place: str, quantity: str, amount: int, cause: str) -> int:
    """Gain or lose as much of `amount` as the game allows, and return that. It never refuses.

    The story reads, for example, "gains 3 food" followed by `cause`.
    """
    # A ruling on a hidden number makes its entry secret, but a whole month must not become so.
    secret = turn.secret
    if amount := within_reach(turn, place, quantity, amount):
        what = goods_text({quantity: abs(amount)})
        move(turn, place, quantity, amount, f"{'gains' if amount > 0 else 'loses'} {what} {cause}")
    turn.secret = secret
    return amount


def gain_or_lose(
    turn: Turn[Any], place: str, key: str, amount: int | str, purpose: str, of: str, what: str
) -> None:
    """Roll one amount of a building's yield or a table's row, and gain or lose it."""
    size, working = roll_amount(turn, place, key, amount, purpose, OWN_DICE + of)
    cause = f"{'from' if size > 0 else 'to'} {what}" + (f" ({working})" if working else "")
    shift(turn, place, quantity_of(key), size, cause)
