"""A player's side of guesses: confirming one, or sending something else in its place."""

import re

from msgspec.structs import replace

from ..core.basics import limits
from ..core.basics.errors import Refused
from ..core.basics.messages import Call
from ..ledger.requests import confirming
from ..ledger.requests.guesses import NationGuesses, OrderStep, RequestGuess
from ..ledger.requests.inbox import InboxDraft, TrackedRequest
from ..ledger.requests.lookup import sent_by
from ..reports.players.drafts import Draft, SuggestedOrder
from ..reports.players.guesses import guess_forms
from ..reports.players.marks import require_request_as_shown
from ..reports.telling.reader import Reader

_SEVERAL_PARTS = re.compile(r"[.?!;,…]\s+\w")
_PARTLY_SENT = "The order in it has been sent on a form."


def confirm(draft: InboxDraft, nation: str, number: int) -> list[TrackedRequest]:
    message, guess = _message(draft, nation, number)
    if not guess.steps:
        raise Refused(
            f"Request {number} has no guess to confirm. {guess.limit}".strip(),
            suggestion=Call("requests"),
        )
    return _carry_out(draft, message, guess)


def forms_for(reader: Reader, number: int, shown: str | None) -> list[SuggestedOrder]:
    require_request_as_shown(reader, number, shown)
    _, guess = _message(InboxDraft(reader.point), reader.nation, number)
    found = guess_forms(guess, reader.view(reader.point.aggregates), reader.nation)
    for each in found:
        each.request = each.draft.message = number
        each.draft.shown = shown
    return found


def send_changed(
    draft: InboxDraft, reader: Reader, form: Draft, changed: OrderStep
) -> list[TrackedRequest]:
    """Confirm a guess with a form's order in place of one step, or of an unfinished order."""
    assert form.message is not None
    require_request_as_shown(reader, form.message, form.shown)
    message, guess = _message(draft, reader.nation, form.message)
    if guess.unfinished:
        # The guesser cannot say which words were the order's, so the DM still gets any others.
        rest = message.sent.text if _SEVERAL_PARTS.search(message.sent.text) else ""
        return _carry_out(draft, message, RequestGuess([changed], rest), _PARTLY_SENT)
    if not 0 <= form.step < len(guess.steps):
        raise Refused(f"Request {form.message} has no such guess.", suggestion=Call("requests"))
    steps = [changed if index == form.step else step for index, step in enumerate(guess.steps)]
    return _carry_out(draft, message, replace(guess, steps=steps))


def _message(draft: InboxDraft, nation: str, number: int) -> tuple[TrackedRequest, RequestGuess]:
    """Another nation's request is refused in the same words as one that does not exist."""
    own = {each.sent.number: each for each in sent_by(draft.point, draft.inbox, nation)}
    if number not in own:
        text = f"You have no open request {number}."
        raise Refused(text, kind="not-yours", suggestion=Call("requests"))
    return own[number], NationGuesses(draft.point, draft.inbox, nation).of(number)


def _carry_out(
    draft: InboxDraft, message: TrackedRequest, guess: RequestGuess, rest_note: str = ""
) -> list[TrackedRequest]:
    done = confirming.confirm(draft, message, guess, rest_note=rest_note)
    require_room(draft, message.sent.nation)
    return [*done.became, message]


def require_room(draft: InboxDraft, nation: str) -> None:
    """Refuse a command whose confirming has given the nation too many open requests."""
    if len(sent_by(draft.point, draft.inbox, nation)) > limits.OPEN_REQUESTS:
        raise Refused(
            f"That would make over {limits.OPEN_REQUESTS} open requests, which is the limit. "
            "Nothing was done: withdraw some, or wait for the DM.",
            kind="limit",
            facts={"limit": limits.OPEN_REQUESTS},
            suggestion=Call("requests"),
        )
