"""Where the moods' modules meet the ledger."""

from ...core import Addon, Command, Event, declared_in, house_rules_in
from . import events, house_rules, rulings, shifts, streetwise
from .effects import price_shift
from .reference import reference
from .sheet import sheet
from .state import People, forget_secrets


class Moods(Addon[People]):
    name = "moods"
    title = "Moods"
    state = People
    events = declared_in(Event, events)
    verbs = {"Moods": declared_in(Command, shifts, streetwise)}
    house_rules = house_rules_in(house_rules)
    quantities = rulings.QUANTITIES
    stock = rulings.Scales

    sheet = staticmethod(sheet)
    quantity = staticmethod(rulings.scale_quantity)
    facts = staticmethod(rulings.facts)
    forget_secrets = staticmethod(forget_secrets)
    reference = staticmethod(reference)
    price_shift = staticmethod(price_shift)
