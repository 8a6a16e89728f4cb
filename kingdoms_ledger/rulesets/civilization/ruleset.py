"""The ruleset, which hands the game's rules to the ledger. Each rule has a module of its own."""

from collections.abc import Hashable, Iterable, Mapping

from ...core import (
    Command,
    Event,
    Forces,
    HomebrewSupport,
    Ruleset,
    Stock,
    View,
    declared_in,
    events_in,
    house_rules_in,
)
from . import (
    armies,
    battle,
    court,
    discoveries,
    events,
    founding,
    house_rules,
    land,
    numbers,
    points,
    roads,
    rulings,
)
from .combat import cede_settlement
from .events.armies import ArmyDestroyed, Marched, Recruited
from .events.war import Attacked
from .founding import ADOPTION
from .outlook import concerns, forewarnings
from .reference import price_list, reference
from .sheet import sheet
from .state import Nation


class Armies(Forces[Nation]):
    words = "army", "armies"
    encounters = Attacked, ArmyDestroyed

    def met_in(self, encounter: Event) -> Mapping[str, bool]:
        if isinstance(encounter, Attacked):
            return {encounter.army: True, encounter.target: True}
        return {encounter.army: False} if isinstance(encounter, ArmyDestroyed) else {}

    def positions(self, nation: Nation) -> Mapping[Hashable, str]:
        return {army.id: army.place for army in nation.armies.values() if not army.due}

    def marches(self, nation: Nation) -> Mapping[Hashable, tuple[str, int]]:
        return {army.id: (army.place, army.due) for army in nation.armies.values() if army.due}

    def moved_by(self, event: Event) -> Iterable[Hashable]:
        return [event.army] if isinstance(event, Marched | Recruited) else []


class Civilization(Ruleset[Nation]):
    name = "civilization"
    title = "Rules of Civilization"
    state = Nation
    events = events_in(events)
    verbs = {
        "Settlements": declared_in(Command, founding, land, roads),
        "People": declared_in(Command, discoveries, court),
        "War": declared_in(Command, armies, battle),
    }
    house_rules = house_rules_in(house_rules)
    adoption = ADOPTION
    homebrew = HomebrewSupport(
        spent=("rp",), uses=lambda name: rulings.KINDS.match(name) or name in ("attack", "capital")
    )
    stock = Stock
    forces = Armies
    opening = (points.gain_points, armies.marches_arrive)
    closing = (points.lapse_points,)
    while_paused = (armies.marches_arrive,)
    pause_rules = (
        "A nation gains no RP, keyed points or purses. The points that it has do not lapse, so it "
        "can still spend them to march and fight. Its armies arrive."
    )

    sheet = staticmethod(sheet)
    describe = staticmethod(numbers.describe)
    named_numbers = numbers.NAMED
    numbers = numbers.NUMBERS
    add = staticmethod(rulings.add)
    remove = staticmethod(rulings.remove)
    forget_secrets = staticmethod(roads.forget_secrets)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    reference = staticmethod(reference)
    prices = staticmethod(price_list)
    cede_settlement = staticmethod(cede_settlement)

    def capital(self, view: View[Nation], nation: Nation) -> str | None:
        return nation.capital or None

    def has_fallen(self, nation: Nation) -> bool:
        return not nation.settlements
