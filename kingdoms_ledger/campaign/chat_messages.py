"""Turning one message in a nation's channel into requests, or into a yes or no to a guess."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..access.discord_api import DiscordMessage
from ..access.private_file import Mailbox
from ..core.basics import limits
from ..core.basics.errors import Refused
from ..core.basics.text import listing
from ..core.language.loose_lines import is_fence, lines_of
from ..ledger.journal.requests import RequestSent, RequestSettled
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.requests import answering, confirming, sending
from ..ledger.requests.guesses import NationGuesses
from ..ledger.requests.inbox import InboxDraft, TrackedRequest
from ..reports.players.marks import mark
from ..reports.players.requests import Request
from ..reports.players.seen_requests import own_requests
from ..reports.telling.reader import Reader
from .guesses import require_room

_ANSWER = re.compile(
    r"[\W_]*(?:(?P<yes>yes|y|yep|yeah|yup|aye|ok|okay|correct|confirm|confirmed)|no|nope|wrong)"
    r"(?P<numbers>(?:(?:[\s,#]|to|and|requests?)+[0-9]{1,9})*)"
    r"(?:\W+(?:please|thanks|thank you))?[^\w?]*",
    re.IGNORECASE,
)
_WHICH = (
    'An offer has come since that guess, so nothing was done. Write "{word} {number}" for the '
    'guess. For the offer, write "deal" or "no deal".'
)


class TakenMessage(NamedTuple):
    requests: list[int]
    """The numbers of the requests that it made or changed."""
    problem: str = ""
    """If it was too long to be read as orders, the limit that it broke."""


def take(ledger: OpenLedger, mailbox: Mailbox, message: DiscordMessage, text: str) -> TakenMessage:
    """Record a message, unless the ledger has it already. It refuses if the inbox has no room."""
    nation = mailbox.reader.nation

    def decide(point: PointInTime) -> tuple[Transaction, TakenMessage]:
        transaction, reader = Transaction(point), Reader(point, nation)
        draft = transaction.requests
        draft.by, draft.written = nation, (message.author.username, message.at)
        # The key leaves out the words, which may have been edited since a crash.
        if (again := sending.already_sent(draft, nation, [], f"discord {message.id}")) is not None:
            return transaction, TakenMessage(_numbers(again))
        try:
            lines = sending.checked_lines(text)
        except Refused as too_long:
            whole = " / ".join(line for _, line in lines_of(text))
            kept = draft.close(_keep(draft, nation, whole), "refused", str(too_long))
            return transaction, TakenMessage(_numbers([kept]), str(too_long))
        view = reader.view(point.aggregates)
        lines = [line for line in lines if not is_fence(line, view.game.verbs(view.world.addons))]
        answered = _answer(draft, reader, mailbox, message, lines[0]) if lines else []
        rest = lines[1:] if answered else lines
        sent = sending.submit(draft, view, nation, rest, None) if rest else []
        return transaction, TakenMessage([*answered, *_numbers(sent)])

    return ledger.write(decide, dry_run=False)


def _answer(
    draft: InboxDraft, reader: Reader, mailbox: Mailbox, message: DiscordMessage, line: str
) -> list[int]:
    """Act on a line that answers a guess shown in the channel. Any other line gives no numbers."""
    if len(line) > limits.NAME or not (said := _ANSWER.fullmatch(line)):
        return []
    month, named = draft.point.world.month, list(map(int, re.findall(r"\d+", said["numbers"])))
    asked = [each for each in mailbox.asked if each.id < message.id and each.month >= month - 1]
    if named:
        marks = {n: shown for each in asked for n, shown in each.guesses.items() if n in named}
        asked = asked if marks.keys() == set(named) else []
    else:
        asked = [each for each in asked if message.replies_to in (0, each.id)]
        marks = asked[-1].guesses if asked else {}
    if not asked:
        return []
    every = own_requests(reader, month).requests
    waiting = [r for r in every if r.number in marks and r.status == "waiting" and not r.order]
    if not (named or message.replies_to) and asked[-1].id < mailbox.offered < message.id:
        if not waiting:
            return []
        which = _WHICH.format(word="yes" if said["yes"] else "no", number=waiting[0].number)
        return [_settled_at_once(draft, reader.nation, line, which)]
    unchanged = [each for each in waiting if mark(each) == marks[each.number]]
    changed = [each.number for each in waiting if each not in unchanged]
    if said["yes"]:
        done, became = _confirm(draft, reader.nation, unchanged)
    else:
        done, became = [each.number for each in unchanged], []
        for number in done:
            answering.withdraw(draft, reader.nation, number)
    changed += [each.number for each in unchanged if each.number not in done]
    settled = [number for number in marks if number not in (*done, *changed)]
    outcomes = (
        (done, "This confirmed {}." if said["yes"] else "This took back {}."),
        (changed, "The guess for {} has changed, so nothing was done about it."),
        (settled, "It came too late for {}, which had been settled already."),
    )
    told = " ".join(words.format(_named(numbers)) for numbers, words in outcomes if numbers)
    if not waiting and any("agree" in each.can for each in every):
        told += ' To answer an offer, write "deal" or "no deal".'
    return [_settled_at_once(draft, reader.nation, line, told), *became, *changed]


def _confirm(
    draft: InboxDraft, nation: str, shown: Sequence[Request]
) -> tuple[list[int], list[int]]:
    """Confirm guesses in turn. Return the numbers of those confirmed, and of what they became."""
    guesses, done, became = NationGuesses(draft.point, draft.inbox, nation), [], []
    for request in shown:
        guess, tracked = guesses.of(request.number), draft.inbox.open.get(request.number)
        # Confirming one guess may have changed the next.
        if tracked and guess.lines == request.guess:
            became += _numbers(confirming.confirm(draft, tracked, guess).became)
            done.append(request.number)
    require_room(draft, nation)
    return done, became


def _keep(draft: InboxDraft, nation: str, text: str) -> TrackedRequest:
    number, month = draft.inbox.count + 1, draft.point.world.month
    return draft.emit(RequestSent(number, nation, text, month, draft.at))


def _settled_at_once(draft: InboxDraft, nation: str, line: str, answer: str) -> int:
    sent = _keep(draft, nation, line).sent
    draft.emit(RequestSettled(sent.number, "answered", sent.month, answer, at_once=True))
    return sent.number


def _numbers(requests: Sequence[TrackedRequest]) -> list[int]:
    return [each.sent.number for each in requests]


def _named(numbers: Sequence[int]) -> str:
    return f"{'requests' if numbers[1:] else 'request'} {listing(map(str, numbers))}"
