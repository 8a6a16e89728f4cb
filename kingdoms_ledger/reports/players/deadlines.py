"""A month's deadline, as the sheet, the overview, the report and the site show it."""

import time
from datetime import UTC, datetime
from enum import Enum
from typing import Any, Self

from ...core.basics.page import Block, Line
from ...core.basics.text import plural
from ...core.contract.view import View
from ...ledger.due_times import due_time
from ...ledger.replay.point_in_time import PointInTime


class DueTime(str):
    """A deadline. It is its time in UTC as text, such as "2026-03-01T20:00:00Z", in JSON too."""

    month: int
    local: datetime
    """The same moment in the DM's time zone."""

    @classmethod
    def of(cls, local: datetime, month: int) -> Self:
        made = cls(local.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"))
        made.local, made.month = local, month
        return made

    @property
    def words(self) -> str:
        """Such as "Sunday 1 March, 20:00 (Europe/London)"."""
        local = self.local
        return f"{local:%A} {local.day} {local:%B, %H:%M} ({local.tzinfo})".replace("_", " ")

    def time_left(self) -> str:
        """Such as "3 hours 20 minutes", or "" once it has passed. It is rounded down."""
        if (seconds := self.local.timestamp() - time.time()) < 0:
            return ""
        hours, minutes = divmod(int(seconds // 60), 60)
        days, hours = divmod(hours, 24)
        parts = [(days, "day"), (hours, "hour"), (0 if days else minutes, "minute")]
        return " ".join(plural(*part) for part in parts if part[0]) or "less than a minute"

    def page(self) -> list[Block]:
        # It does not say how long is left, or a posted report would seem to change every minute.
        lead = f"The deadline for month {self.month}'s orders:"
        return [Line.timed(lead, self.words, int(self.local.timestamp()))]

    def in_brief(self) -> list[Block]:
        return []  # the report has a line of its own for it


class NoDueTime(Enum):
    """Stands for no deadline among a sheet's extra fields. It is null in JSON."""

    NONE = None

    def __bool__(self) -> bool:
        return False

    def page(self) -> list[Block]:
        return []

    in_brief = page


def deadline_of(point: PointInTime, view: View[Any]) -> DueTime | None:
    due = due_time(point, view)
    return DueTime.of(due, view.month) if due else None
