"""Free rolls."""

from typing import Annotated, Any

from .. import notation
from ..dice import Die
from ..events import Event
from ..fields import Arg, Opt
from ..names import Names
from ..orders import Order
from ..text import normalise
from ..turn import Turn
from ..values import NATION, Text


class Rolled(Event, tag="rolled"):
    working: str
    total: int

    def tell(self, name: Names) -> str:
        return f"Rolled {self.working} = {self.total}."

    def outcome(self) -> dict[str, Any]:
        return {"total": self.total}


class Roll(Order):
    """Roll any dice, on the record.

    It reads NdS, d%, kh and kl (keep the highest or lowest), + - * and brackets.
    Dice rolled at the table have the purpose "roll": --dice roll=3,4.
    """

    verb = "roll"
    example = 'roll 2d6+1 --for Avalon --why "the envoy pleads"'
    by_player = False

    expression: Annotated[str, Arg(Text("DICE", notation.tidy))]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        salt = "\n".join((self.expression, normalise(turn.why), self.nation))

        def roll(sides: int) -> int:
            return turn.cast(Die(turn.month, "", self.verb, 0, sides, 0, self.nation, salt=salt))

        total, working = notation.evaluate(self.expression, roll)
        turn.emit(self.nation, Rolled(working, total))
