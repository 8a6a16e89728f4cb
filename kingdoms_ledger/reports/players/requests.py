"""Requests as they are shown to the DM, to their sender, or to a nation that must agree to them.

`seen_requests` makes them from what is stored.
"""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct

from ...core.basics.command_line import flag
from ...core.basics.page import Block, Line, Readable, Tone
from ...core.basics.text import listing
from ...ledger.requests.inbox import RequestStatus

Act = Literal["confirm", "withdraw", "agree", "decline"]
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
    guess: list[str] = []
    """If it is no order, the lines that it probably means. They do nothing until confirmed."""
    sentence: str | None = None
    """Its order or its guess in plain English, told from this reader's side."""
    question: str | None = None
    """If it is an order that lacks something, a sentence that asks its sender for that."""
    status: RequestStatus
    reason: str | None = None
    sent_at: str
    month: int
    """The month in which it was sent."""
    entry: int | None = None
    can: list[Act] = []
    """What this reader may do with it now."""
    entries: list[int] = []
    """Every entry that was recorded for it and that this reader may read. `entry` is the first."""
    warning: str | None = None
    """Why it would be refused as things stand, if this reader can know. `reason` includes it."""
    expired: bool = False
    """Whether it is "declined" only because nobody had answered it in time."""
    author: str | None = None
    """If it was collected from Discord, who wrote it. Only its nation and the DM are told."""
    late: bool | None = None
    """Whether it was sent after its month's deadline. Only the DM's copy says."""
    _exact: ClassVar[bool] = False

    @property
    def own_words(self) -> str:
        """What was sent, if a player should read it beside the sentence. A form sends a line."""
        is_line = self.text == self.order or f" {flag('')}" in self.text
        return "" if self.order and is_line else self.text

    @property
    def standing(self) -> str:
        """Its status, as a person is told it."""
        return "expired" if self.expired else self.status

    def lines(self) -> Iterator[Line]:
        word = "entries" if self.entries[1:] else "entry"
        recorded = f"recorded as {word} {listing(map(str, self.entries))}"
        status = recorded if self.entries else self.standing
        late = " It was sent late." if self.late else ""
        heading = f"Request {self.number}, from {self.nation}: {status}.{late}"
        yield Line(heading, _TONES.get(self.status, "plain"))
        if (sent := self.text if self._exact else self.own_words) and sent != self.order:
            yield Line(f"Sent: {sent}", "quiet" if self.order else "plain", 1)
        if self.order and self._exact:
            yield Line(self.order, "command", 1)
        elif self.sentence:
            yield Line(f"Guess: {self.sentence}" if self.guess else self.sentence, indent=1)
        elif self.question:
            yield Line(self.question, indent=1)
        for line in (self.reason or "").splitlines():
            yield Line(line.strip(), indent=1)


class DMRequest(Request, kw_only=True):
    """The DM's copy, whose lines show the order as it is typed."""

    _exact = True


class Requests(Readable):
    requests: list[Request]

    def page(self) -> list[Block]:
        blocks: list[Block] = [line for request in self.requests for line in request.lines()]
        return blocks or [Line("There are no requests.", "quiet")]


class Readiness(Readable):
    """Whether a nation's player has said that they have sent everything for the month."""

    nation: str
    month: int
    ready: bool

    def page(self) -> list[Block]:
        if self.ready:
            return [Line(f"{self.nation} is ready for month {self.month} to close.", "good")]
        return [Line(f"{self.nation} is not marked as ready in month {self.month}.")]
