"""How a running game is brought in from a spreadsheet."""

import re

from ...core import Adoption
from .month import gain_actions

ADOPTION = Adoption(
    settlement=lambda capital, name, row: f"settlement {name}, {row.biome}",
    per_place=("biome",),
    building=lambda item: re.sub(r"(?i)(?<!level) ([0-9]+)$", r", level \1", item),
    opening=(gain_actions,),
    monthly=("actions",),
    derived=("production", "wild-food", "food"),
    sample={"population": "4", "level": "1", "buildings": "2 farms, shrine 1, tool axes"},
)
