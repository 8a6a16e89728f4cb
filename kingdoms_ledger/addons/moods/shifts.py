"""The DM moves a nation's moods as the story requires."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from ...core import Arg, Order, Refused, Turn, Value, View, Whole
from .events import MoodShifted
from .state import People, settlement_in, true_value
from .tables import HIGHEST, LOWEST, SCALE, SCALES, SUBJECT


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
