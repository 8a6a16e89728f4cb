"""What several orders need before they can be given."""

from ...core import Refused, Turn, View
from .events.month import StageReached
from .house_rules import STRICT_ORDER
from .naming import typed
from .scores import idle, stats
from .state import City
from .tables import STAGES


def enter_stage(turn: Turn[City], place: str, stage: str) -> City:
    """The city, if it may take an order of that stage of the month now."""
    city, name, index = turn.nation(place), turn.name(place), STAGES.index(stage)
    if city.in_revolt and stage != "declarations":
        raise Refused(
            f"{name} is in revolt, which stops all {stage}. A close that meets its Control ends "
            "the revolt; units and a better council help."
        )
    if turn.rule(STRICT_ORDER):
        if index < city.stage:
            raise Refused(
                f"{name} has gone on to {STAGES[city.stage]} this month, and the house rule "
                f"strict-order puts {stage} before that. Wait for next month, or undo."
            )
        if index > city.stage:
            turn.emit(city, StageReached(index))
    return city


def require_bp(view: View[City], city: City, bp: int, to: str) -> None:
    if city.bp < bp:
        raise Refused(
            f"{view.name(city.id)} cannot {to}: it needs {bp:,} BP and has {city.bp:,}. It can "
            f"wait for income, take a donation, or: borrow {typed(view, city)} {bp - city.bp}"
        )


def staff_fault(view: View[City], city: City, workforce: int) -> str:
    """Why the city cannot staff something, or ""."""
    promised = sum(stats(view, project).workforce for project in city.unfinished())
    if workforce <= (free := max(idle(view, city) - promised, 0)):
        return ""
    besides = f" besides the {promised:,} that its projects will need" if promised else ""
    return (
        f"it needs {workforce:,} idle people and has {free:,}{besides}. Promote the city, or "
        "mothball something"
    )
