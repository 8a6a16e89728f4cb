"""Accepting and declining players' requests.

The orders that are recorded and the requests that they settle are committed in one transaction.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.errors import Malformed, Refused
from ...core.basics.messages import UNDO, Call, Option, Placeholder
from ...core.basics.text import excerpt, listing
from ...core.contract.orders import Order
from ...core.dice.given_faces import Ask, GivenFaces
from ...core.language.alternatives import alternatives, first_legal
from ...core.language.syntax import ParsedOrder
from ...core.parts.calendar import Accept, Advance
from ...core.stock.protocol import CannotGive
from ..journal.requests import FinalStatus, RequestedOrder, RequestSent, RequestSettled
from ..requests.checks import clashes, still_allowed
from ..requests.inbox import InboxDraft, TrackedRequest, since
from ..requests.rehearsal import Rehearsal
from .transaction import Stamp, Transaction

_UNSEEN = "The rules did not allow it. Your own sheet does not show why, so ask the DM."


class Verdict(Struct):
    """What came of trying to accept one request."""

    tracked: TrackedRequest
    held: str = ""
    """If the request still waits, the reason, in words for the DM."""


def open_request(draft: InboxDraft, number: int) -> TrackedRequest:
    """The open request with this number. An unknown or settled one is refused."""
    if tracked := draft.inbox.open.get(number):
        return tracked
    if not 1 <= number <= draft.inbox.count:
        raise Refused(
            f"There is no request {number}.",
            suggestion=Call("inbox"),
            kind="unknown",
            facts={"what": "request", "typed": str(number), "near": []},
        )
    status = since(draft.point.journal.requests, 0, draft.version)[number - 1].status
    raise Refused(f"Request {number} is already {status}.", suggestion=Call("inbox"))


def accept(
    transaction: Transaction, numbers: Sequence[int] | None, stamp: Stamp, ask: Ask | None
) -> list[Verdict]:
    """Record or refuse each of these requests, in the order they were sent.

    With None for `numbers`, it takes all that wait, but holds back plain words and requests that
    clash, since the DM must judge those.
    """
    if numbers is None:
        chosen = transaction.requests.inbox.having("waiting")
        rivals = clashes(chosen, transaction.view)
    else:
        chosen, rivals = [_waiting(transaction, number) for number in sorted(set(numbers))], {}
    verdicts = []
    for tracked in chosen:
        number = tracked.sent.number
        if numbers and not tracked.sent.choices:
            raise Refused(
                f"Request {number} is no order. Give your reading of it, or decline it.",
                suggestion=Call("accept", [number], takes_order=Placeholder("ORDER")),
                kind="incomplete",
            )
        if not tracked.sent.choices:
            held = "It is no order. Give your reading of it, or decline it."
        elif number in rivals:
            held = (
                f"It clashes with request {listing(map(str, rivals[number]))}. Accept them one "
                "at a time, in the order that you rule."
            )
        else:
            held = _try(transaction, tracked, stamp, ask)
        verdicts.append(Verdict(tracked, held))
    # Try those sent to wait until able once more, as a later request may have made them possible.
    for verdict in verdicts:
        if (
            verdict.held
            and verdict.tracked.sent.when_able
            and verdict.tracked.sent.number not in rivals
        ):
            verdict.held = _try(transaction, verdict.tracked, stamp, ask)
    if not transaction.entries and (refused := [v.tracked for v in verdicts if v.tracked.settled]):
        # Undo takes back entries, so it needs one even when no order was recorded.
        marker = Accept(tuple(tracked.sent.number for tracked in refused))
        transaction.enter(marker, Stamp(stamp.by, stamp.at, secret=True), GivenFaces())
    return verdicts


def accept_as(
    transaction: Transaction,
    number: int,
    order: Order | str | Sequence[str],
    stamp: Stamp,
    ask: Ask | None,
) -> Verdict:
    """Settle a request by recording an order that the DM gives for it.

    If the rules refuse that order, the mistake is the DM's, so the request keeps waiting.
    """
    tracked = _waiting(transaction, number)
    view = transaction.view
    readers = next((choice.known_to for choice in tracked.sent.choices if choice.known_to), ())

    def give(parsed: ParsedOrder) -> None:
        if parsed.command is Advance:
            raise Refused("A request cannot be read as an advance.")
        if not (parsed.secret or parsed.known_to):
            parsed = replace(parsed, known_to=list(map(view.name, readers)))
        transaction.give(parsed.with_defaults(stamp.why, False), stamp.by, ask)

    first_legal(alternatives(order, view.game.verbs(view.world.addons), view), give)
    record = transaction.entries[-1].record
    if record.nations and tracked.sent.nation not in record.nations:
        whose, text = view.name(tracked.sent.nation), excerpt(tracked.sent.text)
        slip = f"Request {number} was {whose}'s {text}, and this entry does not concern {whose}."
        transaction.warn(record.number, slip, UNDO)
    _settle(transaction, tracked, "recorded")
    return Verdict(tracked)


def decline(draft: InboxDraft, number: int, stamp: Stamp) -> TrackedRequest:
    tracked = open_request(draft, number)
    if not stamp.why:
        raise Malformed(
            "The player needs an answer: add ", Option("why", "…"), ".", facts={"field": "why"}
        )
    draft.by = stamp.by
    return draft.close(tracked, "declined", f"The DM says: {stamp.why}")


def keep_refusal(
    transaction: Transaction,
    nation: str,
    text: str,
    choices: Sequence[RequestedOrder],
    refusal: Refused,
    doubt: str = "",
) -> None:
    """Store a refused line of the DM's as a request, so that the nation's report mentions it.

    If the line could not be parsed, `choices` is empty, and `doubt` says why in words for the
    player.
    """
    draft = transaction.requests
    number, month = draft.inbox.count + 1, transaction.world.month
    sent = RequestSent(
        number, nation, text, month, draft.at, tuple(choices), warning=doubt, from_file=True
    )
    _refuse(transaction, draft.emit(sent), [refusal])


def _waiting(transaction: Transaction, number: int) -> TrackedRequest:
    tracked = open_request(transaction.requests, number)
    if tracked.awaits:
        names = listing(map(transaction.view.name, tracked.awaits))
        raise Refused(f"Request {number} is an offer, which {names} must agree to first.")
    return tracked


def _try(transaction: Transaction, tracked: TrackedRequest, stamp: Stamp, ask: Ask | None) -> str:
    """Record the first of a request's orders that works, or else refuse the request.

    A request that was sent to wait until able is left open, and this returns the reason.
    """
    refusals = []
    for index, choice in enumerate(tracked.sent.choices):
        try:
            order = still_allowed(tracked, choice, transaction.view)
            secret = bool(choice.known_to) or order.is_secret()
            own = Stamp(stamp.by, stamp.at, choice.why or stamp.why, secret, choice.known_to)
            transaction.enter(order, own, GivenFaces((), ask))
        except Refused as refusal:
            refusals.append(refusal)
        else:
            _warn_of_ambush(transaction)
            _settle(transaction, tracked, "recorded", choice=index)
            return ""
    if tracked.sent.when_able:
        return f"It cannot be met yet. {_joined(refusals)}"
    _refuse(transaction, tracked, refusals)
    return ""


def _warn_of_ambush(transaction: Transaction) -> None:
    """Warn the DM if the order just recorded affects a nation that it was kept secret from."""
    record, name = transaction.entries[-1].record, transaction.view.name
    for victim in record.nations if record.secret else ():
        if victim not in record.known_to:
            text = f"Its sender kept this from {name(victim)}, which will see only what it lost."
            reveal = Call("reveal", [record.number], [Option("to", name(victim))])
            transaction.warn(record.number, (text, " To tell it: ", reveal))


def _refuse(transaction: Transaction, tracked: TrackedRequest, refusals: list[Refused]) -> None:
    """Settle a request as refused, with one reason for the DM and another for the sender.

    The rules' own refusal may mention a secret. So the sender's reason comes from trying the order
    again on only what that player knows.
    """
    nation, told = tracked.sent.nation, []
    if nation in transaction.world.things:
        view = transaction.view_for(nation)
        for choice, refusal in zip(tracked.sent.choices, refusals, strict=False):
            theirs = isinstance(refusal, CannotGive) and refusal.nation != nation
            unseen = "The other side could not keep its part." if theirs else _UNSEEN
            told.append(Rehearsal(view, nation).fault(choice) or unseen)
    short = tuple(each.nation for each in refusals if isinstance(each, CannotGive))
    reason, cause = _joined(told) or tracked.sent.warning or _UNSEEN, _joined(refusals)
    _settle(transaction, tracked, "refused", reason=reason, cause=cause, short=short)


def _joined(faults: Sequence[object]) -> str:
    return " ".join(dict.fromkeys(map(str, faults)))


def _settle(
    transaction: Transaction, tracked: TrackedRequest, status: FinalStatus, **details: Any
) -> None:
    entry = transaction.entries[-1].record.number if status == "recorded" else 0
    month, first = transaction.world.month, transaction.point.head + 1
    transaction.requests.emit(
        RequestSettled(tracked.sent.number, status, month, entry=entry, position=first, **details)
    )
