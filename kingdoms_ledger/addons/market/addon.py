"""The add-on, which hands its rules to the ledger. Each rule has a module of its own."""

from typing import Any

from ...core import Addon, Command, Event, View, declared_in, house_rules_in
from . import dealing, pricing, routes, rulings
from . import state as state_and_events
from .dealing import concerns
from .goods import seen_from_abroad
from .reference import reference
from .sheet import sheet
from .state import Trader


class Market(Addon[Trader]):
    name = "market"
    title = "Market"
    version = 2
    state = Trader
    events = declared_in(Event, state_and_events)
    verbs = {"Market": declared_in(Command, pricing, dealing, routes)}
    house_rules = house_rules_in(dealing)
    quantities = (rulings.PURSE,)
    stock = rulings.Cargo

    sheet = staticmethod(sheet)
    facts = staticmethod(rulings.facts)
    known_abroad = staticmethod(seen_from_abroad)
    concerns = staticmethod(concerns)
    reference = staticmethod(reference)

    def quantity(self, view: View[Any], word: str) -> str | None:
        return super().quantity(view, word) or rulings.good_quantity(view, word)
