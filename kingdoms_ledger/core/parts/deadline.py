"""The `deadline` order, which says at what time of day each month's orders are due.

The part stores only that schedule. Rules know no clock, so `ledger/due_times.py` works out each
month's deadline from the schedule and from the times at which entries were recorded.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any

from msgspec import Struct

from ..basics.errors import Malformed, Refused
from ..basics.messages import Option
from ..basics.text import checked_name, excerpt, listing, slug, unknown
from ..contract.fields import Arg, Flag, Opt
from ..contract.orders import Order
from ..contract.sentence import Sentence
from ..contract.standard import Standard
from ..contract.turn import Turn
from ..contract.values import Choice, Text, Value
from ..contract.view import View
from ..model.events import STORED, Event, State
from ..model.names import Names, Source

DEADLINE = "core.deadline"
LEAST_HOURS = 6
"""A deadline is at least this long after both its month's opening and the order that set it."""
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY = Choice(
    "day",
    WEEKDAYS,
    dict(zip(_DAY_NAMES, WEEKDAYS, strict=True)) | {"thur": "thu"},
)
_OFF = "off"
_WINTER_TIMES = ("EST", "MST", "GMT")


class DeadlineSchedule(Struct, **STORED):
    source: Source
    time: str = ""
    """The time of day as HH:MM, or "" if this entry turned the deadline off."""
    zone: str = ""
    days: tuple[str, ...] = ()
    """The days of the week on which it falls. None at all means every day."""
    auto: bool = False


class DeadlineSchedules(State):
    """Oldest first. The list is kept whole because a player may not know the latest."""

    given: list[DeadlineSchedule] = []


def schedule_in(view: View[Any]) -> DeadlineSchedule | None:
    """The schedule in force, as far as the view's reader knows."""
    given = view.shared(DeadlineSchedules).given
    latest = next((each for each in reversed(given) if view.may_know(each.source)), None)
    return latest if latest and latest.time else None


class DeadlineSet(Event, tag="deadline-set"):
    to: DeadlineSchedule

    def apply(self, schedules: DeadlineSchedules) -> None:
        schedules.given.append(self.to)

    def tell(self, name: Names) -> str:
        to = self.to
        if not to.time:
            return "Orders have no deadline from now on."
        days = listing(f"{_DAY_NAMES[WEEKDAYS.index(day)]}s" for day in to.days)
        told = f"Orders are due at {to.time} ({to.zone}) {f'on {days}' if days else 'each day'}."
        return f"{told} The month then closes by itself." if to.auto else told


def _time_of_day(text: str) -> str:
    """Read 20:00, 20.00, 8pm or 8:00 PM as "20:00". A bare 8 could be either half of the day."""
    word = "".join(text[:20].lower().split())
    if word == _OFF:
        return word
    if found := re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", word):
        return f"{int(found[1]):02}:{found[2]}"
    if found := re.fullmatch(r"(0?[1-9]|1[0-2])(?:[:.]([0-5][0-9]))?([ap])m", word):
        return f"{int(found[1]) % 12 + 12 * (found[3] == 'p'):02}:{found[2] or '00'}"
    raise Refused(f'{excerpt(text)} is not a time of day. Write one from 00:00 to 23:59, or "off".')


@cache
def _zones() -> list[str]:
    from zoneinfo import available_timezones

    # Some systems list "localtime", which would mean another zone on another computer.
    return sorted(available_timezones() - {"localtime", "Factory"})


class _TimeZone(Value[str]):
    """A zone's name in any case, or only its city, as in "new york"."""

    metavar = "ZONE"

    def read(self, text: str, view: View[Any]) -> str:
        typed = checked_name(text).replace(" ", "_").casefold()
        whole = [zone for zone in _zones() if zone.casefold() == typed]
        # Etc/GMT+2 is two hours behind GMT, which nobody who types GMT+2 expects.
        cities = [z for z in self.choices(view) if z.casefold().endswith(f"/{typed}")]
        if found := whole or (cities if len(cities) == 1 else []):
            return found[0]
        refusal = unknown("time zone", text, self.choices(view))
        near = refusal.facts["near"]
        hint = f"There is no time zone called {excerpt(text)}."
        way = " Name a large city that keeps your time, such as Europe/London or America/New_York."
        raise Refused(refusal.message if near else hint, way, wraps=refusal)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return ["UTC", *(zone for zone in _zones() if "/" in zone and not zone.startswith("Etc/"))]


class _Weekdays(Value[tuple[str, ...]]):
    metavar = "DAY,DAY"

    def read(self, text: str, view: View[Any]) -> tuple[str, ...]:
        words = checked_name(text).replace(",", " ").split()
        if not (named := {_DAY.read(word, view) for word in words if slug(word) != "and"}):
            raise Refused("Name at least one day, such as mon,thu.", kind="incomplete")
        return tuple(day for day in WEEKDAYS if day in named)

    def write(self, value: tuple[str, ...], name: Callable[[str], str]) -> str:
        return ",".join(value)


class SetDeadline(Order):
    """Say at what time each month's orders are due, or "off" for no deadline.

    A month's orders are due at the first such time that is at least six hours after both its
    opening and this order. A later request is marked as late for you, and is otherwise as any
    other. With --auto, a running desk plays the month at the deadline.
    """

    verb = "deadline"
    example = "deadline 20:00 --zone Europe/London --days mon,thu"
    sentence = Sentence(
        "[end the deadline{time=off}|make orders due at {time}][ in {zone}][ on {days}]"
        "[, and close each month then{auto}]"
    )
    by_player = False

    time: Annotated[str, Arg(Text("HH:MM", _time_of_day))]
    zone: Annotated[str, Opt(_TimeZone(), "Whose time that is, such as America/New_York.")] = ""
    days: Annotated[tuple[str, ...], Opt(_Weekdays(), "Only on these days of the week.")] = ()
    auto: Annotated[bool, Flag("A running desk plays the month at the deadline.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        if self.time == _OFF:
            if self.zone or self.days or self.auto:
                raise Refused('To end the deadline, give "off" and nothing more.')
            if schedule_in(turn) is None:
                turn.warn("There was no deadline.")
            turn.emit("", DeadlineSet(DeadlineSchedule(turn.source)))
            return
        if not self.zone:
            example = Option("zone", "America/New_York")
            raise Malformed(
                "A deadline needs its time zone, such as ", example, ".", facts={"field": "zone"}
            )
        if self.zone in _WINTER_TIMES:
            turn.warn(f"{self.zone} has no summer time. If your clocks change, name a city.")
        schedule = DeadlineSchedule(turn.source, self.time, self.zone, self.days, self.auto)
        turn.emit("", DeadlineSet(schedule))


class DeadlinePart(Standard[State]):
    name = DEADLINE
    state = State
    shared = DeadlineSchedules
    events = (DeadlineSet,)
    verbs = {"Running the game": (SetDeadline,)}

    def forget_shared_secrets(self, view: View[Any], shared: DeadlineSchedules) -> None:
        shared.given = [each for each in shared.given if view.may_know(each.source)]
