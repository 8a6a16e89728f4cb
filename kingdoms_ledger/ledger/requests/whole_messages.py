"""Putting a message back together. Each of its lines was kept as a request of its own."""

from collections.abc import Iterator, Sequence

from ..journal.requests import Batch, RequestSent, RequestSettled
from ..replay.point_in_time import PointInTime
from .inbox import TrackedRequest

_PAGE = 50

MessageLines = dict[int, str]
"""A message's lines by their requests' numbers. A line that must not be guessed at is blank."""


def whole_messages(point: PointInTime, words: Sequence[TrackedRequest]) -> list[MessageLines]:
    """The messages that these open requests of one nation belong to, oldest first.

    A line that has been confirmed or replied to is kept, so that the others still mean the same.
    """
    found = [{each.sent.number: each.sent.text} for each in words if each.sent.guessed_from]
    wanted = {each.sent.number: each.sent.text for each in words if not each.sent.guessed_from}
    is_open, dropped = set(wanted), set[int]()
    for batch in _newest_first(point):
        if not wanted:
            break
        dropped |= {e.number for e in batch.events if isinstance(e, RequestSettled) and _drops(e)}
        sent = [event for event in batch.events if isinstance(event, RequestSent)]
        if any(each.number in wanted for each in sent):
            blank = (dropped - is_open) | {each.number for each in sent if each.choices}
            found.append({s.number: "" if s.number in blank else s.text for s in sent})
            wanted = {number: text for number, text in wanted.items() if number not in found[-1]}
        # Whatever is newer than a stored request, and was not found, is not yet committed.
        if sent and all(number > sent[-1].number for number in wanted):
            break
    if wanted:
        found.append({n: wanted.get(n, "") for n in range(min(wanted), max(wanted) + 1)})
    return sorted(found, key=min)


def _drops(settled: RequestSettled) -> bool:
    return settled.at_once or settled.status != "answered"


def _newest_first(point: PointInTime) -> Iterator[Batch]:
    for end in range(point.last_request.version, 0, -_PAGE):
        page = point.journal.requests.batches(max(end - _PAGE, 0), end)
        yield from reversed([batch for _, batch in page])
