"""Dragons sleep and wake by turns. Players learn of one only when it wakes."""

from typing import Annotated

from ...core import NAME, NATION, Arg, Opt, Order, Refused, Sentence, Turn, View, normalise, unknown
from .events.creatures import (
    DragonGone,
    DragonPlaced,
    DragonSlept,
    DragonTimed,
    DragonWoke,
    SleeperGone,
)
from .house_rules import DRAGON_WAKING
from .state import Domain, Lair
from .tables import AGE, MONTHS_PER_PIP, SLUMBER_DIE

_NEVER = 10**9


def _time(turn: Turn[Domain], domain: Domain, lair: Lair) -> None:
    if lair.awake and turn.rule(DRAGON_WAKING) == "same":
        face, months = 0, lair.months
    else:
        purpose = "waking" if lair.awake else "slumber"
        face = turn.roll(domain.id, purpose, SLUMBER_DIE, of=normalise(lair.name), dm=True)
        months = face * MONTHS_PER_PIP[lair.age]
    turn.emit(domain, DragonTimed(lair.name, lair.awake, months, turn.month + months, face))


def _stir(turn: Turn[Domain], domain: Domain, lair: Lair) -> None:
    turn.emit(domain, DragonSlept(lair.name) if lair.awake else DragonWoke(lair.name, lair.age))
    _time(turn, domain, lair)


def stir_dragons(turn: Turn[Domain], domain: Domain) -> None:
    for lair in domain.dragons.values():
        if lair.until <= turn.month:
            _stir(turn, domain, lair)


def lair_of(view: View[Domain], domain: Domain, name: str) -> Lair:
    if lair := domain.dragons.get(normalise(name)):
        return lair
    known = (other.name for other in domain.dragons.values())
    raise unknown(f"dragon in {view.name(domain.id)}", name, known)


def put_to_sleep(turn: Turn[Domain], domain: Domain, name: str) -> None:
    lair = lair_of(turn, domain, name)
    if not lair.awake:
        raise Refused(f"{lair.name} is already asleep, until month {lair.until} opens.")
    _stir(turn, domain, lair)


def be_rid_of(turn: Turn[Domain], domain: Domain, lair: Lair) -> None:
    turn.emit(domain, (DragonGone if lair.awake else SleeperGone)(lair.name))


class Dragon(Order):
    """Put a sleeping dragon in a domain. This is always secret.

    It sleeps d10 (purpose NATION.slumber) months, years, decades or centuries, by its age.
    Everyone learns of it when it wakes.
    """

    verb = "dragon"
    example = "dragon Avalon Cindermaw --age wyrmling"
    sentence = Sentence("put the sleeping {age} dragon {name} in {nation}")
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]
    age: Annotated[str, Opt(AGE, "wyrmling, young, adult or elder.")]

    def is_secret(self) -> bool:
        return True

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, key = turn.nation(self.nation), normalise(self.name)
        if key in domain.dragons:
            raise Refused(
                f"{turn.name(domain.id)} already has a dragon called {domain.dragons[key].name}. "
                "Choose another name."
            )
        turn.emit(domain, DragonPlaced(self.name, self.age))
        _time(turn, domain, domain.dragons[key])


class Wake(Order):
    """Wake a sleeping dragon before its time. Everyone learns of it."""

    verb = "wake"
    example = 'wake Avalon Cindermaw --why "the miners dug too deep"'
    sentence = Sentence("wake the dragon {name} in {nation}")
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain = turn.nation(self.nation)
        lair = lair_of(turn, domain, self.name)
        if lair.awake:
            raise Refused(f"{lair.name} is already awake, until month {lair.until} opens.")
        _stir(turn, domain, lair)


def forget_secrets(view: View[Domain], domain: Domain) -> None:
    """Remove what a player may not know: sleeping dragons, and when a waking one will sleep."""
    domain.dragons = {
        key: Lair(lair.name, lair.age, awake=True, until=_NEVER)
        for key, lair in domain.dragons.items()
        if lair.awake
    }
