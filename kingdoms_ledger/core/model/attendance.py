"""Whether the DM plays a nation, and whether it is paused. `View` answers both from this state."""

from collections.abc import Callable

from msgspec import Struct

from .events import State
from .names import Source

ATTENDANCE = "core.attendance"


class Switching(Struct, frozen=True):
    """An entry turned something on or off."""

    on: bool
    source: Source


class Attendance(State):
    """Each list is oldest first. It is kept whole because a player may not know the latest."""

    npc: list[Switching] = []
    paused: list[Switching] = []


def is_on(switchings: list[Switching], may_know: Callable[[Source], bool]) -> bool:
    """Whether the latest switching that a reader may know of turned the thing on."""
    return next((each.on for each in reversed(switchings) if may_know(each.source)), False)
