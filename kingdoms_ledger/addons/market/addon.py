"""Where the market's modules meet the ledger."""

from typing import Any

from ...core import Addon, Command, Event, View, declared_in, house_rules_in
from . import dealing, events, house_rules, pricing, routes, rulings
from .concerns import concerns
from .reference import reference
from .sheet import sheet
from .state import Trader


class Market(Addon[Trader]):
    name = "market"
    title = "Market"
    version = 2
    state = Trader
    events = declared_in(Event, events)
    verbs = {"Market": declared_in(Command, pricing, dealing, routes)}
    house_rules = house_rules_in(house_rules)
    quantities = (rulings.PURSE,)
    stock = rulings.Cargo

    sheet = staticmethod(sheet)
    facts = staticmethod(rulings.facts)
    concerns = staticmethod(concerns)
    reference = staticmethod(reference)

    def quantity(self, view: View[Any], word: str) -> str | None:
        return super().quantity(view, word) or rulings.good_quantity(view, word)
