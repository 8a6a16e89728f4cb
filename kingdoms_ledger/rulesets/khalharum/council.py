"""The council. Its average Charisma modifier, rounded down, adds to Stability."""

from typing import Annotated

from ...core import (
    NAME,
    Arg,
    Cue,
    Opt,
    Order,
    Permission,
    Phrasing,
    Sentence,
    Turn,
    View,
    normalise,
    unknown,
)
from .events.city import Appointed, Dismissed
from .house_rules import MODIFIER
from .month import enter_stage
from .naming import CityArg
from .state import City, Seat


def _seat(city: City, role: str) -> Seat | None:
    return next((seat for seat in city.council if normalise(seat.role) == normalise(role)), None)


class Appoint(Order):
    """Seat someone on the council, in place of whoever has that role.

    Any role will do. The council's average Charisma modifier adds to Stability. A new city's
    founders hold one seat, and count in that average until they are dismissed.
    """

    verb = "appoint"
    example = 'appoint Khalharum treasurer "Ilsa Marr" --charisma 3'
    sentence = Sentence(
        "appoint {name} as {role} of {city}, with a Charisma modifier of {charisma}"
    )

    city: CityArg
    role: Annotated[str, Arg(NAME, "ROLE")]
    name: Annotated[str, Arg(NAME)]
    charisma: Annotated[int, Opt(MODIFIER, "The modifier, such as 3 or -1; not the score.")]

    def carry_out(self, turn: Turn[City]) -> None:
        city = enter_stage(turn, self.city, "declarations")
        if seat := _seat(city, self.role):
            turn.emit(city, Dismissed(seat))
        turn.emit(city, Appointed(Seat(self.role, self.name, self.charisma)))


def _own_roles(view: View[City], city: str) -> list[str]:
    return [seat.role for seat in view.nation(city).council]


class Dismiss(Order):
    """Leave a role on the council empty. A new city's one seat is called founders."""

    verb = "dismiss"
    example = "dismiss Khalharum founders"
    sentence = Sentence("dismiss the {role} from the council")
    permission = Permission("city")
    phrasing = Phrasing(
        "",
        "dismiss, fire, sack, remove, oust, vacate, kick, kick out, depose, let go",
        cues={"role": Cue(fact="council", tells=True)},
        extras="council, seat, role, post",
    )

    city: CityArg
    role: Annotated[str, Arg(NAME, "ROLE", offers=_own_roles)]

    def carry_out(self, turn: Turn[City]) -> None:
        city = enter_stage(turn, self.city, "declarations")
        if not (seat := _seat(city, self.role)):
            roles = (seat.role for seat in city.council)
            raise unknown(f"role on {turn.name(city.id)}'s council", self.role, roles)
        turn.emit(city, Dismissed(seat))
