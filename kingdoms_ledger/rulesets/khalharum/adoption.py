"""How a running game is brought in from a spreadsheet."""

from ...core import Adoption

ADOPTION = Adoption(
    derived=(
        "economy", "upkeep", "stability", "defence", "control", "housing", "workforce", "blocks",
        "allowance",
    ),
    sample={"population": "2400", "bp": "35", "buildings": "3 housing, granary, temple of Pelor"},
    unlisted=("marks",),
)  # fmt: skip
