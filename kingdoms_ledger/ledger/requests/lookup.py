"""Finding requests: those of some months, those of one nation, and those behind an entry."""

from collections.abc import Collection, Iterable

from ..journal.requests import RequestSent, RequestSettled
from ..replay.point_in_time import PointInTime
from .inbox import InboxState, RebuiltInbox, TrackedRequest, since

_PAGE = 50


def since_month(point: PointInTime, month: int) -> list[TrackedRequest]:
    """The requests that are open, or were settled in that month or later."""
    stream, start, end = point.journal.requests, 0, point.last_request.version
    if end and (closed := point.end_of_month(min(month, point.world.month) - 1)):
        # A correction writes the close again at a later position, so use its first position.
        played = point.positions_of(point.journal.record(closed).number)[0]
        start = stream.upto(played, and_after=True).version

    def counts(tracked: TrackedRequest) -> bool:
        if (settled := tracked.settled) is None:
            return True
        undone = (
            tracked.sent.from_file and settled.position and settled.position not in point.in_force
        )
        return settled.month >= month and not undone

    return list(filter(counts, since(stream, start, end)))


def is_namesakes(point: PointInTime, nation: str, number: int) -> bool:
    """Whether a request is older than the nation, and so concerned an undone one of its name."""

    def sent_before_founding() -> int:
        if (thing := point.world.things.get(nation)) is None:
            return 0
        stream, founded = point.journal.requests, point.positions_of(thing.namings[0].source.entry)
        return RebuiltInbox(stream, stream.upto(founded[0] - 1, and_after=True).version).inbox.count

    return number <= point.once(("requests before", nation), sent_before_founding)


def concerning(
    point: PointInTime, nation: str, found: Iterable[TrackedRequest]
) -> list[TrackedRequest]:
    """The requests that a nation sent, and the offers that were made to it."""
    return [
        tracked
        for tracked in found
        if tracked.sent.nation == nation or (nation in tracked.binds and not tracked.sent.from_file)
        if not is_namesakes(point, nation, tracked.sent.number)
    ]


def queue_of(point: PointInTime, inbox: InboxState, nation: str) -> list[TrackedRequest]:
    """The open requests that concern a nation, in the order in which they were sent."""
    return concerning(point, nation, inbox.in_order())


def sent_by(point: PointInTime, inbox: InboxState, nation: str) -> list[TrackedRequest]:
    """The open requests that a nation sent."""
    return [each for each in queue_of(point, inbox, nation) if each.sent.nation == nation]


def sent_at_positions(point: PointInTime, oldest: int) -> dict[int, int]:
    """For request `oldest` and each later one, the journal's last position when it was sent."""
    found: dict[int, int] = {}
    end = point.last_request.version
    while end and oldest not in found:
        start = max(end - _PAGE, 0)
        for _, batch in point.journal.requests.batches(start, end):
            found |= {e.number: batch.position for e in batch.events if isinstance(e, RequestSent)}
        end = start
    return found


def bundles_holding(point: PointInTime, entries: Collection[int]) -> list[RequestSettled]:
    """The settling of each request that became several entries, with any of these among them."""
    stream, found = point.journal.requests, []
    for end in sorted({point.end_of_command(entry) for entry in entries}):
        mark = stream.upto(end, and_after=False)
        if mark.position == end:
            ((_, batch),) = stream.batches(mark.version - 1, mark.version)
            found += [event for event in batch.events if isinstance(event, RequestSettled)]
    return [settled for settled in found if any(entry in entries for entry in settled.entries)]
