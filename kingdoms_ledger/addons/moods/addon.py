"""The add-on, which hands its rules to the ledger. Each rule has a module of its own."""

from ...core import Addon, Command, Event, declared_in, house_rules_in
from . import scales, shifts, streetwise
from . import state as state_and_events
from .effects import price_shift, reference
from .sheet import sheet
from .state import People, forget_secrets


class Moods(Addon[People]):
    name = "moods"
    title = "Moods"
    state = People
    events = declared_in(Event, state_and_events)
    verbs = {"Moods": declared_in(Command, shifts, streetwise)}
    house_rules = house_rules_in(scales)
    quantities = shifts.QUANTITIES
    stock = shifts.Scales

    sheet = staticmethod(sheet)
    quantity = staticmethod(shifts.scale_quantity)
    facts = staticmethod(shifts.facts)
    forget_secrets = staticmethod(forget_secrets)
    reference = staticmethod(reference)
    price_shift = staticmethod(price_shift)
