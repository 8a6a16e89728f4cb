"""What a forecast warns of."""

from collections.abc import Iterator, Sequence

from ...core import Event, Risk
from .events.buildings import BuildingLost
from .events.closing import Suffered, WentDry
from .events.land import SettlementLost, Shrank
from .events.opening import EventBefell
from .state import Nation
from .tables import EVENTS

_HARDSHIPS = {
    "goes hungry": "hunger",
    "starves": "hunger",
    "freezes": "the cold",
    "is exposed": "exposure",
    "is being razed": "a razing",
}


def risks(nation: Nation, events: Sequence[Event]) -> Iterator[Risk]:
    causes: dict[str, str] = {}
    for event in events:
        match event:
            case Suffered():
                found = (c for words, c in _HARDSHIPS.items() if event.hardship.startswith(words))
                causes.setdefault(event.place, next(found, ""))
            case WentDry(deadly=True):
                causes.setdefault(event.place, "thirst")
            case EventBefell():
                causes[event.place] = EVENTS.get(event.face, "").lower()
            case Shrank():
                yield Risk("losing a category", causes.get(event.place, ""))
            case SettlementLost():
                yield Risk("losing a category", causes.get(event.place, ""))
                yield Risk("losing a settlement", causes.get(event.place, ""))
            case BuildingLost():
                yield Risk("losing a building", event.cause)
