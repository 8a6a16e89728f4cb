"""What a treaty may pay with: the game's goods, an add-on's, or the DM's own."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...basics.errors import Refused
from ...basics.goods import goods_text
from ...basics.text import checked_name
from ...contract.ruleset import Addon
from ...contract.values import Goods
from ...contract.view import View
from ...stock.moving import amount_at, find_quantity
from ...stock.protocol import stock_of


class AnyGoods(Goods):
    """Whether each can be paid with is judged at signing, by `payable`."""

    def kind(self, word: str, view: View[Any]) -> str:
        # An add-on may know a good only because another nation holds it.
        discreet = not view.dm and bool(view.world.addons)
        try:
            part, quantity = find_quantity(view, word)
        except Refused:
            if view.dm or discreet:
                return checked_name(word)
            raise
        return word if discreet and isinstance(part, Addon) else quantity


def payable(view: View[Any], place: str, goods: Mapping[str, int]) -> dict[str, int]:
    """The goods under their proper names, or a refusal."""
    found: dict[str, int] = {}
    for word, amount in goods.items():
        good = word if _is_the_games(view, place, word) else _other_good(view, place, word)
        found[good] = found.get(good, 0) + amount
    return found


def _other_good(view: View[Any], place: str, word: str) -> str:
    part, quantity = find_quantity(view, word)
    if not stock_of(part).is_good(view, place, quantity):
        raise Refused(
            f"Only goods and money change hands, and in this game {quantity} is neither. A treaty "
            "can promise it in --terms, for the DM to rule on."
        )
    return quantity


def _is_the_games(view: View[Any], place: str, good: str) -> bool:
    return stock_of(view.ruleset).held(view, place, good) is not None


def _owner(view: View[Any], good: str) -> object:
    """The part that knows it. The market forgets a good that nobody prices or carries."""
    with suppress(Refused):
        return find_quantity(view, good)[0]
    return None


def exists(view: View[Any], place: str, good: str) -> bool:
    return _is_the_games(view, place, good) or _owner(view, good) is not None


def held(view: View[Any], place: str, good: str) -> int:
    if (own := stock_of(view.ruleset).held(view, place, good)) is not None:
        return own
    return amount_at(view, place, good) if _owner(view, good) else 0


def size_fault(view: View[Any], place: str, goods: Mapping[str, int]) -> str:
    """The game's limit on a trade's size. An add-on's coins and cargo never count towards it."""
    counted = {
        good: amount
        for good, amount in goods.items()
        if _is_the_games(view, place, good) or not isinstance(_owner(view, good), Addon | None)
    }
    return stock_of(view.ruleset).trade_fault(view, place, counted, False) if counted else ""


def words(view: View[Any], place: str, goods: Mapping[str, int]) -> str:
    games_words = stock_of(view.ruleset).words
    return ", ".join(
        (games_words if _is_the_games(view, place, good) else goods_text)({good: n})
        for good, n in goods.items()
    )
