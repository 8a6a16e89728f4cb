"""Settlements and Tribes: settlement levels, production, food, nomads and their camps."""

from .building import Build, Improve
from .founding import Found, Move, Settle
from .learning import Learn
from .production import Assign, Develop
from .ruleset import Tribes
from .sheet import TribesSheet
from .trade import Trade
from .war import Battle

RULESET = Tribes()

__all__ = [
    "RULESET", "Assign", "Battle", "Build", "Develop", "Found", "Improve", "Learn", "Move",
    "Settle", "Trade", "TribesSheet",
]  # fmt: skip
