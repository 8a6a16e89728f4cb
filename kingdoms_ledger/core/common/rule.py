"""The DM's word on numbers and buildings."""

from typing import Annotated, Any

from ..errors import Refused
from ..fields import Arg, Opt
from ..goods import COPPER, parse_values
from ..orders import Order
from ..ruleset import Part
from ..text import slug, unknown
from ..turn import Turn
from ..values import NAME, PLACE, Goods
from ..view import View
from .set_numbers import set_numbers


def find_quantity(view: View[Any], word: str) -> tuple[Part[Any], str]:
    """The first part that has such a quantity, and its proper name."""
    for part in view.parts():
        if quantity := part.quantity(view, slug(word)):
            return part, quantity
    if word == COPPER:
        raise Refused("This game has no money. The market add-on brings it: enable market")
    raise unknown("quantity", word, (q.name for part in view.parts() for q in part.quantities))


class _Quantities(Goods):
    def kind(self, word: str, view: View[Any]) -> str:
        return find_quantity(view, word)[1]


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
    gain: Annotated[dict[str, int], Opt(_Quantities(), "What it gains.")] = {}
    lose: Annotated[dict[str, int], Opt(_Quantities(), "What it loses.")] = {}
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
            turn.ruleset.remove(turn, self.place, building)
        for building in self.add:
            turn.ruleset.add(turn, self.place, building)
        for sign, amounts in ((1, self.gain), (-1, self.lose)):
            for word, amount in amounts.items():
                part, quantity = find_quantity(turn, word)
                part.adjust(turn, self.place, quantity, sign * amount)
        set_numbers(turn, self.place, {find_quantity(turn, w): n for w, n in self.set.items()})
