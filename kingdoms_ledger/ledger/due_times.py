"""When a month's orders are due, given the DM's schedule and the times in the journal."""

from datetime import UTC, datetime, time, timedelta
from itertools import count
from typing import Any

from ..core.basics.errors import LedgerError
from ..core.contract.view import View
from ..core.parts.deadline import LEAST_HOURS, WEEKDAYS, DeadlineSchedule, schedule_in
from .journal.records import Record
from .replay.point_in_time import PointInTime


def due_time(point: PointInTime, view: View[Any]) -> datetime | None:
    """The deadline of the view's month, in the schedule's zone, as far as its reader knows."""
    if (schedule := schedule_in(view)) is None:
        return None
    opening = point.journal.record(point.months(view.month, view.month)[0])
    order = point.journal.record(point.position(schedule.source.entry))
    latest = max(opening.at, _given_at(point, order))
    return first_due(schedule, latest / 1000 + LEAST_HOURS * 3600)


def is_late(point: PointInTime, month: int, sent_at: int) -> bool:
    """Whether a request of that month, sent at that millisecond, came after the deadline."""
    month = min(month, point.world.month)  # its month may have been undone since

    def find() -> datetime | None:
        return due_time(point, View(point.journal.game, point.aggregates_in(month), point.names()))

    due = point.once(("due time", month), find)
    return due is not None and sent_at > due.timestamp() * 1000


def first_due(schedule: DeadlineSchedule, earliest: float) -> datetime:
    """The schedule's first time at or after `earliest`, which is in seconds since 1970.

    When the clocks change, a time that is skipped falls an hour later, and a time that comes twice
    counts the first time.
    """
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    try:
        zone = ZoneInfo(schedule.zone)
    except ZoneInfoNotFoundError:
        raise LedgerError(
            f"This computer does not know the deadline's time zone, {schedule.zone}. Upgrade "
            "Python's tzdata package, or set the deadline again."
        ) from None
    first = datetime.fromtimestamp(earliest, zone).date()
    days = (first + timedelta(later) for later in count())
    allowed = (day for day in days if WEEKDAYS[day.weekday()] in (schedule.days or WEEKDAYS))
    times = (datetime.combine(day, time.fromisoformat(schedule.time), zone) for day in allowed)
    due = next(each for each in times if each.timestamp() >= earliest)
    return due.astimezone(UTC).astimezone(zone)  # so that a skipped time reads as the clock does


def _given_at(point: PointInTime, order: Record) -> int:
    """When the DM gave the order. One that a correction reworded counts from the correction."""
    if not order.corrected_by:
        return order.at
    return max(order.at, point.journal.record(point.position(order.corrected_by)).at)
