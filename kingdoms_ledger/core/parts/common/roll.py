"""Free rolls."""

from typing import Annotated, Any

from ...basics.text import fold
from ...contract.fields import Arg, Opt
from ...contract.orders import Order
from ...contract.turn import Turn
from ...contract.values import NATION, Text
from ...dice import notation
from ...dice.keyed import Die
from ...model.events import Event
from ...model.names import Names


class Rolled(Event, tag="rolled"):
    working: str
    total: int

    def tell(self, name: Names) -> str:
        return f"Rolled {self.working} = {self.total}."

    def outcome(self) -> dict[str, Any]:
        return {"total": self.total}


class Roll(Order):
    """Roll any dice, on the record.

    It reads NdS, d% and dF; adv and dis; kh, kl, dh and dl (keep or drop the highest or lowest);
    ro<3 and rr1 (reroll once, or until it differs); ! and e6 (explode); mi2 and ma5; cs>=5 (count
    successes); + - * / and brackets; a [label] and a # comment.
    Dice rolled at the table have the purpose "roll": --dice roll=3,4.
    """

    verb = "roll"
    example = 'roll 2d6+1 --for Avalon --why "the envoy pleads"'
    by_player = False

    expression: Annotated[str, Arg(Text("DICE", notation.tidy))]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        salt = "\n".join((notation.bare(self.expression), fold(turn.why), self.nation))

        def roll(sides: int) -> int:
            return turn.cast(Die(turn.month, "", self.verb, 0, sides, 0, self.nation, salt=salt))

        total, working = notation.evaluate(self.expression, roll)
        turn.emit(self.nation, Rolled(working, total))
