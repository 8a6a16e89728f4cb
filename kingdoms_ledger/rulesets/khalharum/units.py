"""Military units."""

from typing import Annotated

from ...core import (
    NAME,
    Arg,
    Cue,
    Flag,
    Message,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    call_for,
    plural,
)
from .building import Build
from .house_rules import BARRACKS_WORKFORCE, UNIT_WORKFORCE
from .month import enter_stage
from .naming import CityArg, handle_in
from .scores import staff_fault
from .state import Asset, City
from .tables import UNIT
from .work import begin

TOP_LEVEL = 1000


def new_unit(turn: Turn[City], city: City, name: str, level: int) -> Asset:
    if handle := handle_in(name, turn):
        raise Refused(f"Orders would take {name} to mean {handle}. Choose another name.")
    unit = turn.christen(UNIT, name, city.id)
    return Asset(unit, UNIT, number=turn.serial(city.id, UNIT), level=level)


class Recruit(Order):
    """Raise a unit in an empty Barracks. Its level adds to Stability and Defence.

    It costs 2 BP a level. What the city does not pay now it pays at later openings, and the unit
    counts once it is paid for. To disband one, demolish it.
    """

    verb = "recruit"
    example = 'recruit Khalharum "Harbour Pikes" --level 3'
    sentence = Sentence(
        "recruit a level {level} unit called {name}[, paying at most {per_month} BP a month]"
        "[, which adds no Stability{no_stability}]"
    )
    permission = Permission("city")
    phrasing = Phrasing(
        "~recruit",
        "~hire",
        "~troops",
        {
            "level": Cue(before="level, tier, rank", after="level"),
            "per_month": Cue(after="bp a month, bp per month"),
        },
        "barracks, paying",
        verbless=True,
    )

    city: CityArg
    name: Annotated[str, Arg(NAME)]
    level: Annotated[int, Opt(Whole(1, TOP_LEVEL), "Its level.")]
    per_month: Annotated[int, Opt(Whole(1), "Pay at most this many BP a month.")] = 0
    no_stability: Annotated[bool, Flag("It is one of those that add no Stability.")] = False

    def carry_out(self, turn: Turn[City]) -> None:
        city = enter_stage(turn, self.city, "declarations")
        if fault := recruit_fault(turn, city):
            barracks = call_for(Build(city.id, "barracks"), turn.name)
            way = (". First: ", barracks) if city.spare_barracks() < 1 else ""
            raise Refused(f"{turn.name(city.id)} cannot recruit {self.name}: ", fault, way, ".")
        unit = new_unit(turn, city, self.name, self.level)
        unit.counts, unit.per_month = not self.no_stability, self.per_month
        if remaining := begin(turn, city, unit).remaining:
            turn.advise(f"It counts once the other {remaining:,} BP is paid, at later openings.")


def recruit_fault(view: View[City], city: City) -> Message:
    if city.spare_barracks() < 1:
        return (
            f"each unit needs its own barracks, and it has {len(city.working('barracks'))} "
            f"working for {plural(len(city.of_kind(UNIT)), 'unit')}"
        )
    return staff_fault(view, city, view.rule(UNIT_WORKFORCE) + view.rule(BARRACKS_WORKFORCE))
