"""What a forecast warns of."""

from collections.abc import Iterator, Sequence

from ...core import Event, Risk
from .events.month import Starved
from .state import Tribe


def risks(tribe: Tribe, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        if isinstance(event, Starved):
            yield Risk("losing people", "hunger") if event.lost else Risk("going hungry")
