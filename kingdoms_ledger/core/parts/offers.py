"""The house rule for how long an offer waits for its answer. The inbox applies it."""

from ..contract.declarations import HouseRule
from ..contract.standard import Standard
from ..contract.values import Whole
from ..model.events import State

OFFER_MONTHS = HouseRule(
    "offer-months",
    "1",
    Whole(1, 12),
    "How many months an offer waits for an answer, counting the month in which it is made.",
)


class OffersPart(Standard[State]):
    name = "core.offers"
    state = State
    house_rules = (OFFER_MONTHS,)
