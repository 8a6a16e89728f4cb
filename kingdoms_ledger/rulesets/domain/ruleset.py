"""Where the game's modules meet the ledger."""

from collections.abc import Mapping

from ...core import COPPER, Command, Ruleset, Turn, View, declared_in, events_in, house_rules_in
from . import (
    attacks,
    checks,
    closing,
    dragons,
    events,
    house_rules,
    land,
    neighbours,
    properties,
    rulings,
    taxes,
    trophies,
)
from .adoption import ADOPTION
from .concerns import concerns
from .events.money import Paid
from .forewarnings import forewarnings
from .hosting import HOSTING
from .reference import price_list, reference
from .risks import forget_secrets, risks
from .sheet import sheet
from .state import Domain
from .tables import DIE_WORDS
from .treasury import require_money


class DomainRulership(Ruleset[Domain]):
    name = "domain"
    title = "Domain rulership"
    version = 2
    state = Domain
    events = events_in(events)
    verbs = {
        "Ruling land": [*declared_in(Command, land, taxes, attacks), checks.Check],
        "Property": declared_in(Command, properties),
        "Dragons and trophies": declared_in(Command, dragons, trophies),
        "Between domains": declared_in(Command, neighbours),
    }
    house_rules = house_rules_in(house_rules)
    numbers = rulings.NUMBERS
    adoption = ADOPTION
    hosting = HOSTING
    opening = (dragons.stir_dragons,)
    closing = closing.PHASES

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    add = staticmethod(rulings.add)
    remove = staticmethod(rulings.remove)
    risks = staticmethod(risks)
    forget_secrets = staticmethod(forget_secrets)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    move_goods = staticmethod(neighbours.move_goods)
    cede_settlement = staticmethod(neighbours.cede_settlement)
    prices = staticmethod(price_list)

    def holding(self, view: View[Domain], domain: Domain, good: str) -> int | None:
        return domain.treasury if good == COPPER else None

    def deal(
        self, turn: Turn[Domain], domain: Domain, goods: Mapping[str, int], abroad: bool
    ) -> None:
        if amount := goods.get(COPPER, 0):
            require_money(turn, domain, max(-amount, 0), "pay the merchants")
            turn.emit(domain, Paid(amount))
