"""Requests as they are shown to the DM, to their sender, or to a nation that must agree to them."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from ...core.basics.command_line import spell
from ...core.basics.messages import Option
from ...core.basics.page import Block, Line, Readable, Tone
from ...core.basics.text import listing
from ...core.contract.fields import call_for
from ...core.language.syntax import order_text
from ...ledger.journal.requests import RequestedOrder, RequestSettled
from ...ledger.requests.inbox import RequestStatus, TrackedRequest, since
from ..telling.reader import Reader

Act = Literal["withdraw", "agree", "decline"]
_TONES: dict[RequestStatus, Tone] = {
    "recorded": "good",
    "refused": "warning",
    "declined": "warning",
}


class Request(Struct, kw_only=True):
    number: int
    nation: str
    text: str
    """The line as it was sent. A nation that is asked to agree sees only the order here."""
    order: str | None
    status: RequestStatus
    reason: str | None = None
    sent_at: str
    month: int
    """The month in which it was sent."""
    entry: int | None = None
    can: list[Act] = []
    """What this reader may do with it now."""
    offers_goods: bool = False
    """Whether it offers this reader an exchange, whose "give" and "get" are the sender's."""

    def lines(self) -> Iterator[Line]:
        status = f"recorded as entry {self.entry}" if self.entry else self.status
        heading = f"Request {self.number}, from {self.nation}: {status}."
        yield Line(heading, _TONES.get(self.status, "plain"))
        if self.text and self.text != self.order:
            yield Line(f"Sent: {self.text}", "quiet" if self.order else "plain", 1)
        if self.order:
            yield Line(self.order, "command", 1)
        for line in (self.reason or "").splitlines():
            yield Line(line.strip(), indent=1)


class Requests(Readable):
    requests: list[Request]

    def page(self) -> list[Block]:
        blocks: list[Block] = [line for request in self.requests for line in request.lines()]
        return blocks or [Line("There are no requests.", "quiet")]


def as_seen(reader: Reader, tracked: TrackedRequest) -> Request:
    """A request with only what this reader may know of it."""
    sent, name = tracked.sent, reader.name
    whole = reader.dm or sent.nation == reader.nation
    binding = [choice for choice in sent.choices if reader.nation in choice.binds]
    if whole:
        order = " else ".join(_typed(reader, choice, True) for choice in sent.choices)
        order += spell((" ", Option("when-able"))) if sent.when_able else ""
    else:
        order = " else ".join(_typed(reader, choice, False) for choice in binding)
    request = Request(
        number=sent.number,
        nation=name(sent.nation),
        text=sent.text if whole else order,
        order=order or None,
        status=tracked.status,
        sent_at=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(sent.at // 1000)),
        month=sent.month,
        offers_goods=not whole and any(_gives_or_gets(reader, choice) for choice in binding),
    )
    if tracked.settled is None:
        request.reason = " ".join(_while_open(reader, tracked, whole)) or None
        request.can = _acts(reader, tracked)
    elif tracked.settled.status == "recorded":
        _add_entry(request, reader, tracked, tracked.settled, whole)
    elif whole:
        request.reason = (reader.dm and tracked.settled.cause) or tracked.settled.reason or None
    elif reader.nation in tracked.settled.short:
        request.reason = "Your side could not give that much, or had reached its limit on trade."
    else:
        request.reason = "It will not be carried out."
    return request


def _typed(reader: Reader, choice: RequestedOrder, whole: bool) -> str:
    order = reader.point.journal.game.order(choice.part, choice.verb, choice.order)
    if whole:
        return order_text(order, reader.name, choice.why, known_to=choice.known_to)
    # Other readers must not learn who else knows a secret.
    return order_text(order, reader.name)


def _gives_or_gets(reader: Reader, choice: RequestedOrder) -> bool:
    order = reader.point.journal.game.order(choice.part, choice.verb, choice.order)
    return any(option.name in ("give", "get") for option in call_for(order).options)


def _while_open(reader: Reader, tracked: TrackedRequest, whole: bool) -> Iterator[str]:
    sent = tracked.sent
    if not sent.choices:
        yield "It was not read as an order, so it waits for the DM."
    if whole and tracked.awaits:
        # Who holds a place may be a secret from the sender.
        others = listing(map(reader.name, tracked.awaits)) if reader.dm else "the other side"
        yield f"It needs {others} to agree before the month closes."
    elif reader.nation in tracked.awaits:
        yield "It needs you to agree before the month closes."
    # A warning about the nation's sheet is out of date once the month has closed.
    if whole and sent.warning and (sent.month == reader.point.world.month or not sent.choices):
        yield sent.warning


def _acts(reader: Reader, tracked: TrackedRequest) -> list[Act]:
    if reader.dm:
        return ["decline"]
    if reader.nation == tracked.sent.nation:
        return ["withdraw"]
    return ["agree", "decline"] if reader.nation in tracked.awaits else ["decline"]


def _add_entry(
    request: Request, reader: Reader, tracked: TrackedRequest, settled: RequestSettled, whole: bool
) -> None:
    """Add what was recorded for an accepted request, if the reader may read that entry."""
    point = reader.point
    choice = None if settled.choice is None else tracked.sent.choices[settled.choice]
    if not whole and choice and reader.nation not in choice.binds:
        request.status, request.reason = "declined", "It will not be carried out."
        return
    if settled.entry > point.last_number:  # the DM's own command, not yet committed
        request.entry = settled.entry
        request.order = _typed(reader, choice, True) if choice else None
        return
    record = point.journal.record(point.position(settled.entry))
    if not reader.reads(record):
        request.order, request.text = None, request.text if whole else ""
        return
    request.entry, request.order = settled.entry, reader.typed(record, ())
    if record.status != "standing":
        fate = "was voided" if record.status == "void" else "lapsed after a correction"
        request.reason = f"Entry {settled.entry} no longer stands: it {fate}."
    elif choice and (record.verb, record.order) != (choice.verb, choice.order):
        request.reason = f"Entry {settled.entry} no longer stands as sent: the DM corrected it."


def listed(reader: Reader, found: Iterable[TrackedRequest]) -> Requests:
    return Requests([as_seen(reader, tracked) for tracked in found])


def own_requests(reader: Reader, from_month: int = 0) -> Requests:
    """A nation's requests and the offers to it that are open, or settled since `from_month`."""
    return listed(reader, _own(reader, _requests_since(reader, from_month)))


def request_news(readers: Sequence[Reader], first: int, last: int) -> list[list[Request]]:
    """For each reader's report: what was turned down in those months, and offers to answer."""
    found, now = _requests_since(readers[0], first), readers[0].point.world.month

    def is_news(tracked: TrackedRequest, nation: str) -> bool:
        if tracked.settled is None:
            return nation in tracked.awaits and last == now
        turned_down = tracked.settled.status in ("refused", "declined")
        told = nation == tracked.sent.nation or nation in tracked.agreed
        return turned_down and told and tracked.settled.month <= last

    return [
        [
            as_seen(reader, tracked)
            for tracked in _own(reader, found)
            if is_news(tracked, reader.nation)
        ]
        for reader in readers
    ]


def _own(reader: Reader, found: Iterable[TrackedRequest]) -> Iterator[TrackedRequest]:
    for tracked in found:
        if tracked.sent.nation == reader.nation or (
            reader.nation in tracked.binds and not tracked.sent.from_file
        ):
            yield tracked


def _requests_since(reader: Reader, month: int) -> list[TrackedRequest]:
    point, start = reader.point, 0
    stream, end = point.journal.requests, point.last_request.version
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
