"""Upkeep, yields and lasting bonuses, which defined buildings and tracked things both have.

The checks are for the order that sets them. The rest runs in a month, so it never refuses.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol

from ...basics import limits
from ...basics.errors import Refused
from ...basics.goods import goods_text
from ...basics.messages import UNDO, Option
from ...basics.text import over_limit
from ...contract.ruleset import Addon, Facts
from ...contract.turn import Turn
from ...contract.values import Goods
from ...contract.view import View
from ...model.names import Source
from ...stock.amounts import Amounts, AmountsOf, Share, gain_or_lose, quantity_of, shift
from ...stock.moving import because, find_quantity, lacks, most_of, move
from ...stock.protocol import stock_of
from .state import defined
from .support import support_of


class _Quantities(Goods):
    def kind(self, word: str, view: View[Any]) -> str:
        return find_quantity(view, word)[1]


PAYMENT, GAINS_AND_LOSSES = _Quantities(), AmountsOf(losses=True)


class MonthlyEffects(Protocol):
    """What something needs and makes each month, and the entry that said so."""

    @property
    def source(self) -> Source: ...
    @property
    def upkeep(self) -> Mapping[str, int]: ...
    @property
    def yields(self) -> Amounts: ...


def cannot_pay(turn: Turn[Any], place: str, upkeep: Mapping[str, int]) -> str:
    """Say why a place cannot pay, as in "needs 2 coal and has 1". Return "" if it can."""
    lacked = lacks(turn, place, upkeep)
    if not lacked and any(most_of(turn, place, good, -n) != -n for good, n in upkeep.items()):
        return f"cannot spare {goods_text(upkeep)}"
    return lacked


def pay_and_yield(
    turn: Turn[Any], place: str, name: str, effects: MonthlyEffects, dice_name: str, of: str
) -> None:
    """Run the thing called `name` for one month. `dice_name` and `of` make its dice's keys."""
    with because(turn, effects.source, weight="routine"):
        for good, amount in effects.upkeep.items():
            # Paying one number can lower the limit of another.
            if paid := -most_of(turn, place, good, -amount):
                move(turn, place, good, -paid, f"pays {goods_text({good: paid})} to run its {name}")
        for key, gain in effects.yields.items():
            gain_or_lose(turn, place, key, gain, dice_name, of, f"its {name}")


def bonus_store(facts: Facts, nation: str, place: str, quantity: str) -> str:
    """Who gets a lasting bonus: the place if it has that number, or else its nation."""
    return place if quantity in facts.get(place, ()) else nation


def move_bonus(
    turn: Turn[Any], store: str, quantity: str, was: int, due: int, giver: str, source: Source
) -> int:
    """Bring a lasting bonus from `was` as near to `due` as the game allows. Return how far.

    `giver` names its cause in the story, as in "its shrine".
    """
    nation = turn.nation(store)
    place = store if store != nation.id else turn.ruleset.capital(turn, nation) or store
    cause = f"from {giver}" if abs(due) > abs(was) else f"that {giver} no longer gives"
    with because(turn, source):
        return shift(turn, place, quantity, due - was, cause)


def check_lists(turn: Turn[Any], *lists: Mapping[str, object]) -> None:
    """Check lists of amounts for their length, and that each quantity exists."""
    if (most := max(map(len, lists))) > limits.DEFINED_AMOUNTS:
        raise over_limit(
            limits.DEFINED_AMOUNTS,
            f"That lists {most} goods; the limit is {limits.DEFINED_AMOUNTS}.",
        )
    for quantity in dict.fromkeys(quantity_of(key) for each in lists for key in each):
        find_quantity(turn, quantity)
        if (good := defined(turn, quantity)) and good.source.secret and not turn.secret:
            turn.warn(f"Players will read this, and {quantity} was a secret.", UNDO)


def check_payable(view: View[Any], quantities: Iterable[str], what: str) -> None:
    """Refuse a payment in an add-on's score. `what` is the thing paid for, as in "A building"."""
    for quantity in quantities:
        part = find_quantity(view, quantity)[0]
        # The score may be hidden, and "needs 60 and has 37" would give it away.
        if isinstance(part, Addon) and not stock_of(part).is_good(view, "", quantity):
            raise Refused(f"{what} cannot be paid for in {quantity}. Use goods or money.")


def warn_of_growing_scores(turn: Turn[Any], yields: Amounts) -> None:
    for key in (key for key in yields if _is_score(turn, key)):
        adds_up = f"Its {key} will add up every month, for good. "
        turn.warn((adds_up, Option("gives"), " would not."), UNDO)


def warn_of_shares(turn: Turn[Any], yields: Amounts) -> None:
    """Warn of a monthly share, which is easily mistaken for a share of the month's income."""
    for key in (key for key, amount in yields.items() if isinstance(amount, Share)):
        share = f"a share of all the {key} in store, and not of the month's income"
        turn.warn(f"Each month, “{yields[key]} {key}” is {share}.", UNDO)


def lasting(view: View[Any], gives: Amounts) -> Iterator[tuple[str, int]]:
    """The amounts of a lasting bonus. Refuse any that could not be taken back later."""
    for key, amount in gives.items():
        if not _is_score(view, quantity_of(key)):
            raise Refused(
                Option("gives"),
                f" is for a score that can be taken back, and play uses {key} up or makes "
                "it grow. For something gained each month, use ",
                Option("yields"),
                ".",
            )
        if not isinstance(amount, int):
            what = "share" if isinstance(amount, Share) else "dice"
            raise Refused(
                Option("gives"), f" takes no {what}, as it lasts. Give {key} a plain number."
            )
        yield key, amount


def _is_score(view: View[Any], quantity: str) -> bool:
    declared = view.quantities().get(quantity)
    if declared is None or quantity in support_of(view.ruleset).spent:
        return False
    return declared.chart is None or (declared.chart == "stock" and bool(declared.label))
