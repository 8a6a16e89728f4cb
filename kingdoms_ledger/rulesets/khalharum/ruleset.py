"""Where the game's modules meet the ledger."""

from collections.abc import Mapping

from ...core import Command, Ruleset, Turn, View, declared_in, events_in, house_rules_in
from . import (
    building,
    closing,
    council,
    edicts,
    events,
    fortune,
    founding,
    house_rules,
    mothballing,
    opening,
    rulings,
    treasury,
    units,
)
from .adoption import ADOPTION
from .checks import require_bp
from .concerns import concerns
from .events.money import Dealt
from .forewarnings import forewarnings
from .hosting import HOSTING
from .reference import price_list, reference
from .risks import risks
from .sheet import sheet
from .state import City
from .tables import DIE_WORDS


class Khalharum(Ruleset[City]):
    name = "khalharum"
    title = "Building Khalharum"
    version = 2
    state = City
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
    hosting = HOSTING
    opening = opening.PHASES
    closing = closing.PHASES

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

    def holding(self, view: View[City], city: City, good: str) -> int | None:
        return city.bp if treasury.BP.match(good) else None

    def deal(self, turn: Turn[City], city: City, goods: Mapping[str, int], abroad: bool) -> None:
        if bp := sum(goods.values()):
            require_bp(turn, city, -bp, "sell that much")
            turn.emit(city, Dealt(bp))
