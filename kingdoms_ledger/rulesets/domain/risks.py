"""What a forecast warns of, and what it must not know."""

from collections.abc import Iterator, Sequence

from ...core import Event, Risk, View
from .events.creatures import DragonWoke
from .events.land import Attacked
from .events.money import UpkeepPaid, WrittenOff
from .state import Domain, Lair

_NEVER = 10**9


def risks(domain: Domain, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        match event:
            case Attacked():
                yield Risk("an attack")
            case DragonWoke():
                yield Risk("a dragon waking")
            case WrittenOff():
                yield Risk("running out of money")
            case UpkeepPaid() if domain.treasury < 0:
                yield Risk("running out of money")


def forget_secrets(view: View[Domain], domain: Domain) -> None:
    """Remove what a player may not know: sleeping dragons, and when a waking one will sleep."""
    domain.dragons = {
        key: Lair(lair.name, lair.age, awake=True, until=_NEVER)
        for key, lair in domain.dragons.items()
        if lair.awake
    }
