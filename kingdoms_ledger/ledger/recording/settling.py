"""Settling a request: as recorded, as refused by the rules, or with the DM's own words."""

from collections.abc import Mapping, Sequence

from ...core.basics.errors import Malformed, Refused
from ...core.basics.messages import Call, Option
from ...core.basics.text import checked_text
from ...core.language.wording import in_words, refusal_in_words
from ...core.stock.protocol import CannotGive
from ..journal.requests import RequestedOrder, RequestSent, RequestSettled
from ..requests.inbox import InboxDraft, TrackedRequest, since
from ..requests.rehearsal import Rehearsal
from .transaction import Stamp, Transaction

_UNSEEN = "The rules did not allow it. Your own sheet does not show why, so ask the DM."


class Unanswered(Refused):
    """A choice was passed over, because the other side had not answered its offer."""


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


def decline(draft: InboxDraft, number: int, stamp: Stamp) -> TrackedRequest:
    tracked = open_request(draft, number)
    if not stamp.why:
        raise Malformed(
            "The player needs an answer: add ", Option("why", "…"), ".", facts={"field": "why"}
        )
    draft.by = stamp.by
    return draft.close(tracked, "declined", f"The DM says: {stamp.why}")


def reply(draft: InboxDraft, number: int, text: str, by: str) -> TrackedRequest:
    """Settle a request that needs only words, or nothing at all."""
    tracked, draft.by = open_request(draft, number), by
    return draft.close(tracked, "answered", checked_text(text, "The reply").strip())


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
    refuse(transaction, draft.emit(sent), {0: refusal})


def recorded_as(
    transaction: Transaction, tracked: TrackedRequest, count: int, choice: int | None = None
) -> None:
    """Settle a request as the transaction's last `count` entries."""
    numbers = tuple(written.record.number for written in transaction.entries[-count:])
    transaction.requests.emit(
        RequestSettled(
            tracked.sent.number,
            "recorded",
            transaction.world.month,
            entry=numbers[0],
            choice=choice,
            position=transaction.point.head + 1,
            entries=numbers if count > 1 else (),
        )
    )


def refuse(
    transaction: Transaction, tracked: TrackedRequest, refusals: Mapping[int, Refused]
) -> None:
    """Settle a request as refused, given the refusal of each choice that was tried, by its index.

    The rules' own refusal may mention a secret, so only the DM reads it. The sender's reason comes
    from trying the choice again on only what that player knows.
    """
    sent, told = tracked.sent, []
    if sent.choices and sent.nation in transaction.world.things:
        rehearsal = Rehearsal(transaction.view_for(sent.nation), sent.nation)
        for index, refusal in refusals.items():
            own = rehearsal.refusal(*rehearsal.orders_of(sent.choices[index]))
            seen = own and refusal_in_words(own, rehearsal.view)
            told.append(seen or _seen_from_outside(refusal, sent.nation))
            if told[-1] == _UNSEEN:
                told += (in_words(each, rehearsal.view) for each in rehearsal.latest_cautions)
    doubt = "" if sent.choices else sent.warning
    transaction.requests.emit(
        RequestSettled(
            sent.number,
            "refused",
            transaction.world.month,
            reason=joined(told) or doubt or _UNSEEN,
            cause=joined([*refusals.values()]),
            position=transaction.point.head + 1,
            short=tuple(each.nation for each in refusals.values() if isinstance(each, CannotGive)),
        )
    )


def _seen_from_outside(refusal: Refused, sender: str) -> str:
    if isinstance(refusal, Unanswered):
        return "The other side had not answered."
    if isinstance(refusal, CannotGive) and refusal.nation != sender:
        return "The other side could not keep its part."
    return _UNSEEN


def joined(faults: Sequence[object]) -> str:
    return " ".join(dict.fromkeys(map(str, faults)))
