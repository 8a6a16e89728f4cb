"""Kingdoms and Crowns 2.5: settlements, biomes, seasons, trade and war."""

from .battalions import Boost, Heal, March
from .building import Build, Demolish, Upgrade
from .citizens import Citizen
from .founding import Found, Settle
from .growth_and_losses import Grow
from .policies import Claim, Convert, Policy
from .ruleset import Crowns
from .sheet import CrownsSheet
from .trade import Send, Trade
from .war import Battle, Occupy, Raze

RULESET = Crowns()

__all__ = [
    "RULESET", "Battle", "Boost", "Build", "Citizen", "Claim", "Convert", "CrownsSheet",
    "Demolish", "Found", "Grow", "Heal", "March", "Occupy", "Policy", "Raze", "Send", "Settle",
    "Trade", "Upgrade",
]  # fmt: skip
