"""The `rule` order, with which the DM changes any number or building, whatever the rules say.

Each change goes through the game's own events, so the game's sheet and story show it.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from msgspec.structs import replace

from ..basics.errors import Refused
from ..basics.goods import parse_values
from ..basics.messages import Option, joined
from ..contract.every_place import PLACE_OR_ALL, AtEveryPlace
from ..contract.fields import Arg, Flag, Opt
from ..contract.ruleset import Part
from ..contract.sentence import Sentence
from ..contract.turn import Turn
from ..contract.values import NAME, Goods
from ..contract.view import View
from ..stock.amounts import Amount, Amounts, AmountsOf, quantity_of, roll_amount, within_reach
from ..stock.moving import find_quantity
from ..stock.protocol import stock_of
from .homebrew.plain_game import ruled


class ExactValues(Goods):
    """The numbers to set. Unlike amounts of goods, they may be 0 or below."""

    metavar = "AMOUNTS"

    def read(self, text: str, view: View[Any]) -> dict[str, int]:
        values: dict[str, int] = {}
        for word, value in parse_values(text):
            quantity = find_quantity(view, word)[1]
            if values.setdefault(quantity, value) != value:
                raise Refused(f"That gives {quantity} two values. Keep one.")
        return values


class Rule(AtEveryPlace):
    """The DM's word: give or take anything, free of costs and limits.

    It needs --why. "rules quantities" lists the numbers that it can move. An amount may be a
    share, such as "25% food", "half food" or "all food". PLACE may be everyone or everywhere.
    """

    verb = "rule"
    example = 'rule Camelot --gain "10 coal" --why "a seam is found"'
    sentence = Sentence(
        "make a ruling for {place}[. It gains {gain}]"
        "[. It loses {lose}[, or what there is{at_most}]]"
        "[. It gets {add}][. It no longer has {remove}][. It now has {set}]"
    )
    needs_reason = True
    by_player = False

    place: Annotated[str, Arg(PLACE_OR_ALL)]
    gain: Annotated[Amounts, Opt(AmountsOf(), "What it gains. Dice may be used.")] = {}
    lose: Annotated[Amounts, Opt(AmountsOf(), "What it loses. Dice take at most all.")] = {}
    add: Annotated[tuple[str, ...], Opt(NAME, "A building to add.", many=True)] = ()
    remove: Annotated[tuple[str, ...], Opt(NAME, "A building to remove.", many=True)] = ()
    set: Annotated[dict[str, int], Opt(ExactValues(), "Numbers to make exactly so, even 0.")] = {}
    at_most: Annotated[bool, Flag("A loss takes at most what there is.")] = False

    def for_each_place(self, view: View[Any], word: str) -> list[Self]:
        orders = super().for_each_place(view, word)
        has_fixed_loss = any(isinstance(amount, int) for amount in self.lose.values())
        return [replace(order, at_most=True) for order in orders] if has_fixed_loss else orders

    def carry_out(self, turn: Turn[Any]) -> None:
        if not (self.gain or self.lose or self.add or self.remove or self.set):
            raise Refused(
                "A ruling needs ",
                joined(map(Option, ("gain", "lose", "add", "remove")), "or"),
                ", or else ",
                Option("set"),
                ". For words alone, use note.",
                kind="incomplete",
                facts={"verb": self.verb},
            )
        if both := next((word for word in self.set if word in self.gain | self.lose), None):
            raise Refused(f"A ruling cannot both set {both} and move it. Keep one.")
        for building in self.remove:
            if not ruled(turn, self.place, building, adding=False):
                turn.ruleset.remove(turn, self.place, building)
        for building in self.add:
            add_by_ruling(turn, self.place, building)
        for sign, amounts in ((1, self.gain), (-1, self.lose)):
            for key, amount in amounts.items():
                self._move(turn, key, amount, sign)
        set_numbers(turn, self.place, {find_quantity(turn, w): n for w, n in self.set.items()})

    def _move(self, turn: Turn[Any], key: str, amount: Amount, sign: int) -> None:
        part, quantity = find_quantity(turn, quantity_of(key))
        stock = stock_of(part)
        size = sign * roll_amount(turn, self.place, key, amount, key, of=self.verb)[0]
        if not isinstance(amount, int) or (self.at_most and size < 0):
            stock.amount(turn, self.place, quantity)  # it refuses a number that the place lacks
            size = within_reach(turn, self.place, quantity, size)
        if size:
            stock.change(turn, self.place, quantity, size)


def add_by_ruling(turn: Turn[Any], place: str, what: str) -> None:
    """Add a defined building, or else whatever the game takes those words to mean."""
    if not ruled(turn, place, what, adding=True):
        turn.ruleset.add(turn, place, what)


Number = tuple[Part[Any], str]
"""One of a place's numbers: the part that keeps it, and the quantity's name."""


def set_numbers(turn: Turn[Any], place: str, values: Mapping[Number, int]) -> None:
    """Set quantities of a settlement or a nation, such as its population, to exact values.

    Each key of `values` is a part and the name of one of its quantities. Setting one may change
    another, or lift a limit on it. So this makes several passes, and raises Refused if a value is
    not allowed or is still wrong after the last pass.
    """
    if hidden_among(turn, place, values):
        # The order's own text would show players the hidden value, even if nothing moves.
        turn.secret = True
    numbers = _as_declared(values)
    for _ in range(len(numbers) + 1):
        off = [n for n in numbers if stock_of(n[0]).amount(turn, place, n[1]) != values[n]]
        if not off:
            return
        refusals = [fault for n in off if (fault := _try_to_set(turn, place, n, values[n]))]
        if len(refusals) == len(off):
            raise refusals[0]
    quantity, value = off[0][1], values[off[0]]
    raise Refused(
        f"{turn.name(place)}'s {quantity} will not stay at {value:,}, since the rules work it out "
        "from other numbers. Leave it out, and set those."
    )


def hidden_among(view: View[Any], place: str, numbers: Iterable[Number]) -> list[Number]:
    """Those of the numbers that the DM can see but the nation's own player cannot."""

    def shown(part: Part[Any], dm: bool) -> set[str]:
        state = view.state_in(part, view.holder(place))
        facts = part.facts(View(view.game, view.states, view.name, dm), state).values()
        return {name for each in facts for name, value in each.items() if isinstance(value, int)}

    numbers = list(numbers)
    hidden = {part: shown(part, True) - shown(part, False) for part in dict(numbers)}
    return [(part, quantity) for part, quantity in numbers if quantity in hidden[part]]


def _as_declared(values: Mapping[Number, int]) -> list[Number]:
    """The numbers in the order in which their game declares them.

    A game declares a number such as population before those that depend on it, so in this order
    fewer have to be set twice.
    """
    ranks = {
        (part, quantity.name): rank
        for part in {part for part, _ in values}
        for rank, quantity in enumerate(part.quantities)
    }
    return sorted(values, key=lambda number: ranks.get(number, -1))


def _try_to_set(turn: Turn[Any], place: str, number: Number, value: int) -> Refused | None:
    """Set one number. If that is refused and changed nothing, return the refusal for later."""
    part, quantity = number
    emitted = sum(map(len, turn.emitted.values()))
    try:
        if difference := value - stock_of(part).amount(turn, place, quantity):
            stock_of(part).change(turn, place, quantity, difference)
    except Refused as refusal:
        if sum(map(len, turn.emitted.values())) > emitted:
            raise  # the change is half made, so the whole order must be refused
        return refusal
    return None
