"""The DM's word on numbers and buildings."""

from typing import Annotated, Any

from ..amounts import Amounts, AmountsOf, quantity_of, roll_amount, within_reach
from ..errors import Refused
from ..fields import Arg, Opt
from ..goods import parse_values
from ..homebrew.plain_game import ruled
from ..orders import Order
from ..stock import find_quantity
from ..turn import Turn
from ..values import NAME, PLACE, Goods
from ..view import View
from .set_numbers import set_numbers


class _Values(Goods):
    metavar = "AMOUNTS"

    def read(self, text: str, view: View[Any]) -> dict[str, int]:
        values: dict[str, int] = {}
        for word, value in parse_values(text):
            quantity = find_quantity(view, word)[1]
            if values.setdefault(quantity, value) != value:
                raise Refused(f"That gives {quantity} two values. Keep one.")
        return values


class Rule(Order):
    """The DM's word: give or take anything, free of costs and limits.

    It needs --why. "rules quantities" lists the numbers that it can move.
    """

    verb = "rule"
    example = 'rule Camelot --gain "10 coal" --why "a seam is found"'
    needs_reason = True
    by_player = False

    place: Annotated[str, Arg(PLACE)]
    gain: Annotated[Amounts, Opt(AmountsOf(), "What it gains. Dice may be used.")] = {}
    lose: Annotated[Amounts, Opt(AmountsOf(), "What it loses. Dice take at most all.")] = {}
    add: Annotated[tuple[str, ...], Opt(NAME, "A building to add.", many=True)] = ()
    remove: Annotated[tuple[str, ...], Opt(NAME, "A building to remove.", many=True)] = ()
    set: Annotated[dict[str, int], Opt(_Values(), "Numbers to make exactly so, even 0.")] = {}

    def carry_out(self, turn: Turn[Any]) -> None:
        if not (self.gain or self.lose or self.add or self.remove or self.set):
            raise Refused(
                "A ruling needs --gain, --lose, --add or --remove, or else --set. For words "
                "alone, use note."
            )
        if both := next((word for word in self.set if word in self.gain | self.lose), None):
            raise Refused(f"A ruling cannot both set {both} and move it. Keep one.")
        for building in self.remove:
            if not ruled(turn, self.place, building, adding=False):
                turn.ruleset.remove(turn, self.place, building)
        for building in self.add:
            if not ruled(turn, self.place, building, adding=True):
                turn.ruleset.add(turn, self.place, building)
        for sign, amounts in ((1, self.gain), (-1, self.lose)):
            for key, amount in amounts.items():
                self._move(turn, key, amount, sign)
        set_numbers(turn, self.place, {find_quantity(turn, w): n for w, n in self.set.items()})

    def _move(self, turn: Turn[Any], key: str, amount: int | str, sign: int) -> None:
        part, quantity = find_quantity(turn, quantity_of(key))
        size = sign * roll_amount(turn, self.place, key, amount, key, of=self.verb)[0]
        if isinstance(amount, str):
            part.amount_of(turn, self.place, quantity)  # it refuses a number that the place lacks
            size = within_reach(turn, self.place, quantity, size)
        if size:
            part.adjust(turn, self.place, quantity, size)
