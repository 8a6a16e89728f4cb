"""A player's answers: withdrawing a request, agreeing to or declining an offer, and being ready."""

from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ..journal.requests import ChoiceDeclined, NationReady, RequestAgreed
from .inbox import InboxDraft, TrackedRequest, since
from .lookup import concerning

_FATES = {
    "recorded": "It has been carried out.",
    "refused": "It was refused.",
    "declined": "It was declined.",
    "withdrawn": "It was withdrawn.",
    "answered": "It has been answered.",
}


def withdraw(draft: InboxDraft, nation: str, number: int) -> TrackedRequest:
    tracked = _concerning(draft, nation, number)
    if tracked is None or tracked.sent.nation != nation:
        raise _not_yours(f"You have no open request {number}.")
    if tracked.settled:
        fate = "It has expired." if tracked.expired else _FATES[tracked.settled.status]
        raise _not_yours(f"Request {number} can no longer be withdrawn. {fate}")
    return draft.close(tracked, "withdrawn")


def agree(draft: InboxDraft, nation: str, number: int) -> TrackedRequest:
    if nation in _offer(draft, nation, number).agreed:
        raise Refused(f"You have already agreed to request {number}.", suggestion=Call("requests"))
    return draft.emit(RequestAgreed(number, nation))


def decline(draft: InboxDraft, nation: str, number: int) -> TrackedRequest:
    """Turn down an offer. A nation may do so even after agreeing, until the DM accepts it.

    The request stays open if it has another choice, which does not need this nation.
    """
    tracked = _offer(draft, nation, number)
    if any(nation not in choice.needs for choice in tracked.live_choices.values()):
        return draft.emit(ChoiceDeclined(number, nation))
    return draft.close(tracked, "declined", "The other side said no.")


def set_ready(draft: InboxDraft, nation: str, ready: bool) -> None:
    """Note that a nation has sent all that it means to this month, or that it has not after all."""
    month = draft.point.world.month
    if ready != (draft.inbox.ready.get(nation) == month):
        draft.note(NationReady(nation, month, off=not ready))


def _offer(draft: InboxDraft, nation: str, number: int) -> TrackedRequest:
    tracked = _concerning(draft, nation, number)
    closed = f"Request {number} is no open offer to you."
    if tracked is None or tracked.sent.nation == nation:
        raise _not_yours(closed)
    if tracked.is_over_for(nation):
        if tracked.was_carried_out_with(nation):
            raise _not_yours(f"{closed} {_FATES['recorded']}")
        raise _not_yours(f"{closed} It has expired." if tracked.expired else closed)
    return tracked


def _concerning(draft: InboxDraft, nation: str, number: int) -> TrackedRequest | None:
    """The request with that number, open or settled, if it is the nation's or an offer to it."""
    tracked = draft.inbox.open.get(number)
    if tracked is None and 1 <= number <= draft.inbox.count:
        tracked = since(draft.point.journal.requests, 0, draft.version)[number - 1]
    return next(iter(concerning(draft.point, nation, [tracked] if tracked else [])), None)


def _not_yours(text: str) -> Refused:
    return Refused(text, kind="not-yours", suggestion=Call("requests"))
