"""Nourishing and fortifying settlements, and taming the wild."""

from typing import Annotated

from ...core import NAME, NATION, PLACE, Arg, Cue, Permission, Phrasing, Refused, Sentence, Turn
from .events.land import BeastTamed, Fortified, LandTamed, Nourished
from .points import NOBLE, PURSE, Action
from .state import Nation, among, living, settlement_at
from .tables import TOP_FORTIFICATION


class Nourish(Action):
    """1 RP: add 1 to a settlement's population."""

    verb = "nourish"
    example = "nourish Kalhu"
    sentence = Sentence(
        "nourish {place}, to add 1 to its population[, paid from the purse of {noble}]"
    )
    permission = Permission("place")
    phrasing = Phrasing(
        "nourish, feed, grow, nurture, populate",
        "~make, increase, raise, boost, bump",
        "population, pop, nourishment",
        {
            "place": Cue(before="in, at, of, for, to, on, into"),
            "count": Cue(before="by", after="rp, point"),
            "noble": NOBLE,
        },
        "people, " + PURSE,
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        self.pay(turn, nation)
        turn.emit(nation, Nourished(town.id, town.population + 1))


class Fortify(Action):
    """1 RP: add 1 to a settlement's fortification, up to 3."""

    verb = "fortify"
    example = "fortify Kalhu"
    sentence = Sentence("fortify {place}[, paid from the purse of {noble}]")
    permission = Permission("place")
    phrasing = Phrasing(
        "fortify, wall up, wall off, entrench",
        "~build, ~make, ~upgrade, strengthen, reinforce, increase, shore up",
        "fortification, wall, defence, defense, palisade, rampart",
        {
            "place": Cue(before="in, at, of, around, about, for, to"),
            "count": Cue(before="by", after="rp, point, level"),
            "noble": NOBLE,
        },
        "higher, " + PURSE,
        verbless=True,
    )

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
    sentence = Sentence("tame a beast: {name}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "tame, domesticate, tame beast, break in",
        "catch, breed, train, capture",
        "beast, animal, creature",
        {"name": Cue(tells=True), "noble": NOBLE},
        "wild, " + PURSE,
    )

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
    sentence = Sentence("widen the borders to take in {name}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "tame land, annex, expand into, claim",
        "tame, expand, widen, extend, push, clear, take, spread, grow",
        "land, territory, region, border, area, wilderness, hill, valley, plain, forest, wood, "
        "marsh, "
        "swamp, mountain, isle, island, coast, desert, steppe, river, delta, field, peak, shore, "
        "vale, moor, fen, highland, lowland, waste, jungle, meadow, lake, bay, ridge, cliff, dune, "
        "flat, basin, canyon, grove, reef, tundra, oasis, pass, plateau, foothill, grassland",
        {"name": Cue(before="into, to, over"), "noble": NOBLE},
        PURSE,
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        require_untamed(turn, nation, nation.lands, self.name)
        self.pay(turn, nation)
        turn.emit(nation, LandTamed(self.name))
