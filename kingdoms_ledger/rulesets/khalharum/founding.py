"""Founding a city, in play or from a spreadsheet."""

from typing import Annotated

from ...core import NAME, Adoption, Arg, Call, Flag, Opt, Option, Order, Sentence, Turn, Whole
from . import house_rules as house
from .building import new_building
from .events.city import CityEndowed, CityFounded
from .events.month import ScoresRevised
from .state import Asset, City, Seat
from .tables import UNIT


class Found(Order):
    """Found a city.

    It starts with 1,000 people, 10 BP, Fame 10, two districts, the basic buildings, a unit and a
    council. The start- house rules change these.
    """

    verb = "found"
    example = "found Khalharum --player Sam"
    sentence = Sentence(
        "found {city}[, with {population} people][, with {bp} BP][, with Fame {fame}][, "
        "with nothing built{bare}][, played by {player}]"
    )

    city: Annotated[str, Arg(NAME, "CITY")]
    bare: Annotated[bool, Flag("One empty district, no unit and no council.")] = False
    population: Annotated[int | None, Opt(Whole(), "Its people.")] = None
    bp: Annotated[int | None, Opt(Whole(), "Its treasury.")] = None
    fame: Annotated[int | None, Opt(Whole(), "Its base Fame.")] = None
    player: Annotated[str, Opt(NAME, "Who plays it.")] = ""

    def carry_out(self, turn: Turn[City]) -> None:
        city = turn.found(self.city)
        founders = Seat("founders", "the founders", turn.rule(house.START_CHARISMA))
        population = turn.rule(house.START_POPULATION)
        turn.emit(city, CityFounded(self.player))
        turn.emit(
            city,
            CityEndowed(
                population=population if self.population is None else self.population,
                bp=turn.rule(house.START_BP) if self.bp is None else self.bp,
                fame=turn.rule(house.START_FAME) if self.fame is None else self.fame,
                districts=1 if self.bare else turn.rule(house.START_DISTRICTS),
                assets=() if self.bare else _first_assets(turn, city),
                council=() if self.bare else (founders,),
            ),
        )
        turn.emit(city, ScoresRevised())
        name = turn.name(city.id)
        pattern = Call("appoint", [name, "ROLE", "NAME"], [Option("charisma", "N")])
        turn.advise("Next, seat its council", pattern)
        turn.advise("See what it can build", Call("rules", [name]))


def _first_assets(turn: Turn[City], city: City) -> tuple[Asset, ...]:
    assets = [
        new_building(turn, city, kind)
        for kind, count in turn.rule(house.START_BUILDINGS).items()
        for _ in range(count)
    ]
    if level := turn.rule(house.START_UNIT_LEVEL):
        number = turn.serial(city.id, UNIT)
        assets.append(Asset(f"{UNIT}-{number}", UNIT, number=number, level=level))
    return tuple(assets)


ADOPTION = Adoption(
    derived=(
        "economy", "upkeep", "stability", "defence", "control", "housing", "workforce", "blocks",
        "allowance",
    ),
    sample={"population": "2400", "bp": "35", "buildings": "3 housing, granary, temple of Pelor"},
    unlisted=("marks",),
)  # fmt: skip
