"""The ruleset, which hands the game's rules to the ledger. Each rule has a module of its own."""

from collections.abc import Mapping

from ...core import (
    Command,
    Forces,
    Ruleset,
    Stock,
    Turn,
    View,
    declared_in,
    events_in,
    house_rules_in,
)
from . import (
    building,
    council,
    edicts,
    events,
    fortune,
    founding,
    house_rules,
    month,
    mothballing,
    rulings,
    treasury,
    units,
)
from .events.money import Dealt
from .founding import ADOPTION
from .homebrew import HOMEBREW
from .outlook import concerns, forewarnings, risks
from .reference import price_list, reference
from .sheet import sheet
from .state import City
from .tables import DIE_WORDS, UNIT
from .treasury import require_bp


class BuildPoints(Stock[City]):
    """Build points are the only good that a city trades."""

    def held(self, view: View[City], place: str, good: str) -> int | None:
        return view.nation(place).bp if treasury.BP.match(good) else None

    def words(self, goods: Mapping[str, int]) -> str:
        return f"{sum(goods.values()):,} BP"

    def trade(
        self,
        turn: Turn[City],
        place: str,
        partner: str,
        gave: dict[str, int],
        got: dict[str, int],
        counted: bool,
    ) -> None:
        city = turn.nation(place)
        if bp := sum(got.values()) - sum(gave.values()):
            require_bp(turn, city, -bp, "sell that much")
            turn.emit(city, Dealt(bp))


class Units(Forces[City]):
    words = "unit", "units"

    def count(self, city: City) -> int:
        return sum(not unit.remaining for unit in city.of_kind(UNIT))


class Khalharum(Ruleset[City]):
    name = "khalharum"
    title = "Building Khalharum"
    version = 3
    state = City
    forces = Units
    events = events_in(events)
    verbs = {
        "The city": declared_in(Command, founding, building, fortune),
        "Treasury": declared_in(Command, treasury),
        "Edicts": declared_in(Command, edicts),
        "Declarations": declared_in(Command, council, units, mothballing),
    }
    house_rules = house_rules_in(house_rules)
    named_numbers = rulings.NAMED
    numbers = (rulings.NUMBERS,)
    adoption = ADOPTION
    stock = BuildPoints
    homebrew = HOMEBREW
    opening = month.OPENING
    closing = month.CLOSING
    while_paused = (month.begin_month,)
    pause_rules = (
        "A city takes no income, pays no upkeep or interest, and does no work at the opening. The "
        "close rolls no Stability, so its mood stays as it is. Last month's holidays and events "
        "still end, and its building allowance and the stages of its orders start afresh."
    )

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    add = staticmethod(rulings.add)
    remove = staticmethod(rulings.remove)
    risks = staticmethod(risks)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    prices = staticmethod(price_list)
