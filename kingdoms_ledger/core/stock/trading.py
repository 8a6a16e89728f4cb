"""Goods passing between two nations' places. Both sides pay, or neither does."""

from collections.abc import Mapping
from typing import Any

from ..basics.errors import Refused
from ..basics.goods import goods_text, shortfall_text
from ..contract.turn import Turn
from ..contract.values import Choice
from ..contract.view import View
from .moving import amount_at, move, unsaid


class CannotGive(Refused):
    """Its message tells of what `nation` holds, which is for that nation and the DM alone."""

    def __init__(self, message: str, nation: str) -> None:
        super().__init__(message)
        self.nation = nation


def _held(view: View[Any], place: str, good: str) -> int:
    own = view.ruleset.held_at(view, place, good)
    return amount_at(view, place, good) if own is None else own


def require_stock(view: View[Any], place: str, goods: Mapping[str, int]) -> None:
    words = view.ruleset.goods_words
    held = {good: _held(view, place, good) for good in goods}
    if short := shortfall_text(goods, held, words):
        raise CannotGive(
            f"{view.name(place)} cannot give {words(goods)}: it {short}. "
            "Trade less, or wait for next month.",
            view.holder(place),
        )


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
    """`place` gives and gets. With no `partner` it deals with merchants, who have everything.

    `limited` keeps to the game's limit on a trade's size, and `counted` to its trades a month.
    Both sides are judged before anything is emitted, so a month's phase may catch the refusal.
    """
    if partner and turn.holder(place) == turn.holder(partner):
        name = turn.name(turn.holder(place))
        raise Refused(f"{name} cannot trade with itself. Name another nation.")
    if not (give or get):
        raise Refused("A trade needs --give, --get or both.")
    sides = [(place, partner, give, get)]
    if partner:
        sides.append((partner, place, get, give))
    for own, _, gave, _ in sides:
        if fault := turn.ruleset.trade_fault(turn, own, gave if limited else {}, counted):
            raise CannotGive(fault, turn.holder(own))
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
    """The game moves the goods that it holds. Any other quantity moves as by a ruling."""
    game = turn.ruleset
    others = {good for good in (*gave, *got) if game.held_at(turn, place, good) is None}
    out, into = ({g: n for g, n in side.items() if g not in others} for side in (gave, got))
    if out or into:
        game.move_goods(turn, place, partner, out, into, counted)
    elif counted:
        with unsaid(turn, place):  # it still counts among the month's trades
            game.move_goods(turn, place, partner, {}, {}, counted)
    whom = "" if partner else "the merchants"
    for sign, side, words in ((-1, gave, "gives {} to {}"), (1, got, "receives {} from {}")):
        for good in filter(others.__contains__, side):
            text = words.format(goods_text({good: side[good]}), whom)
            move(turn, place, good, sign * side[good], text, partner)


def deal_with_merchants(
    turn: Turn[Any], place: str, goods: Mapping[str, int], kinds: Choice, abroad: bool
) -> None:
    """A ruleset's `deal`, for a game that has `move_goods`. Only a deal abroad has limits."""
    gave = {kinds.read(good, turn): -amount for good, amount in goods.items() if amount < 0}
    got = {kinds.read(good, turn): amount for good, amount in goods.items() if amount > 0}
    exchange(turn, place, "", gave, got, limited=abroad, counted=abroad)
