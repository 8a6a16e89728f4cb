"""The numbers that follow from a domain's land and staff, rulings included."""

from ...core import View
from . import tables
from .house_rules import FULL_STAFF, LIFESTYLE, OVERSTAFFING
from .state import Domain


def hex_wages(soldiers: int) -> int:
    return soldiers * tables.SOLDIER_WAGE + tables.LABOURERS_PER_HEX * tables.LABOURER_WAGE


def attack_dc(view: View[Domain], soldiers: int) -> int:
    short = view.rule(FULL_STAFF) - soldiers
    return tables.ATTACK_DIE - (abs(short) if view.rule(OVERSTAFFING) else max(short, 0))


class Figures:
    def __init__(self, view: View[Domain], domain: Domain) -> None:
        self.unfloored: dict[str, int] = {}
        """Each figure before it is held at 0. Ceding land after a ruling can take one below 0."""

        def ruled(quantity: str, by_the_book: int) -> int:
            self.unfloored[quantity] = by_the_book + domain.adjustments.get(quantity, 0)
            return self.unfloored[quantity]

        standing = (held for held in domain.properties.values() if not held.days_left)
        self.built_keeps = sum(held.kind == "keep" for held in standing)
        self.keeps = ruled("keeps", domain.keeps + self.built_keeps)
        self.landowners = ruled("landowners", domain.landowners)
        self.population = max(ruled("population", domain.hexes * tables.PEOPLE_PER_HEX), 0)

        self.hex_wages = hex_wages(domain.soldiers)
        self.protection = domain.hexes * self.hex_wages + self.keeps * tables.KEEP_UPKEEP
        self.lifestyle = view.rule(LIFESTYLE)
        self.daily_cost = max(ruled("daily-cost-cp", self.protection + self.lifestyle), 0)
        self.attack_dc = ruled("attack-dc", attack_dc(view, domain.soldiers))


def risk(dc: int) -> int:
    """The percentage of attack rolls that reach a DC."""
    return min(max(tables.ATTACK_DIE + 1 - dc, 0), tables.ATTACK_DIE) * 100 // tables.ATTACK_DIE
