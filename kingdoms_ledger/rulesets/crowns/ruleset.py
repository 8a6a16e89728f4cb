"""Where the game's modules meet the ledger."""

from collections.abc import Hashable, Iterable, Mapping

from ...core import (
    Command,
    Event,
    Ruleset,
    Turn,
    View,
    deal_with_merchants,
    declared_in,
    events_in,
    house_rules_in,
)
from . import (
    battalions,
    building,
    citizens,
    closing,
    events,
    founding,
    grants,
    growth,
    house_rules,
    opening,
    policies,
    rulings,
    trade,
    war,
)
from .adoption import ADOPTION
from .concerns import concerns
from .events.war import Arrived, BattalionRaised, SetOut
from .forewarnings import forewarnings
from .hosting import HOSTING
from .house_rules import season_of
from .losses import cede_settlement
from .reference import price_list, reference
from .risks import risks
from .sheet import sheet
from .state import Nation
from .tables import DIE_WORDS, RESOURCE


class Crowns(Ruleset[Nation]):
    name = "crowns"
    title = "Kingdoms and Crowns"
    version = 2
    state = Nation
    events = events_in(events)
    verbs = {
        "Settlements": declared_in(Command, founding, building, growth, policies, citizens),
        "Trade": declared_in(Command, trade),
        "War": declared_in(Command, battalions, war),
    }
    house_rules = house_rules_in(house_rules)
    named_numbers = rulings.NAMED
    numbers = rulings.NUMBERS
    adoption = ADOPTION
    hosting = HOSTING
    force_words = "battalion", "battalions"
    opening = opening.PHASES
    closing = closing.PHASES

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    add = staticmethod(grants.add)
    remove = staticmethod(grants.remove)
    risks = staticmethod(risks)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    prices = staticmethod(price_list)
    held_at = staticmethod(trade.held_at)
    trade_fault = staticmethod(trade.trade_fault)
    move_goods = staticmethod(trade.move_goods)
    cede_settlement = staticmethod(cede_settlement)
    season = staticmethod(season_of)

    def capital(self, view: View[Nation], nation: Nation) -> str | None:
        return nation.capital or None

    def has_fallen(self, nation: Nation) -> bool:
        return not nation.settlements

    def standing_forces(self, nation: Nation) -> Mapping[Hashable, str]:
        return {b.id: b.at for b in nation.by_number() if b.status == "ready"}

    def forces_moved(self, event: Event) -> Iterable[Hashable]:
        return event.battalions if isinstance(event, SetOut | Arrived) else ()

    def serial_ties(self, events: Iterable[Event]) -> Mapping[int, str]:
        raised = (event for event in events if isinstance(event, BattalionRaised))
        return {event.battalion: event.barracks for event in raised if event.destroyed}

    def holding(self, view: View[Nation], nation: Nation, good: str) -> int | None:
        if resource := RESOURCE.find(good, view):
            return nation.settlements[nation.capital].held(resource) if nation.capital else 0
        return None

    def deal(
        self, turn: Turn[Nation], nation: Nation, goods: Mapping[str, int], abroad: bool
    ) -> None:
        deal_with_merchants(turn, nation.capital or nation.id, goods, RESOURCE, abroad)
