"""Rulings in words alone."""

from typing import Annotated, Any

from msgspec.structs import force_setattr

from ...contract.fields import Arg, Opt
from ...contract.orders import Order
from ...contract.turn import Turn
from ...contract.values import NATION, TEXT
from ...model.events import Event
from ...model.names import Names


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
    also: Annotated[
        tuple[str, ...],
        Opt(NATION, "A nation that it concerns. Repeatable.", flag="for", many=True),
    ] = ()

    def __post_init__(self) -> None:
        # Every --for is read into `also`, and the first is stored where a lone one always was.
        if self.also:
            first, *others = dict.fromkeys(filter(None, (self.nation, *self.also)))
            force_setattr(self, "nation", first)
            force_setattr(self, "also", tuple(others))

    def carry_out(self, turn: Turn[Any]) -> None:
        for nation in (self.nation, *self.also):
            turn.emit(nation, Noted(self.text))
