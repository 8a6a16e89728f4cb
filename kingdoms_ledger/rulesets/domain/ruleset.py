"""The ruleset, which hands the game's rules to the ledger. Each rule has a module of its own."""

from ...core import (
    COPPER,
    Command,
    Ruleset,
    Stock,
    Turn,
    View,
    declared_in,
    events_in,
    house_rules_in,
)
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
    treasury,
    trophies,
)
from .events.money import Paid
from .homebrew import HOMEBREW
from .land import ADOPTION
from .outlook import concerns, forewarnings, risks
from .reference import price_list, reference
from .sheet import sheet
from .state import Domain
from .tables import DIE_WORDS


class Coffers(Stock[Domain]):
    """Money is the only good that a domain trades."""

    def held(self, view: View[Domain], place: str, good: str) -> int | None:
        return view.nation(place).treasury if good == COPPER else None

    def trade(
        self,
        turn: Turn[Domain],
        place: str,
        partner: str,
        gave: dict[str, int],
        got: dict[str, int],
        counted: bool,
    ) -> None:
        for amount in filter(None, (-gave.get(COPPER, 0), got.get(COPPER, 0))):
            turn.emit(turn.holder(place), Paid(amount, partner))


class DomainRulership(Ruleset[Domain]):
    name = "domain"
    title = "Domain rulership"
    version = 2
    state = Domain
    events = events_in(events)
    verbs = {
        "Ruling land": [*declared_in(Command, land, treasury, attacks), checks.Check],
        "Property": declared_in(Command, properties),
        "Dragons and trophies": declared_in(Command, dragons, trophies),
        "Between domains": declared_in(Command, neighbours),
    }
    house_rules = house_rules_in(house_rules)
    numbers = rulings.NUMBERS
    adoption = ADOPTION
    stock = Coffers
    homebrew = HOMEBREW
    opening = (dragons.stir_dragons,)
    closing = closing.PHASES
    pause_rules = (
        "A domain pays no upkeep, collects no tax and rolls for no attacks. Its properties do no "
        "business, and building work waits. Its dragons neither wake nor fall asleep: one that is "
        "overdue does so at the first opening after the pause."
    )

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    add = staticmethod(rulings.add)
    remove = staticmethod(rulings.remove)
    risks = staticmethod(risks)
    forget_secrets = staticmethod(dragons.forget_secrets)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    cede_settlement = staticmethod(neighbours.cede_settlement)
    prices = staticmethod(price_list)
