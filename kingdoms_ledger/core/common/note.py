"""Rulings in words alone."""

from typing import Annotated, Any

from ..events import Event
from ..fields import Arg, Opt
from ..names import Names
from ..orders import Order
from ..turn import Turn
from ..values import NATION, TEXT


class Noted(Event, tag="noted"):
    text: str

    def tell(self, name: Names) -> str:
        return self.text


class Note(Order):
    """Record a ruling in words alone. Without --for, every player sees it."""

    verb = "note"
    example = 'note "The old bridge is down" --for Avalon'
    by_player = False

    text: Annotated[str, Arg(TEXT)]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, Noted(self.text))
