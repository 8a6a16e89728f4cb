"""An event that is as secret as an earlier entry."""

from .events import Event
from .names import Source


class FollowOn(Event):
    """It follows from `source`, as a payment does from its treaty, whatever entry holds it.

    A player who may not know of the source is told its amounts, from an undisclosed cause.
    """

    source: Source
