"""Sending requests. That changes only the inbox: the game changes when the DM accepts them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ...core.basics.text import checked_text, over_limit, plural
from ...core.contract.game import encode
from ...core.contract.view import View
from ...core.guessing.swallowed import swallows_words
from ...core.language.alternatives import before_each_plus
from ...core.language.loose_lines import is_fence, lines_of
from ...core.language.wording import in_words
from ..journal.requests import RequestSent, RequestSettled
from .answering import set_ready
from .inbox import InboxDraft, TrackedRequest, since
from .instant import READY, help_for, says_ready
from .lookup import queue_of, sent_by
from .parsing import ParsedRequest, read_request
from .rehearsal import Rehearsal, involves_others, order_of

_ASK = "To ask the DM for it, say so in your own words."
_HOPELESS = ("incomplete", "ambiguous")


def checked_lines(text: str) -> list[str]:
    """Split what a player sent into lines, and refuse it if it is past a limit."""
    most = limits.REQUEST_LINES
    too_much = over_limit(
        most, f"Send at most {most} lines at a time, each of {limits.REQUEST:,} characters at most."
    )
    if len(text) > 2 * most * limits.REQUEST:
        raise too_much
    lines = lines_of(text)
    if len(lines) > most:
        raise too_much
    for number, line in lines:
        if len(line) > limits.REQUEST:
            raise over_limit(
                limits.REQUEST,
                f"Line {number} has {len(line):,} characters, and the limit is "
                f"{limits.REQUEST:,}. Nothing was sent.",
            )
    return [checked_text(line, f"Line {number}") for number, line in lines]


def submit(
    draft: InboxDraft, view: View[Any], nation: str, lines: list[str], key: str | None
) -> list[TrackedRequest]:
    """Make a request of each line. `view` must be the player's view.

    If the same lines were sent with the same `key` before, this returns those earlier requests.
    """
    verbs = view.game.verbs(view.world.addons)
    lines = [line for line in lines if not is_fence(line, verbs)]
    if not lines:
        raise Refused("There is nothing to send. Write one order on each line.", kind="incomplete")
    return _submit(draft, view, nation, [(line, None) for line in lines], key)


def submit_parsed(
    draft: InboxDraft,
    view: View[Any],
    nation: str,
    line: str,
    request: ParsedRequest,
    key: str | None,
) -> list[TrackedRequest]:
    """As `submit`, for one request that was made from a typed order. `line` is kept as its text.

    An offer that could never work is refused, so that a form can be shown again.
    """
    checked_lines(line)
    if refusal := hopeless_offer(request, view, nation):
        raise refusal
    return _submit(draft, view, nation, [(line, request)], key)


def already_sent(
    draft: InboxDraft, nation: str, lines: list[str], key: str | None
) -> list[TrackedRequest] | None:
    """Give the command its key. If the same lines came with it before, return what they made."""
    if not key:
        return None
    from hashlib import sha256

    draft.key = sha256(encode([nation, ascii(key), lines])).hexdigest()[:20]
    version = draft.inbox.keys.get(draft.key)
    return _sent_in(draft, version) if version else None


def _submit(
    draft: InboxDraft,
    view: View[Any],
    nation: str,
    requests: list[tuple[str, ParsedRequest | None]],
    key: str | None,
) -> list[TrackedRequest]:
    inbox, lines = draft.inbox, [line for line, _ in requests]
    if (again := already_sent(draft, nation, lines, key)) is not None:
        return again
    earlier = sent_by(draft.point, inbox, nation)
    if len(earlier) + len(lines) > limits.OPEN_REQUESTS:
        raise Refused(
            f"{view.name(nation)} has {plural(len(earlier), 'open request')}, and the limit is "
            f"{limits.OPEN_REQUESTS}. Nothing was sent: withdraw some, or wait for the DM.",
            kind="limit",
            facts={"limit": limits.OPEN_REQUESTS},
            suggestion=Call("requests"),
        )

    @cache
    def rehearsal() -> Rehearsal:
        return Rehearsal(view, nation, queue_of(draft.point, inbox, nation))

    sent = []
    for line, request in requests:
        sent.append(
            _send(draft, view, nation, line, request or _read(line, view, rehearsal, nation))
        )
        if rehearsal.cache_info().currsize:
            rehearsal().add(sent[-1])
    return sent


def _read(
    line: str, view: View[Any], rehearsal: Callable[[], Rehearsal], nation: str
) -> ParsedRequest:
    reading = read_request(line, view, nation)
    if reading.doubt:
        with (ahead := rehearsal()).trial():
            for part in before_each_plus(line, view.game.verbs(view.world.addons)):
                for choice in read_request(str(part), ahead.view, nation).choices:
                    ahead.play(*ahead.orders_of(choice))
            return _after_earlier_requests(line, view, ahead, nation) or reading
    if _is_misread(line, reading, view):
        return ParsedRequest()
    if refusal := hopeless_offer(reading, view, nation):
        return ParsedRequest(fault=refusal.message)
    return reading


def _is_misread(line: str, reading: ParsedRequest, view: View[Any]) -> bool:
    """Whether a line is an order only because a new name in it has swallowed the sentence."""
    parts = (part for choice in reading.choices for part in choice.parts)
    return any(swallows_words(line, order_of(part, view), view) for part in parts)


def hopeless_offer(reading: ParsedRequest, view: View[Any], nation: str) -> Refused | None:
    """The fault of an offer that no change of fortune could mend. The other side is spared it."""
    offers = [part for choice in reading.choices for part in choice.parts if part.binds]
    if not offers:
        return None
    rehearsal = Rehearsal(view, nation)
    refusals = filter(None, (rehearsal.refusal(order_of(offer, view)) for offer in offers))
    return next((r for r in refusals if r.kind in _HOPELESS or r.facts.get("lasting")), None)


def _send(
    draft: InboxDraft, view: View[Any], nation: str, line: str, reading: ParsedRequest
) -> TrackedRequest:
    number, choices, waits = draft.inbox.count + 1, reading.choices, reading.when_able
    tracked = draft.emit(
        RequestSent(number, nation, line, view.month, draft.at, choices, waits, reading.doubt)
    )
    if reading.fault:
        return draft.close(tracked, "refused", f"{in_words(reading.fault, view)} {_ASK}")
    if choices:
        return tracked
    if ready := says_ready(line, view):
        set_ready(draft, nation, True)
    if answer := READY if ready else help_for(line, view):
        return draft.emit(RequestSettled(number, "answered", view.month, answer, at_once=True))
    return tracked


def _after_earlier_requests(
    line: str, view: View[Any], rehearsal: Rehearsal, nation: str
) -> ParsedRequest | None:
    """Read a line again, in case it names a settlement or an army that the rehearsal has made."""
    ahead = rehearsal.view
    if all(map(view.name.can_name, filter(ahead.name.can_name, ahead.world.things))):
        return None
    reading = read_request(line, ahead, nation)
    if _is_misread(line, reading, ahead):
        return ParsedRequest()
    orders = [order for choice in reading.choices for order in rehearsal.orders_of(choice)]
    # The rehearsal holds no other nation's state, so it could misread a foreign place.
    return (
        reading if orders and not any(involves_others(o, ahead, nation) for o in orders) else None
    )


def _sent_in(draft: InboxDraft, version: int) -> list[TrackedRequest]:
    """The requests that one row of the stream sent, as they stand now."""
    stream = draft.point.journal.requests
    ((_, batch),) = stream.batches(version - 1, version)
    numbers = {event.number for event in batch.events if isinstance(event, RequestSent)}
    every = since(stream, version - 1, draft.version)
    return [tracked for tracked in every if tracked.sent.number in numbers]
