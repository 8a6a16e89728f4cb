"""How a running game is brought in from a spreadsheet."""

from ...core import Adoption, Turn
from .events.points import IncomeGained
from .house_rules import FIRST_POINTS, MONTHLY_POINTS
from .state import Nation


def _gain_points(turn: Turn[Nation], nation: Nation) -> None:
    """Pay this month's points, so that the next opening does not treat the nation as new."""
    points = turn.rule(FIRST_POINTS if turn.month == 1 else MONTHLY_POINTS)
    turn.emit(nation, IncomeGained(points, {"base": points}))


ADOPTION = Adoption(
    settlement=lambda capital, name, row: f"settlement {name}",
    opening=(_gain_points,),
    monthly=("rp",),
    derived=("income", "army-limit", "defence"),
    sample={"rp": "3", "population": "12", "buildings": "discovery Pottery, beast Horses"},
)
