"""Bringing numbers to exact values, when a game knows only how to move them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import Refused
from ..ruleset import Part
from ..turn import Turn
from ..view import View

Number = tuple[Part[Any], str]
"""A quantity, after the part that has it."""


def set_numbers(turn: Turn[Any], place: str, values: Mapping[Number, int]) -> None:
    """One number may limit or shift another, so it goes round until they all hold."""
    if hidden_among(turn, place, values):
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


def hidden_among(view: View[Any], place: str, numbers: Iterable[Number]) -> list[Number]:
    """Those that the DM's sheet has and the nation's own does not."""

    def shown(part: Part[Any], dm: bool) -> set[str]:
        state = view.state_in(part, view.holder(place))
        facts = part.facts(View(view.game, view.states, view.name, dm), state).values()
        return {name for each in facts for name, value in each.items() if isinstance(value, int)}

    numbers = list(numbers)
    hidden = {part: shown(part, True) - shown(part, False) for part in dict(numbers)}
    return [(part, quantity) for part, quantity in numbers if quantity in hidden[part]]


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
