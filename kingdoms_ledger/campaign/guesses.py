"""Confirming a guess, sending something else in its place, and guessing at the DM's own words."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from ..core.basics import limits
from ..core.basics.errors import Refused
from ..core.basics.messages import Call
from ..core.guessing.guesser import guess as guess_at
from ..core.guessing.results import GuessedOrder
from ..ledger.requests import confirming
from ..ledger.requests.guesses import NationGuesses, OrderStep, RequestGuess
from ..ledger.requests.inbox import InboxDraft, TrackedRequest
from ..ledger.requests.lookup import sent_by
from ..ledger.requests.parsing import request_for_guess
from ..ledger.requests.rehearsal import Rehearsal
from ..reports.players.drafts import Draft, SuggestedOrder
from ..reports.players.guesses import empty_form_for, guess_forms
from ..reports.players.marks import require_request_as_shown
from ..reports.telling.reader import Reader

_SEVERAL_PARTS = re.compile(r"([.?!;,…]|\sand|\sthen)\s+\w")
_PARTLY_SENT = "The order in it has been sent on a form."


def confirm(draft: InboxDraft, nation: str, number: int) -> list[TrackedRequest]:
    return confirm_all(draft, nation, [number])


def confirm_all(draft: InboxDraft, nation: str, numbers: Sequence[int]) -> list[TrackedRequest]:
    """Every guess is worked out before any is confirmed, so each is the one that was shown."""
    guesses = NationGuesses(draft.point, draft.inbox, nation)
    found = [(_own_request(draft, nation, n), guesses.of(n)) for n in numbers]
    done = []
    for message, guess in found:
        if not guess.steps:
            raise Refused(
                f"Request {message.sent.number} has no guess to confirm. {guess.limit}".strip(),
                suggestion=Call("requests"),
            )
        if not message.settled:
            done += _carry_out(draft, message, guess)
    return list({each.sent.number: each for each in done}.values())


def line_for_words(reader: Reader, words: str) -> str | None:
    """Guess at the words as if the nation had sent them, and join their orders in one line."""
    view, nation = reader.view(reader.point.aggregates), reader.nation
    if view.ruleset.has_fallen(view.nation(nation)):
        return None
    stage = Rehearsal(view, nation)
    found = guess_at(words, view, nation, stage)
    steps = [step for step in found.steps if isinstance(step, GuessedOrder)]
    if not steps:
        return None
    if found.left_out:
        rest = " … ".join(each.text for each in found.left_out)
        raise Refused(f"These words were not understood: “{rest}”. Reword them, or use a form.")
    if len(steps) < len(found.steps) or any(step.choices[1:] or step.when_able for step in steps):
        raise Refused("Give only the orders to record now, with no condition or second choice.")
    orders, secret = [step.choices[0] for step in steps], any(step.known_to for step in steps)
    return request_for_guess([orders], view, stage.view, nation, secret, False)[0] or None


def forms_for(reader: Reader, number: int, shown: str | None) -> list[SuggestedOrder]:
    require_request_as_shown(reader, number, shown)
    message, guess = _message(InboxDraft(reader.point), reader.nation, number)
    view = reader.view(reader.point.aggregates)
    found = guess_forms(guess, view, reader.nation)
    if not (found or guess.steps or message.sent.choices):
        found = empty_form_for(message.sent.text, view)
    for each in found:
        each.request = each.draft.message = number
        each.draft.shown = shown
    return found


def send_changed(
    draft: InboxDraft, reader: Reader, form: Draft, changed: OrderStep
) -> list[TrackedRequest]:
    """Confirm a guess with a form's order in place of one step, or of a message that has none."""
    assert form.message is not None
    require_request_as_shown(reader, form.message, form.shown)
    message, guess = _message(draft, reader.nation, form.message)
    if not (guess.steps or message.sent.choices):
        # The guesser cannot say which words were the order's, so the DM still gets any others.
        rest = message.sent.text if _SEVERAL_PARTS.search(message.sent.text) else ""
        return _carry_out(draft, message, RequestGuess([changed], rest), _PARTLY_SENT)
    if not 0 <= form.step < len(guess.steps):
        raise Refused(f"Request {form.message} has no such guess.", suggestion=Call("requests"))
    steps = [changed if index == form.step else step for index, step in enumerate(guess.steps)]
    return _carry_out(draft, message, replace(guess, steps=steps))


def _message(draft: InboxDraft, nation: str, number: int) -> tuple[TrackedRequest, RequestGuess]:
    message = _own_request(draft, nation, number)
    return message, NationGuesses(draft.point, draft.inbox, nation).of(number)


def _own_request(draft: InboxDraft, nation: str, number: int) -> TrackedRequest:
    """Another nation's request is refused in the same words as one that does not exist."""
    own = {each.sent.number: each for each in sent_by(draft.point, draft.inbox, nation)}
    if number not in own:
        text = f"You have no open request {number}."
        raise Refused(text, kind="not-yours", suggestion=Call("requests"))
    return own[number]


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
