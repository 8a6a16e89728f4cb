"""New names."""

from typing import Annotated, Any

from ...basics.errors import Refused
from ...contract.fields import Arg, Flag
from ...contract.orders import Order
from ...contract.turn import Turn
from ...contract.values import NAME, Ref
from ...model.names import NATION as NATION_KIND
from ...model.names import SETTLEMENT, kind_of


class Rename(Order):
    """Give something a new name. History follows, and the old name still finds it.

    A nation and a capital that share a name are renamed together.
    """

    verb = "rename"
    example = "rename Avalon Albion"
    by_player = False

    old: Annotated[str, Arg(Ref("nation, settlement or army"), "OLD")]
    new: Annotated[str, Arg(NAME, "NEW")]
    capital: Annotated[bool, Flag("Rename only that nation's capital.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        current = turn.name(self.old)
        things = [t for t in turn.name.find(current) if turn.name(t) == current]
        things = [t for t in things if turn.holder(t) == turn.holder(self.old)]
        if self.capital:
            things = [turn.place(current)]
            if (
                kind_of(self.old) not in (NATION_KIND, SETTLEMENT)
                or kind_of(things[0]) != SETTLEMENT
            ):
                raise Refused(f"{current} has no capital to rename. Leave out --capital.")
        if all(turn.name(thing) == self.new for thing in things):
            raise Refused(f"It is already called {self.new}.")
        turn.rename(things, self.new)
