"""How a running game is brought in from a spreadsheet."""

from ...core import Adoption

ADOPTION = Adoption(
    derived=("population", "daily-cost-cp", "attack-dc"),
    sample={"buildings": "inn: The Green Man, keep"},
    unlisted=("days-left", "days-traded"),
)
