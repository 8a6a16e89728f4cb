"""The orders for a nation with no player at the table: `npc`, `pause` and `resume`.

`calendar.py` is what passes over a paused nation. Each part lists the phases that still run for it
in `while_paused`.
"""

from typing import Annotated, Any

from ..contract.fields import Arg, Flag
from ..contract.orders import Order
from ..contract.standard import Standard
from ..contract.turn import Turn
from ..contract.values import NATION
from ..contract.view import View
from ..model.attendance import ATTENDANCE, Attendance, Switching
from ..model.events import Event
from ..model.names import Names


class NpcSet(Event, tag="npc-set"):
    to: Switching

    def apply(self, attendance: Attendance) -> None:
        attendance.npc.append(self.to)

    def tell(self, name: Names) -> str:
        return f"{name.nation} is {'now' if self.to.on else 'no longer'} played by the DM."


class PauseSet(Event, tag="pause-set"):
    prominence = "headline"

    to: Switching

    def apply(self, attendance: Attendance) -> None:
        attendance.paused.append(self.to)

    def tell(self, name: Names) -> str:
        if self.to.on:
            return f"{name.nation} is paused: the months bring it no income, upkeep or events."
        return f"{name.nation} is no longer paused."


class SetNpc(Order):
    """Say that the DM plays a nation, such as a barbarian horde."""

    verb = "npc"
    example = "npc Horde"
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    off: Annotated[bool, Flag("A player has it again.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, NpcSet(Switching(not self.off, turn.source)))


class Pause(Order):
    """Stop a nation's income, upkeep and events until it is resumed."""

    verb = "pause"
    example = "pause Horde"
    by_player = False

    nation: Annotated[str, Arg(NATION)]

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, PauseSet(Switching(True, turn.source)))


class Resume(Order):
    """End a nation's pause. It gets nothing for the months that it missed."""

    verb = "resume"
    example = "resume Horde"
    by_player = False

    nation: Annotated[str, Arg(NATION)]

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, PauseSet(Switching(False, turn.source)))


class AttendancePart(Standard[Attendance]):
    name = ATTENDANCE
    state = Attendance
    events = (NpcSet, PauseSet)
    verbs = {"The story": (SetNpc, Pause, Resume)}

    def forget_secrets(self, view: View[Any], state: Attendance) -> None:
        for switchings in (state.npc, state.paused):
            switchings[:] = [each for each in switchings if view.may_know(each.source)]
