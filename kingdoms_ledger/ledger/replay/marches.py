"""Finding the order that last moved a force, which decides who may know where that force is.

No state holds that, and older ledgers never stored it, so it is looked up in the events.
"""

from bisect import bisect_right
from collections.abc import Hashable

from ...core.contract.released_hooks import forces_of
from ...core.model.events import stream_of
from ...core.model.names import Source
from ...core.parts.calendar import MONTH_VERBS
from ..store.repository import StandingEvents
from .point_in_time import PointInTime

_Marches = dict[Hashable, list[tuple[int, Source]]]


def last_march(point: PointInTime, month: int, nation: str, force: Hashable) -> Source | None:
    """The last entry that moved a nation's force, up to the end of `month`."""
    marches = point.once(("marches", nation), lambda: _marches(point, nation)).get(force, [])
    count = bisect_right(marches, point.end_of_month(month), key=lambda march: march[0])
    return marches[count - 1][1] if count else None


def _marches(point: PointInTime, nation: str) -> _Marches:
    journal, game = point.journal, point.journal.game
    stream = stream_of(game.ruleset.name, nation)
    found: _Marches = {}
    for row in StandingEvents(journal.store, point.standing).select_events(stream):
        position, events = row.originator_version, game.events(stream, row.state)
        moved = [force for event in events for force in forces_of(game.ruleset).moved_by(event)]
        # A force that arrives as a month opens is only finishing an earlier order's march.
        if moved and (record := journal.record(position)).verb not in MONTH_VERBS:
            for force in moved:
                found.setdefault(force, []).append((position, Source(record.number, record.secret)))
    return found
