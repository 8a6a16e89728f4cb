"""The clock, which plays a month at its deadline if the DM's `deadline` order asked for that.

It keeps nothing in memory. Each tick works out from the ledger what is due, so a restart or a long
sleep changes nothing. A month that has just opened has a new deadline, so only one is ever played.
"""

from contextlib import suppress

from ..core.basics.errors import KingdomsError
from ..core.parts.calendar import Advance
from ..core.parts.deadline import schedule_in
from ..ledger.journal.docket import Undone
from ..ledger.open_ledger import OpenLedger
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.day import ClockState, MonthPlayed
from ..reports.players.deadlines import deadline_of
from . import collecting, months, notices
from .commands import CommandOptions

AUTHOR = "The clock"


class _NoLongerDue(Exception):
    """Someone played the month, undid one or moved the deadline while the clock was collecting."""


def state(point: PointInTime) -> ClockState:
    """Whether the clock is off, paused, waiting or due. This collects and plays nothing."""
    view = point.view()
    schedule, deadline = schedule_in(view), deadline_of(point, view)
    found = ClockState("off", view.month, deadline)
    if not (schedule and schedule.auto and deadline):
        return found
    if cause := _went_back(point):
        found.status = "paused"
        found.reason = f"{cause}, so the clock waits until you have closed a month yourself."
    else:
        found.status = "waiting" if deadline.time_left() else "due"
    return found


def tick(ledger: OpenLedger) -> ClockState:
    with ledger.read() as point:
        found = state(point)
    if found.status in ("off", "waiting") or (found.deadline and found.deadline.time_left()):
        return found
    cause = "paused" if found.status == "paused" else _try_the_month(ledger, found)
    if cause:
        text = f"Month {found.month} is past its deadline, and is still open. {found.reason}"
        _tell_once(ledger, found, cause, text)
    elif found.played is None:
        with ledger.read() as point:
            return state(point)
    elif failures := found.played.failures:
        text = " ".join([f"The clock has opened month {found.played.month}.", *failures])
        _tell_once(ledger, found, "chores", text)
    return found


def _try_the_month(ledger: OpenLedger, found: ClockState) -> str:
    """Collect, play the month, and write the outcome into `found`.

    If the month is held back, this returns the kind of cause: "unread" or "refused".
    """
    try:
        unread = collecting.for_the_clock(ledger)
    except KingdomsError as fault:
        unread = [str(fault)]
    if unread:
        found.status = "held"
        found.reason = " ".join(["The players' messages could not all be collected.", *unread])
        return "unread"
    try:
        found.played, found.status = _play(ledger, found.month), "played"
    except _NoLongerDue:
        pass
    except KingdomsError as fault:
        found.status, found.reason = "held", str(fault)
        return "refused"
    return ""


def _play(ledger: OpenLedger, month: int) -> MonthPlayed:
    def check(point: PointInTime) -> None:
        now = state(point)
        if (now.status, now.month) != ("due", month):
            raise _NoLongerDue

    # A guess acts only on a person's word, so the clock never confirms one.
    options = CommandOptions(by=AUTHOR)
    return months.next_month(ledger, Advance(), options, guesses=False, post=True, check=check)


def _went_back(point: PointInTime) -> str:
    """How the game has gone back since a month was last closed, or "" if it has not."""
    close = point.end_of_month(point.world.month - 1)
    # A correction writes a close again at a later position, which is not the DM closing a month.
    closed_at = close and point.positions_of(point.journal.record(close).number)[0]
    if point.journal.store.went_back_at() >= max(closed_at, 1):
        return "The ledger was restored or imported"
    for position, _ in point.timeline.of_kind(Undone, point.at):
        if position > closed_at:
            month_before = point.at_position(position - 1).world.month
            if point.journal.record(position).month < month_before:
                return "A month was undone"
    return ""


def _tell_once(ledger: OpenLedger, found: ClockState, cause: str, text: str) -> None:
    """Tell the DM of each kind of cause once for each deadline, even across a restart."""
    # The trouble may be that the private file cannot be used. The next tick then tries again.
    with suppress(KingdomsError):
        notices.tell_dm(ledger, f"clock/{found.month}/{found.deadline}/{cause}", text)
        notices.send(ledger)
