"""Requests with their buttons.

A button's id holds all that is needed to answer a press, so it still works after a restart.
"""

from collections.abc import Iterable
from hashlib import sha256

from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..core.basics.messages import Call
from ..reports.formats.discord import messages
from ..reports.players.marks import mark, mark_of_all
from ..reports.players.requests import Request, Requests
from .answering import Button, Message

_MOST_BUTTONS = 25
_LABELS = {
    "confirm": "Yes to", "change": "Change", "answer": "Answer", "withdraw": "Withdraw",
    "agree": "Agree to", "decline": "Decline", "confirm-all": "Yes to all",
}  # fmt: skip
_OPEN_A_BOX = ("change", "answer")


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
        buttons = _yes_to_all(group, user) + [
            Button(f"{_LABELS[act]} {request.number}", _button_id(act, request, user))
            for request in group
            for act in _acts(request)
        ]
        found += *map(Message, earlier), Message(last, buttons)
    return found


def _yes_to_all(group: list[Request], user: int) -> list[Button]:
    """One button for all of a message's guesses, if it has several. Its id ends with the last."""
    guessed = [request for request in group if request.guess]
    if len(guessed) < 2:
        return []
    span = f"{_address(guessed[0], user)}:{mark_of_all(guessed)}:{guessed[-1].number}"
    return [Button(_LABELS["confirm-all"], f"confirm-all:{span}")]


def _acts(request: Request) -> list[str]:
    if request.guess:
        return ["confirm", "change", "withdraw"]
    return ["answer", *request.can] if request.question else [*request.can]


def _fit(group: list[Request]) -> bool:
    buttons = sum(len(_acts(request)) for request in group) + len(_yes_to_all(group, 0))
    return buttons <= _MOST_BUTTONS and len(_texts(group)) == 1


def _texts(group: list[Request]) -> list[str]:
    return messages(Requests(group).page())


def _button_id(act: str, request: Request, user: int) -> str:
    return f"{act}:{_address(request, user)}:{mark(request)}"


def opens_a_box(custom_id: str) -> bool:
    return custom_id.partition(":")[0] in _OPEN_A_BOX


def press(seat: Seat, user: int, custom_id: str) -> Requests:
    """Do what a button says, if it is one that opens no box."""
    request, shown = behind(seat, user, custom_id)
    if custom_id.startswith("confirm-all:"):
        last, recent = custom_id.rpartition(":")[2], seat.requests(from_month=seat.about().month)
        span = range(request.number, int(last) + 1 if last.isdecimal() else 0)
        guessed = [each.number for each in recent.requests if each.guess and each.number in span]
        return seat.confirm_all(guessed, shown=shown)
    answered: Requests = getattr(seat, custom_id.partition(":")[0])(request.number, shown=shown)
    return answered


def behind(seat: Seat, user: int, custom_id: str) -> tuple[Request, str]:
    """A button's request, and the mark that it showed. One from release 1.1 holds no mark."""
    act, address, shown, *_ = *custom_id.split(":"), "", ""
    for request in seat.requests(from_month=seat.about().month).requests:
        if act in _LABELS and _address(request, user) == address:
            return request, shown or mark(request)
    raise Refused(
        "That button is another player's, or its request is no longer as it was shown.",
        suggestion=Call("requests"),
    )


def _address(request: Request, user: int) -> str:
    """A hash that says whose button it is, and for which request. Old buttons depend on it."""
    sent = ascii((user, request.number, request.sent_at, request.text))
    return sha256(sent.encode()).hexdigest()[:32]
