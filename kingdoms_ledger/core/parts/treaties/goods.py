"""What a treaty may pay with: the game's goods, an add-on's, or the DM's own."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...basics.errors import Refused
from ...basics.goods import goods_text
from ...basics.messages import Option
from ...basics.text import checked_name
from ...contract.ruleset import Addon
from ...contract.values import Goods
from ...contract.view import View
from ...stock.moving import amount_at, find_quantity
from ...stock.protocol import stock_of


class AnyGoods(Goods):
    """A field that takes any goods. `payable` checks later that each can be a payment."""

    def kind(self, word: str, view: View[Any]) -> str:
        # A player must not learn whether an add-on knows a good: another nation may hold it.
        discreet = not view.dm and bool(view.world.addons)
        try:
            part, quantity = find_quantity(view, word)
        except Refused:
            if view.dm or discreet:
                return checked_name(word)
            raise
        return word if discreet and isinstance(part, Addon) else quantity


def payable(view: View[Any], place: str, goods: Mapping[str, int]) -> dict[str, int]:
    """Return the goods under their proper names. Refuse any that cannot be a payment."""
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
            "can promise it in ",
            Option("terms"),
            ", for the DM to rule on.",
        )
    return quantity


def _is_the_games(view: View[Any], place: str, good: str) -> bool:
    return stock_of(view.ruleset).held(view, place, good) is not None


def _owner(view: View[Any], good: str) -> object:
    """The part that keeps a good, or None. The market forgets a good that is no longer in use."""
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
    """Why a payment breaks the game's limit on trade, or "". Add-ons' goods are exempt."""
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
