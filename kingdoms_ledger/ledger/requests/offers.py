"""How long an offer waits for its answer. The house rule's present value counts for every offer."""

from typing import Any

from ...core.contract.view import View
from ...core.parts.offers import OFFER_MONTHS
from .inbox import TrackedRequest


def last_month(offer: TrackedRequest, view: View[Any]) -> int:
    """The month whose close ends the wait for an answer, as far as the view's reader knows."""
    return offer.sent.month + view.rule(OFFER_MONTHS) - 1


def outlasts(offer: TrackedRequest, view: View[Any], month: int) -> bool:
    """Whether the offer may still be answered once that month has closed."""
    # By default a close ends every offer, even one from a later month that was undone.
    return view.rule(OFFER_MONTHS) > 1 and last_month(offer, view) > month
