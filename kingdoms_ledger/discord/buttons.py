"""Requests with their buttons.

A button's id holds all that is needed to answer a press, so it still works after a restart.
"""

from collections.abc import Iterable
from hashlib import sha256

from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..core.basics.messages import Call
from ..reports.formats.discord import messages
from ..reports.players.requests import Request, Requests
from .answering import Button, Message

_MOST_BUTTONS = 25
_LABELS = {"withdraw": "Withdraw", "agree": "Agree to", "decline": "Decline"}


def with_buttons(requests: Iterable[Request], user: int) -> list[Message]:
    """Pack requests into as few messages as will hold them, with each one's buttons below it."""
    groups: list[list[Request]] = []
    for request in requests:
        if groups and _fit([*groups[-1], request]):
            groups[-1].append(request)
        else:
            groups.append([request])
    found: list[Message] = []
    for group in groups:
        *earlier, last = _texts(group)
        buttons = [
            Button(f"{_LABELS[act]} {request.number}", f"{act}:{_mark(request, user)}")
            for request in group
            for act in request.can
        ]
        found += *map(Message, earlier), Message(last, buttons)
    return found


def _fit(group: list[Request]) -> bool:
    return sum(len(request.can) for request in group) <= _MOST_BUTTONS and len(_texts(group)) == 1


def _texts(group: list[Request]) -> list[str]:
    return messages(Requests(group).page())


def press(seat: Seat, user: int, custom_id: str) -> Requests:
    act, _, mark = custom_id.partition(":")
    acts = {"withdraw": seat.withdraw, "agree": seat.agree, "decline": seat.decline}
    for request in seat.requests(from_month=seat.about().month).requests:
        if act in acts and _mark(request, user) == mark:
            return acts[act](request.number)
    raise Refused(
        "That button is another player's, or its request is no longer as it was shown.",
        suggestion=Call("requests"),
    )


def _mark(request: Request, user: int) -> str:
    """A hash of the user and the request that a button was made for.

    The request's number is not enough: after a backup is restored, it could mean another offer.
    """
    shown = ascii((user, request.number, request.sent_at, request.text))
    return sha256(shown.encode()).hexdigest()[:32]
