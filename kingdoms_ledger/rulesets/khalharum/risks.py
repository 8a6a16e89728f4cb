"""What a forecast warns of."""

from collections.abc import Iterator, Sequence

from ...core import Event, Risk
from .events.money import FellIntoDebt, Marked
from .events.month import RevoltBrokeOut, StabilityRolled
from .state import City


def risks(city: City, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        match event:
            case RevoltBrokeOut():
                yield Risk("a revolt")
            case StabilityRolled() if event.mood < event.before:
                yield Risk("a fall in its mood")
            case Marked() | FellIntoDebt():
                yield Risk("leaving upkeep unpaid")
