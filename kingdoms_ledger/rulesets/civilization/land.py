"""Nourishing and fortifying settlements, and taming the wild."""

from typing import Annotated

from ...core import NAME, NATION, PLACE, Arg, Permission, Refused, Turn
from .events.land import BeastTamed, Fortified, LandTamed, Nourished
from .points import Action
from .state import Nation, among, living, settlement_at
from .tables import TOP_FORTIFICATION


class Nourish(Action):
    """1 RP: add 1 to a settlement's population."""

    verb = "nourish"
    example = "nourish Kalhu"
    permission = Permission("place")

    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        self.pay(turn, nation)
        turn.emit(nation, Nourished(town.id, town.population + 1))


class Fortify(Action):
    """1 RP: add 1 to a settlement's fortification, up to 3."""

    verb = "fortify"
    example = "fortify Kalhu"
    permission = Permission("place")

    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        if town.fortification >= TOP_FORTIFICATION:
            raise Refused(
                f"{turn.name(town.id)}'s fortification is {town.fortification}, which is the "
                "limit. Each army stationed there still adds 1 to its defence."
            )
        self.pay(turn, nation)
        turn.emit(nation, Fortified(town.id, town.fortification + 1))


def require_untamed(turn: Turn[Nation], nation: Nation, tamed: list[str], name: str) -> None:
    if already := among(tamed, name):
        raise Refused(f"{turn.name(nation.id)} has already tamed {already}. Name another.")


class TameBeast(Action):
    """1 RP: domesticate a beast, for work, for war or as a gift."""

    verb = "tame-beast"
    example = "tame-beast Ashur Horses"
    permission = Permission("nation")

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        require_untamed(turn, nation, nation.beasts, self.name)
        self.pay(turn, nation)
        turn.emit(nation, BeastTamed(self.name))


class TameLand(Action):
    """1 RP: widen the borders. The DM says what lies beyond."""

    verb = "tame-land"
    example = 'tame-land Ashur "the Cedar Hills"'
    permission = Permission("nation")

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        require_untamed(turn, nation, nation.lands, self.name)
        self.pay(turn, nation)
        turn.emit(nation, LandTamed(self.name))
