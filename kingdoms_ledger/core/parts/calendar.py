"""The orders that start a campaign and turn its months.

The DM types only `enable` and `advance`. The ledger records the others for itself: an advance is
stored as two entries, a `Close` of this month and an `Open` of the next.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from ..basics import limits
from ..basics.errors import Refused
from ..contract.adoption import TakenOver, adoption_of
from ..contract.fields import Arg, Flag, Opt
from ..contract.orders import Order
from ..contract.ruleset import Part, Phase
from ..contract.sentence import Sentence
from ..contract.turn import Turn
from ..contract.values import NAME, WORD, Whole
from ..model.world import AddonEnabled, Begun, MonthClosed, MonthOpened


class Init(Order):
    verb = "init"
    sentence = Sentence("start the campaign {name}, under the {rules} rules[, with {addon}]")
    by_player = False

    name: Annotated[str, Arg(NAME)]
    rules: Annotated[str, Opt(WORD, "The game.")]
    addon: Annotated[tuple[str, ...], Opt(WORD, "An add-on.", many=True)] = ()

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit("", Begun(self.name))
        for addon in dict.fromkeys(self.addon):
            Enable(addon).carry_out(turn)


class Enable(Order):
    """Bring an add-on into play from now on."""

    verb = "enable"
    example = "enable market"
    sentence = Sentence("bring the {addon} add-on into play")
    by_player = False

    addon: Annotated[str, Arg(WORD, "ADDON")]

    def carry_out(self, turn: Turn[Any]) -> None:
        if self.addon in turn.world.addons:
            raise Refused(f"The {self.addon} add-on is already in play.")
        turn.emit("", AddonEnabled(turn.game.load_addon(self.addon).name))


class Advance(Order):
    """Close this month (upkeep) and open the next (income).

    Each month takes two entries. --dice goes with a single month only.
    """

    verb = "advance"
    example = "advance --dice Camelot.food=7"
    sentence = Sentence(
        "play [{months:month/months}|the next month][, starting from month {from_}][, "
        "leaving the orders that wait{anyway}]"
    )

    months: Annotated[int, Opt(Whole(1, limits.MONTHS), "How many months to play.")] = 1
    from_: Annotated[int | None, Opt(Whole(), "Refuse unless this is the current month.")] = None
    anyway: Annotated[bool, Flag("Leave the orders in the inbox for next month.")] = False


class Accept(Order):
    """Recorded when an accept records no order, so that undo has an entry to take back."""

    verb = "accept"
    sentence = Sentence("settle request {requests}")
    by_player = False

    requests: Annotated[tuple[int, ...], Arg(Whole(), many=True)]

    def carry_out(self, turn: Turn[Any]) -> None:
        pass


class Close(Order):
    verb = "close"
    sentence = Sentence("close the month[, which ends the set-up{adopting}]")
    by_player = False

    adopting: Annotated[bool, Flag("It ends an adoption's set-up, which pays nothing.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit("", MonthClosed(turn.month))
        if self.adopting:
            return
        for standard in turn.game.standard:
            standard.before_closing(turn)
        for part in turn.parts():
            _run(turn, part, part.closing)
        for standard in turn.game.standard:
            standard.after_closing(turn)


class Open(Order):
    verb = "open"
    sentence = Sentence("open [month {adopted_in}, which the table has begun|the next month]")
    by_player = False

    adopted_in: Annotated[int, Opt(Whole(), "A month whose opening the table has played.")] = 0

    def carry_out(self, turn: Turn[Any]) -> None:
        if self.adopted_in:
            _take_over(turn, self.adopted_in)
            return
        turn.emit("", MonthOpened(turn.month + 1))
        for standard in turn.game.standard:
            standard.before_opening(turn)
        for part in turn.parts():
            _run(turn, part, part.opening)


MONTH_VERBS = (Close.verb, Open.verb)


def _run(turn: Turn[Any], part: Part[Any], phases: Sequence[Phase]) -> None:
    for phase, nation in steps_of(turn, part, phases):
        phase(turn, turn.state_in(part, nation))


def steps_of(
    turn: Turn[Any], part: Part[Any], phases: Sequence[Phase]
) -> Iterator[tuple[Phase, str]]:
    """Each phase with each nation that it runs for. All finish one phase before the next starts."""
    paused = set(filter(turn.is_paused, turn.world.nations)) if phases else set()
    for phase in phases:
        for nation in turn.world.nations:
            if nation not in paused or phase in part.while_paused:
                yield phase, nation


def _take_over(turn: Turn[Any], month: int) -> None:
    """Open the month in which a running game is adopted. The table has already had its income."""
    turn.emit("", MonthOpened(month, adopted=True))
    for nation in turn.world.nations:
        turn.emit(nation, TakenOver(month))
    _run(turn, turn.ruleset, adoption_of(turn.ruleset).opening)
