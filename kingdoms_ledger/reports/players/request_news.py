"""Which requests a nation's report mentions."""

from collections.abc import Sequence

from ...ledger.requests.inbox import TrackedRequest
from ...ledger.requests.lookup import concerning, since_month
from ..telling.reader import Reader
from .requests import Request
from .seen_requests import listed

_REPORT_CHARACTERS = 6_000


def request_news(readers: Sequence[Reader], first: int, last: int) -> list[list[Request]]:
    """For each reader's report: what was turned down or answered in those months, offers that wait
    for an answer, and requests that still wait from an earlier month.
    """
    point = readers[0].point
    found, now = since_month(point, first), point.world.month

    def is_news(tracked: TrackedRequest, nation: str) -> bool:
        own, settled = nation == tracked.sent.nation, tracked.settled
        if settled is None and own:
            return last == now and (tracked.sent.month < now or bool(tracked.declined))
        if settled is None:
            return last == now and not (nation in tracked.agreed or tracked.is_over_for(nation))
        if settled.month > last or settled.at_once or settled.confirmed:
            return False
        if own:
            is_reply = settled.status == "answered" and bool(settled.reason)
            return is_reply or settled.status in ("refused", "declined")
        fell_through = settled.status != "withdrawn" and not tracked.was_carried_out_with(nation)
        return nation in tracked.agreed and fell_through

    theirs = ((reader, concerning(point, reader.nation, found)) for reader in readers)
    return [
        listed(reader, [each for each in own if is_news(each, reader.nation)]).requests
        for reader, own in theirs
    ]


def fit_for_report(requests: Sequence[Request]) -> list[Request]:
    """As many of these requests as a report has room for. The newest and the open ones go first."""
    kept: list[Request] = []
    room = _REPORT_CHARACTERS
    for request in sorted(requests, key=lambda request: (not request.can, -request.number)):
        room -= sum(len(line.text) for line in request.lines())
        if kept and room < 0:
            break
        kept.append(request)
    return sorted(kept, key=lambda request: request.number)
