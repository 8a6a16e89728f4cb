"""Marks, by which a button refuses to act on anything but what it showed.

A number is not enough to say what a button means. After the DM goes back to a backup, request 22
may be another offer. So a front end puts the `mark` of what it shows into the button, and gives it
back as `shown` when the button is pressed. The check is made inside the transaction that acts.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from msgspec import json

from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ..telling.reader import Reader
from .history import History
from .requests import Request
from .seat import entry_page
from .seen_requests import own_requests

_REQUEST_FIELDS = frozenset(["number", "nation", "sent_at", "text", "order", "guess"])
"""What a request asks for. Its status and its warnings may change without spoiling a button."""


def mark(shown: Request | History) -> str:
    """A short hash of a request, or of one entry's page, as its reader sees it."""
    if isinstance(shown, Request):
        content: object = [
            *(getattr(shown, f) for f in shown.__struct_fields__ if f in _REQUEST_FIELDS),
            shown.sentence if shown.guess else shown.question,
        ]
    else:
        content = (
            [(e.number, e.recorded_at, e.order, e.summary, e.status) for e in shown.entries],
            [(c.number, c.summary) for c in shown.corrections],
        )
    return sha256(json.encode(content)).hexdigest()[:20]


def mark_of_all(shown: Iterable[Request]) -> str:
    """One mark for several requests, for a button that acts on them all."""
    return sha256("".join(map(mark, shown)).encode()).hexdigest()[:20]


def require_all_as_shown(reader: Reader, numbers: Sequence[int], shown: str | None) -> None:
    """Refuse unless `shown` is the mark of those requests now, taken in the order sent."""
    if shown is not None:
        recent = own_requests(reader, reader.point.world.month).requests
        found = [each for each in recent if each.number in numbers]
        if len(found) != len(numbers) or mark_of_all(found) != shown:
            raise _changed("list of requests", Call("requests"))


def require_request_as_shown(reader: Reader, number: int, shown: str | None) -> None:
    """Refuse unless `shown` is the mark of that request now. With no mark, nothing is checked.

    Another nation's request is refused in the same words as one that has changed, so a made-up mark
    tells a player nothing.
    """
    if shown is not None:
        recent = own_requests(reader, max(reader.point.world.month - 1, 0)).requests
        if not any(each.number == number and mark(each) == shown for each in recent):
            raise _changed("request", Call("requests"))


def require_entry_as_shown(reader: Reader, entry: int, shown: str | None) -> None:
    """Refuse unless `shown` is the mark of that entry's page now."""
    if shown is not None and shown != mark(entry_page(reader, entry)):
        raise _changed("entry", Call("history"))


def _changed(what: str, page: Call) -> Refused:
    return Refused(
        f"That {what} is no longer as it was shown, so nothing was done. Look at it again.",
        suggestion=page,
        facts={"changed": what},
    )
