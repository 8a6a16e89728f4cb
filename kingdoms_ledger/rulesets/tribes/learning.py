"""Technology, which serves all of a tribe's settlements at once."""

from typing import Annotated

from ...core import (
    NAME,
    NATION,
    UNDO,
    Arg,
    Cue,
    Flag,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
)
from .events.work import PreservationLearnt, TechnologyLearnt, ToolLearnt
from .house_rules import PRESERVED_PERCENT, TOOL_SLOTS
from .state import Tribe, require_action, tribe_of
from .tables import TECHNOLOGY


def require_unknown(turn: Turn[Tribe], tribe: Tribe, technology: str) -> None:
    if tribe.knows(technology):
        raise Refused(f"{turn.name(tribe.id)} already knows {technology}. It can learn a new tool.")


class Learn(Order):
    """Learn preservation, or a tool or other technology of any name (1 action).

    Preservation gives half as much food again. Each tool adds a point of production to every
    settlement, but none to a camp.
    """

    verb = "learn"
    example = 'learn Otterfolk "bronze axes" --tool'
    sentence = Sentence("learn {technology}[, as a tool{tool}]")
    permission = Permission("tribe")
    phrasing = Phrasing(
        "~learn",
        "~make, develop",
        "technology, tech, tool",
        {
            "technology": Cue(
                means={"preservation, food preservation, preserve food": "preservation"},
                tells=True,
            ),
            "tool": Cue(before="tool"),
        },
        "secret of, art of, craft of, way of, how to",
        verbless=True,
    )

    tribe: Annotated[str, Arg(NATION, "TRIBE")]
    technology: Annotated[str, Arg(NAME, "TECHNOLOGY")]
    tool: Annotated[bool, Flag("It is a tool.")] = False

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe = tribe_of(turn, self.tribe)
        preserving = TECHNOLOGY.match(self.technology)
        if preserving and self.tool:
            raise Refused("Preservation is not a tool. Leave out ", Option("tool"), ".")
        require_unknown(turn, tribe, self.technology)
        require_action(turn, tribe)
        if preserving:
            turn.emit(tribe, PreservationLearnt(turn.rule(PRESERVED_PERCENT)))
        elif not self.tool:
            turn.emit(tribe, TechnologyLearnt(self.technology))
            text = f"{self.technology} does what the DM rules. A tool needs ", Option("tool"), "."
            turn.warn(text, UNDO)
        elif tribe.nomadic:
            turn.emit(tribe, ToolLearnt(self.technology, 0))
            turn.warn("A tool adds no production to a camp.", UNDO)
        else:
            turn.emit(tribe, ToolLearnt(self.technology, turn.rule(TOOL_SLOTS)))
