"""Domain rulership: what land costs to protect, day by day, and what attacks it."""

from .attacks import Resolve
from .checks import Check
from .dragons import Dragon, Wake
from .land import Cede, Claim, Found, Staff
from .neighbours import Battle, Trade
from .properties import Build, Purchase, Search
from .ruleset import DomainRulership
from .sheet import DomainSheet
from .treasury import Tax
from .trophies import Craft, SellTrophy, Trophy

RULESET = DomainRulership()

__all__ = [
    "RULESET", "Battle", "Build", "Cede", "Check", "Claim", "Craft", "DomainSheet", "Dragon",
    "Found", "Purchase", "Resolve", "Search", "SellTrophy", "Staff", "Tax", "Trade", "Trophy",
    "Wake",
]  # fmt: skip
