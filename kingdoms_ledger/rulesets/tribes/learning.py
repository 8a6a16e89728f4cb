"""Technology, which serves all of a tribe's settlements at once."""

from typing import Annotated

from ...core import NAME, NATION, Arg, Flag, Order, Permission, Refused, Turn, quote
from .events.work import PreservationLearnt, ToolLearnt
from .house_rules import PRESERVED_PERCENT, TOOL_SLOTS
from .state import Tribe, require_action, tribe_of
from .tables import TECHNOLOGY


class Learn(Order):
    """Learn preservation, or a tool of any name (1 action).

    Preservation gives half as much food again. Each tool adds a point of production to every
    settlement, but none to a camp.
    """

    verb = "learn"
    example = 'learn Otterfolk "bronze axes" --tool'
    permission = Permission("tribe")

    tribe: Annotated[str, Arg(NATION, "TRIBE")]
    technology: Annotated[str, Arg(NAME, "TECHNOLOGY")]
    tool: Annotated[bool, Flag("It is a tool.")] = False

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe = tribe_of(turn, self.tribe)
        name, preserving = turn.name(tribe.id), TECHNOLOGY.match(self.technology)
        if preserving and self.tool:
            raise Refused("Preservation is not a tool. Leave out --tool.")
        if not (preserving or self.tool):
            raise Refused(
                f"A tribe learns preservation or a tool. If {self.technology} is a tool, say so: "
                f"learn {quote(name)} {quote(self.technology)} --tool"
            )
        if tribe.preservation if preserving else tribe.tool(self.technology):
            raise Refused(f"{name} already knows {self.technology}. It can learn a new tool.")
        require_action(turn, tribe)
        if preserving:
            turn.emit(tribe, PreservationLearnt(turn.rule(PRESERVED_PERCENT)))
        elif tribe.nomadic:
            turn.emit(tribe, ToolLearnt(self.technology, 0))
            turn.warn("A tool adds no production to a camp.", "undo")
        else:
            turn.emit(tribe, ToolLearnt(self.technology, turn.rule(TOOL_SLOTS)))
