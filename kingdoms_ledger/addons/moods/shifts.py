"""How the DM moves a nation's moods, by `mood` or by `rule`, and how `why` reads them."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from ...core import (
    Arg,
    Facts,
    Order,
    Quantity,
    Refused,
    Sentence,
    Stock,
    Turn,
    Value,
    View,
    Whole,
    moved,
)
from .scales import HIGHEST, LOWEST, SCALE, SCALES, SUBJECT
from .state import MoodShifted, People, places, revealed, settlement_in, true_value


class _ShiftValue(Value[tuple[str, int]]):
    metavar = "SCALE=±N"
    _POINTS = Whole(-1000, 1000)

    def read(self, text: str, view: View[Any]) -> tuple[str, int]:
        word, _, points = text.partition("=")
        # Without its sign, safety=5 could as well mean "set it to 5".
        if not points.lstrip().startswith(tuple("+-−–")):
            raise Refused(
                "Write each shift as a scale, = and a number with its sign, with no spaces: "
                "safety=+5 happiness=-10."
            )
        return SCALE.read(word, view), self._POINTS.read(points, view)

    def write(self, value: tuple[str, int], name: Callable[[str], str]) -> str:
        scale, points = value
        return f"{scale}={points:+}"

    def choices(self, view: View[Any]) -> Iterable[str]:
        return (f"{scale}=" for scale in SCALES)


class Mood(Order):
    """Shift a nation's or a settlement's hidden scales. It needs --why, and is always secret.

    The scales are happiness, confusion, unity, safety and resources. Each is held within
    0 to 100.
    """

    verb = "mood"
    example = 'mood Avalon happiness=-10 safety=+5 --why "taxes pay for soldiers"'
    sentence = Sentence("shift the mood of {nation}: {shifts}")
    needs_reason = True
    by_player = False

    nation: Annotated[str, Arg(SUBJECT)]
    shifts: Annotated[tuple[tuple[str, int], ...], Arg(_ShiftValue(), many=True)]

    def is_secret(self) -> bool:
        return True

    def carry_out(self, turn: Turn[Any]) -> None:
        if not self.shifts:
            raise Refused("A mood needs at least one shift, such as safety=+5.", kind="incomplete")
        people, place = turn.state(People, self.nation), settlement_in(turn, self.nation)
        for scale, points in self.shifts:
            was = true_value(turn, people, scale, place)
            value = max(LOWEST, min(was + points, HIGHEST))
            turn.emit(people, MoodShifted(scale, was, points, value, place))


QUANTITIES = tuple(map(Quantity, SCALES))
_SUFFIX = "-mood"


def _name(view: View[Any], scale: str) -> str:
    """A scale's name as a quantity. If the game uses that name too, "-mood" is added to it."""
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
