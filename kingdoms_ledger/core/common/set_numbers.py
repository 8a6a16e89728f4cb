"""Bringing numbers to exact values, when a game knows only how to move them."""

from collections.abc import Mapping
from typing import Any

from ..errors import Refused
from ..ruleset import Part
from ..turn import Turn
from ..view import View

Number = tuple[Part[Any], str]
"""A quantity, after the part that has it."""


def set_numbers(turn: Turn[Any], place: str, values: Mapping[Number, int]) -> None:
    """One number may limit or shift another, so it goes round until they all hold."""
    if any(is_hidden(turn, place, number) for number in values):
        # Even if it moves nothing, the order would tell players the value.
        turn.secret = True
    numbers = _as_declared(values)
    for _ in range(len(numbers) + 1):
        off = [n for n in numbers if n[0].amount_of(turn, place, n[1]) != values[n]]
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


def is_hidden(view: View[Any], place: str, number: Number) -> bool:
    """Whether the DM's sheet has the number and the nation's own does not."""
    part, quantity = number
    state = view.state_in(part, view.holder(place))

    def shown(dm: bool) -> bool:
        facts = part.facts(View(view.game, view.states, view.name, dm), state)
        return any(isinstance(each.get(quantity), int) for each in facts.values())

    return shown(dm=True) and not shown(dm=False)


def _as_declared(values: Mapping[Number, int]) -> list[Number]:
    """A game lists a size before what follows from it, which saves moving that twice."""
    ranks = {
        (part, quantity.name): rank
        for part in {part for part, _ in values}
        for rank, quantity in enumerate(part.quantities)
    }
    return sorted(values, key=lambda number: ranks.get(number, -1))


def _try_to_set(turn: Turn[Any], place: str, number: Number, value: int) -> Refused | None:
    part, quantity = number
    emitted = sum(map(len, turn.emitted.values()))
    try:
        if difference := value - part.amount_of(turn, place, quantity):
            part.adjust(turn, place, quantity, difference)
    except Refused as refusal:
        if sum(map(len, turn.emitted.values())) > emitted:
            raise  # half done, which only refusing the whole order takes back
        return refusal
    return None
