"""Finding the entries that events came from, which decides who may know of those events.

A state seldom says which entry gave it a value, so that is looked up in the state's stream.
"""

from collections.abc import Iterator

from ...core.model.events import Event, unwrapped
from ...core.model.names import Source
from ..store.repository import StandingEvents
from .point_in_time import PointInTime

_Found = tuple[int, Source, Event]


def past_events(
    point: PointInTime, month: int, stream: str, kinds: tuple[type[Event], ...]
) -> list[tuple[Source, Event]]:
    """A stream's standing events of those kinds up to the end of `month`, with their entries."""
    found = point.once(("past events", stream, kinds), lambda: list(_find(point, stream, kinds)))
    end = point.once(("end of month", month), lambda: point.end_of_month(month)) if found else 0
    return [(source, event) for position, source, event in found if position <= end]


def _find(point: PointInTime, stream: str, kinds: tuple[type[Event], ...]) -> Iterator[_Found]:
    journal = point.journal
    for row in StandingEvents(journal.store, point.standing).select_events(stream):
        for event in journal.game.events(stream, row.state):
            if isinstance(unwrapped(event), kinds):
                record = journal.record(row.originator_version)
                yield row.originator_version, Source(record.number, record.secret), event
