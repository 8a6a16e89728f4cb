"""Confirming guesses. A confirmed message is answered, and each order in it becomes a request."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ...core.basics.text import listing
from ..journal.requests import RequestSent, RequestSettled
from . import answering
from .guesses import AnswerStep, NationGuesses, OrderStep, RequestGuess
from .inbox import InboxDraft, TrackedRequest
from .parsing import ParsedRequest

_ANSWERS = {"agree": answering.agree, "decline": answering.decline, "withdraw": answering.withdraw}
_DONE = {"agree": "agreed to", "decline": "declined", "withdraw": "withdrew"}


class Confirmation(Struct):
    message: TrackedRequest
    guess: RequestGuess
    became: list[TrackedRequest] = []
    """The requests that it made or answered, and the lines that were settled with it."""


def confirm(
    draft: InboxDraft,
    message: TrackedRequest,
    guess: RequestGuess,
    *,
    by_dm: bool = False,
    rest_note: str = "",
) -> Confirmation:
    """Carry out a guess as if its player had typed it. `rest_note` goes with the left-out words."""
    sent, month = message.sent, draft.point.world.month
    # Undoing the DM's command opens the message again. A player's own word is never undone.
    position = draft.point.head + 1 if by_dm else 0

    def send(text: str, request: ParsedRequest) -> TrackedRequest:
        asked = request.choices, request.when_able, request.doubt
        # What the DM confirms counts as sent when its player wrote it.
        at, author = (sent.at, sent.author) if by_dm else (draft.at, "")
        new = draft.inbox.count + 1, sent.nation, text, month, at, *asked
        return draft.emit(
            RequestSent(*new, guessed_from=message.place, relayed=by_dm, author=author)
        )

    def settle(number: int, reason: str) -> TrackedRequest:
        return draft.emit(
            RequestSettled(number, "answered", month, reason, position=position, confirmed=True)
        )

    made, answered, told = [], [], []
    for step in guess.steps:
        if isinstance(step, OrderStep):
            made.append(send(step.line, step.request))
        elif step.verb == "ready":
            answering.set_ready(draft, sent.nation, True)
            told.append("It told the DM that you are ready.")
        elif targets := _answer(draft, sent.nation, step):
            answered += targets
            told.append(f"It {_DONE[step.verb]} {_numbers(targets)}.")
    if made:
        told.insert(0, f"It became {_numbers(made)}.")
    if guess.left_out:
        made.append(send(guess.left_out, ParsedRequest(doubt=rest_note or guess.late)))
        told.append(f"The other words wait for the DM as {_numbers(made[-1:])}.")
    settle(sent.number, " ".join(["The DM confirmed the guess."] * by_dm + told))
    context = [number for number in guess.context if number in draft.inbox.open]
    beside = [settle(number, f"It went with request {sent.number}.") for number in context]
    return Confirmation(message, guess, [*made, *answered, *beside])


def _answer(draft: InboxDraft, nation: str, step: AnswerStep) -> list[TrackedRequest]:
    """Answer a request, or whatever it became when the same command confirmed it."""
    assert step.target
    number, still_open = step.target.number, draft.inbox.open
    became = [n for n, each in still_open.items() if each.sent.guessed_from == number]
    numbers = [number] if number in still_open else became if step.verb == "withdraw" else []
    return [_ANSWERS[step.verb](draft, nation, each) for each in numbers]


def _numbers(requests: Sequence[TrackedRequest]) -> str:
    numbers = listing(str(each.sent.number) for each in requests)
    return f"requests {numbers}" if requests[1:] else f"request {numbers}"


def confirm_for_players(
    draft: InboxDraft,
    numbers: Collection[int] | None = None,
    shown: Mapping[int, Sequence[str]] | None = None,
) -> list[Confirmation]:
    """Confirm, as the DM, the guesses of these messages or of all, in the order sent.

    With `shown`, only the messages in it are confirmed, and each must still have those lines as
    its guess. Every message that was looked at is returned, and those with no guess stay open.
    """
    point, inbox = draft.point, draft.inbox
    messages = [
        each
        for number, each in sorted(inbox.open.items())
        if not each.sent.choices and each.sent.nation in point.world.things
        if (numbers is None or number in numbers) and (shown is None or number in shown)
    ]
    nations = {each.sent.nation for each in messages}
    guesses = {nation: NationGuesses(point, inbox, nation, for_dm=True) for nation in nations}
    done = []
    for message in messages:
        guess = guesses[message.sent.nation].of(message.sent.number)
        if guess.steps and not message.settled:
            done.append(confirm(draft, message, guess, by_dm=True))
        else:
            done.append(Confirmation(message, guess))
    now = {each.message.sent.number: each.guess.lines for each in done}
    for number, lines in (shown or {}).items():
        if (numbers is None or number in numbers) and now.get(number, []) != list(lines):
            raise Refused(
                f"The guess for request {number} is no longer as it was shown, so nothing was "
                "done. Look at it again.",
                suggestion=Call("inbox"),
                facts={"changed": "request"},
            )
    return done
