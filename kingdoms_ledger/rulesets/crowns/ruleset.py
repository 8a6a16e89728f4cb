"""The ruleset, which hands the game's rules to the ledger. Each rule has a module of its own."""

from collections.abc import Hashable, Iterable, Mapping

from ...core import (
    Command,
    Event,
    Forces,
    Ruleset,
    View,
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
    growth_and_losses,
    house_rules,
    opening,
    policies,
    rulings,
    trade,
    war,
)
from .concerns import concerns
from .events.war import Arrived, BattalionRaised, SetOut
from .excerpts import excerpt_for
from .founding import ADOPTION
from .growth_and_losses import cede_settlement
from .homebrew import HOMEBREW
from .house_rules import season_of
from .outlook import forewarnings, risks
from .reference import price_list, reference
from .sheet import sheet
from .state import Nation
from .tables import DIE_WORDS


class Battalions(Forces[Nation]):
    words = "battalion", "battalions"

    def positions(self, nation: Nation) -> Mapping[Hashable, str]:
        return {b.id: b.at for b in nation.by_number() if b.status == "ready"}

    def marches(self, nation: Nation) -> Mapping[Hashable, tuple[str, int]]:
        return {b.id: (b.at, b.due) for b in nation.by_number() if b.status == "marching"}

    def moved_by(self, event: Event) -> Iterable[Hashable]:
        return event.battalions if isinstance(event, SetOut | Arrived) else ()


class Crowns(Ruleset[Nation]):
    name = "crowns"
    title = "Kingdoms and Crowns"
    version = 3
    state = Nation
    events = events_in(events)
    verbs = {
        "Settlements": declared_in(
            Command, founding, building, growth_and_losses, policies, citizens
        ),
        "Trade": declared_in(Command, trade),
        "War": declared_in(Command, battalions, war),
    }
    house_rules = house_rules_in(house_rules)
    named_numbers = rulings.NAMED
    numbers = rulings.NUMBERS
    adoption = ADOPTION
    homebrew = HOMEBREW
    stock = trade.Stores
    forces = Battalions
    while_paused = (opening.begin_month, opening.marches_arrive, *closing.PHASES)
    opening = opening.PHASES
    closing = closing.PHASES
    pause_rules = (
        "Its settlements roll no yields, events, sickness or water. They do not eat, drink, freeze "
        "or suffer exposure. Unclaimed luck and a plague's bill wait. Marches arrive, boosts end, "
        "a razing still costs a category, and the monthly limits on trade, growth and conversion "
        "start afresh."
    )

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    excerpt_for = staticmethod(excerpt_for)
    add = staticmethod(grants.add)
    remove = staticmethod(grants.remove)
    risks = staticmethod(risks)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    prices = staticmethod(price_list)
    cede_settlement = staticmethod(cede_settlement)
    season = staticmethod(season_of)

    def capital(self, view: View[Nation], nation: Nation) -> str | None:
        return nation.capital or None

    def has_fallen(self, nation: Nation) -> bool:
        return not nation.settlements

    def serial_ties(self, events: Iterable[Event]) -> Mapping[int, str]:
        raised = (event for event in events if isinstance(event, BattalionRaised))
        return {event.battalion: event.barracks for event in raised if event.destroyed}
