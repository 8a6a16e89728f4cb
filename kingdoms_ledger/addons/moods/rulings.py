"""The scales as numbers on a sheet, and how the DM's `rule` moves each."""

from typing import Any

from ...core import Facts, Quantity, Stock, Turn, View, moved
from .events import MoodShifted
from .state import People, places, revealed, true_value
from .tables import HIGHEST, LOWEST, SCALE, SCALES

QUANTITIES = tuple(map(Quantity, SCALES))
_SUFFIX = "-mood"


def _name(view: View[Any], scale: str) -> str:
    """Where the game has resources of its own, the scale is resources-mood."""
    return scale + _SUFFIX if view.ruleset.quantity(view, scale) else scale


def scale_quantity(view: View[Any], word: str) -> str | None:
    scale = SCALE.match(word.removesuffix(_SUFFIX))
    return scale and _name(view, scale)


def facts(view: View[Any], people: People) -> Facts:
    heard = {
        scale: f"{finding.value}, heard in month {finding.month}"
        for scale, finding in revealed(view, people).items()
    }
    found: dict[str, int | str] = {}
    if view.dm:
        found |= {_name(view, scale): true_value(view, people, scale) for scale in SCALES}
        found |= {f"revealed {scale}": words for scale, words in heard.items()}
    else:
        found |= {_name(view, scale): heard.get(scale, "unknown") for scale in SCALES}
    for place in places(view, people):
        values = {scale: finding.value for scale, finding in revealed(view, people, place).items()}
        if view.dm:
            values = {scale: true_value(view, people, scale, place) for scale in SCALES}
        found |= {f"{scale} in {view.name(place)}": str(value) for scale, value in values.items()}
    return {people.id: found}


class Scales(Stock[Any]):
    """A ruling moves a scale for the whole nation."""

    def change(self, turn: Turn[Any], place: str, quantity: str, amount: int) -> None:
        people, scale = turn.state(People, place), quantity.removesuffix(_SUFFIX)
        was = true_value(turn, people, scale)
        hint = "The order mood stops at the end of the scale instead."
        value = moved(f"{turn.name(people.id)}'s {scale}", was, amount, LOWEST, HIGHEST, hint)
        if place in places(turn, people):
            turn.warn(
                f"That is the whole nation's {scale}. The order mood moves a settlement's own."
            )
        # Players who could read the order could add up the true value.
        turn.secret = True
        turn.emit(people, MoodShifted(scale, was, amount, value))
