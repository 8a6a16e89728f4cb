"""Where the market's modules meet the ledger."""

from typing import Any

from ...core import Addon, Command, Event, View, declared_in, house_rules_in
from . import dealing, events, house_rules, pricing, routes, rulings
from .concerns import concerns
from .goods import PRICE_SUFFIX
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

    sheet = staticmethod(sheet)
    facts = staticmethod(rulings.facts)
    adjust = staticmethod(rulings.adjust)
    concerns = staticmethod(concerns)
    reference = staticmethod(reference)

    def quantity(self, view: View[Any], word: str) -> str | None:
        return super().quantity(view, word) or rulings.good_quantity(view, word)

    def can_pay_with(self, view: View[Any], place: str, quantity: str) -> bool:
        return not quantity.endswith(PRICE_SUFFIX)

    def amount_of(self, view: View[Any], place: str, quantity: str) -> int:
        if good := quantity.endswith(PRICE_SUFFIX) and quantity.removesuffix(PRICE_SUFFIX):
            return pricing.listing_in(view, view.state(Trader, place), good).cp
        return super().amount_of(view, place, quantity)
