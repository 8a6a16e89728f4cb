"""The orders for a nation with no player at the table: `npc`, `pause` and `resume`.

It is calendar.py that passes over a paused nation, in every phase that a part does not list in its
`while_paused`.
"""

from enum import Enum
from typing import Annotated, Any, cast

from ..basics.page import Block, Heading, Line
from ..contract.fields import Arg, Flag
from ..contract.orders import Order
from ..contract.ruleset import Facts, Part
from ..contract.sentence import Sentence
from ..contract.standard import SheetField, Standard
from ..contract.turn import Turn
from ..contract.values import NATION
from ..contract.view import View
from ..model.attendance import ATTENDANCE, Attendance, Switching, is_on
from ..model.events import Event
from ..model.names import Names

_STOPS = "no income, upkeep or events"


class NpcSet(Event, tag="npc-set"):
    to: Switching

    def apply(self, attendance: Attendance) -> None:
        attendance.npc.append(self.to)

    def tell(self, name: Names) -> str:
        return f"{name.nation} is played by {'the DM' if self.to.on else 'a player'} from now on."


class PauseSet(Event, tag="pause-set"):
    prominence = "headline"

    to: Switching

    def apply(self, attendance: Attendance) -> None:
        attendance.paused.append(self.to)

    def tell(self, name: Names) -> str:
        if self.to.on:
            return f"{name.nation} is paused: the months bring it {_STOPS}."
        return f"{name.nation} takes full part in the months from now on."


def _switching(turn: Turn[Any], earlier: list[Switching], on: bool) -> Switching:
    """What this entry stores. To end something that was begun in secret is a secret too."""
    in_public = is_on(earlier, lambda source: not source.secret)
    if not on and earlier and earlier[-1].on and not (in_public or turn.secret):
        turn.secret = True
        turn.advise("It was begun in secret, so this entry is secret too.")
        # Any player who knows of the beginning must see on their sheet that it is over.
        return Switching(False, earlier[-1].source)
    return Switching(on, turn.source)


class SetNpc(Order):
    """Say that the DM plays a nation, such as a barbarian horde.

    It gets no report file or post, and todo never asks for its orders. Offers to it show in the
    inbox. It still eats and earns, unless you also pause it.
    """

    verb = "npc"
    example = "npc Horde"
    sentence = Sentence("[give {nation} back to a player{off}|hand {nation} to the DM]")
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    off: Annotated[bool, Flag("A player has it again.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        on, earlier = not self.off, turn.state(Attendance, self.nation).npc
        if turn.is_npc(self.nation) == on:
            turn.warn(f"You {'already' if on else 'did not'} play {turn.name(self.nation)}.")
        turn.emit(self.nation, NpcSet(_switching(turn, earlier, on)))


class Pause(Order):
    """Stop a nation's income, upkeep and events until it is resumed.

    It can still march, fight and trade, and its treaties and tracked things go on. "rules pause"
    says exactly what stops in this game.
    """

    verb = "pause"
    example = "pause Horde"
    sentence = Sentence("pause {nation}")
    by_player = False

    nation: Annotated[str, Arg(NATION)]

    def carry_out(self, turn: Turn[Any]) -> None:
        if turn.is_paused(self.nation):
            turn.warn(f"{turn.name(self.nation)} was paused already.")
        for part in filter(_is_unprepared, (turn.ruleset, *map(turn.game.part, turn.world.addons))):
            turn.warn(_all_stops(part))
        turn.emit(self.nation, PauseSet(Switching(True, turn.source)))


class Resume(Order):
    """End a nation's pause, from this month's close on.

    It gets nothing for the openings that it missed, so you are warned if it cannot meet this close.
    """

    verb = "resume"
    example = "resume Horde"
    sentence = Sentence("end the pause of {nation}")
    by_player = False

    nation: Annotated[str, Arg(NATION)]

    def carry_out(self, turn: Turn[Any]) -> None:
        if not turn.is_paused(self.nation):
            turn.warn(f"{turn.name(self.nation)} was not paused.")
        earlier = turn.state(Attendance, self.nation).paused
        turn.emit(self.nation, PauseSet(_switching(turn, earlier, False)))


def _is_unprepared(part: Part[Any]) -> bool:
    """Whether a part has phases, and was written with no thought of a pause."""
    return bool(part.opening or part.closing) and not (part.while_paused or part.pause_rules)


def _all_stops(part: Part[Any]) -> str:
    return (
        f"{part.title or part.name} does not say what goes on during a pause, so a paused nation "
        "takes no part in its openings and closes, even for an arrival or a monthly limit."
    )


def parts_that_warn(view: View[Any], nation: str) -> list[Part[Any]]:
    """The parts to ask for a nation's concerns and forewarnings.

    A part that knows nothing of pauses would warn a paused nation of an upkeep that will not come.
    """
    paused = view.is_paused(nation)
    return [part for part in view.parts() if not (paused and _is_unprepared(part))]


class _SheetFlag(Enum):
    """A field of a sheet that is plain true or false in JSON, and is printed only when true."""

    def __bool__(self) -> bool:
        return bool(self.value)

    def in_brief(self) -> list[Block]:
        return self.page()

    def page(self) -> list[Block]:
        raise NotImplementedError


class _NpcFlag(_SheetFlag):
    YES, NO = True, False

    def page(self) -> list[Block]:
        return [Heading("Player"), Line("The DM plays this nation.")] if self else []


class _PausedFlag(_SheetFlag):
    YES, NO = True, False

    def page(self) -> list[Block]:
        told = f"The months bring this nation {_STOPS}, whatever the figures above say."
        return [Heading("Paused"), Line(told, "warning")] if self else []


class AttendancePart(Standard[Attendance]):
    name = ATTENDANCE
    state = Attendance
    events = (NpcSet, PauseSet)
    verbs = {"The story": (SetNpc, Pause, Resume)}

    def facts(self, view: View[Any], state: Attendance) -> Facts:
        found: dict[str, int | str] = {}
        if is_on(state.npc, view.may_know):
            found["NPC status"] = "played by the DM"
        if is_on(state.paused, view.may_know):
            found["pause"] = _STOPS
        return {state.id: found} if found else {}

    def sheet_fields(self, view: View[Any], state: Attendance) -> dict[str, SheetField]:
        return {
            "npc": cast(SheetField, _NpcFlag(view.is_npc(state.id))),
            "paused": cast(SheetField, _PausedFlag(view.is_paused(state.id))),
        }

    def reference(self, view: View[Any]) -> dict[str, list[Block]]:
        general = (
            f"While the DM has a nation paused, the months bring it {_STOPS}. It can still march, "
            "fight and trade, and its treaties and tracked things go on."
        )
        own = (_all_stops(p) if _is_unprepared(p) else p.pause_rules for p in view.parts())
        return {"pause": [Line(text) for text in (general, *own) if text]}

    def forget_secrets(self, view: View[Any], state: Attendance) -> None:
        for switchings in (state.npc, state.paused):
            switchings[:] = [each for each in switchings if view.may_know(each.source)]
