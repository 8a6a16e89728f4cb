"""The ruleset, which hands the game's rules to the ledger. Each rule has a module of its own."""

from ...core import (
    Command,
    Ruleset,
    View,
    declared_in,
    events_in,
    house_rules_in,
)
from . import (
    building,
    events,
    founding,
    grants,
    house_rules,
    learning,
    month,
    production,
    rulings,
    trade,
    war,
)
from .founding import ADOPTION
from .homebrew import HOMEBREW
from .outlook import concerns, forewarnings, risks
from .reference import price_list, reference
from .sheet import sheet
from .state import Tribe
from .tables import DIE_WORDS


class Tribes(Ruleset[Tribe]):
    name = "tribes"
    title = "Settlements and Tribes"
    version = 3
    state = Tribe
    events = events_in(events)
    verbs = {
        "Settlements and camps": declared_in(Command, founding, production, building, learning),
        "Between tribes": declared_in(Command, trade, war),
    }
    house_rules = house_rules_in(house_rules)
    numbers = rulings.NUMBERS
    adoption = ADOPTION
    stock = trade.TribalStock
    homebrew = HOMEBREW
    opening = month.OPENING
    closing = month.CLOSING
    pause_rules = (
        "A tribe gains no actions and makes no stocks. Its people do not eat, starve or grow. The "
        "actions that it has do not lapse, and it can still spend them."
    )

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    add = staticmethod(grants.add)
    remove = staticmethod(grants.remove)
    risks = staticmethod(risks)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    cede_settlement = staticmethod(trade.cede_settlement)
    prices = staticmethod(price_list)

    def capital(self, view: View[Tribe], tribe: Tribe) -> str | None:
        return next(iter(tribe.places), None)

    def has_fallen(self, tribe: Tribe) -> bool:
        return not tribe.communities
