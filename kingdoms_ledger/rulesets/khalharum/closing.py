"""The close: Stability against Control moves the mood."""

from ...core import Turn, View, sum_text
from .events.month import RevoltBrokeOut, RevoltEnded, StabilityRolled
from .house_rules import REVOLT_ROLLS, STABILITY_DIE
from .scores import totals
from .state import City
from .tables import BAD_MISS, HAPPY, MOOD_DIE, REVOLT


def rolls_at_close(view: View[City], city: City) -> bool:
    return not view.is_new(city.id) and (not city.in_revolt or view.rule(REVOLT_ROLLS))


def face_needed(view: View[City], city: City) -> int:
    scores = totals(view, city)
    return scores["control"] - scores["stability"]


def chance(view: View[City], city: City) -> int:
    """The percent chance that the close lifts the mood."""
    sides = view.rule(STABILITY_DIE)
    return min(max(sides + 1 - face_needed(view, city), 0), sides) * 100 // sides


def roll_stability(turn: Turn[City], city: City) -> None:
    if not rolls_at_close(turn, city):
        return
    scores, before = totals(turn, city), city.mood
    face = turn.roll(city.id, "stability", turn.rule(STABILITY_DIE))
    total = face + scores["stability"]
    miss = scores["control"] - total
    steps = turn.roll(city.id, "mood", MOOD_DIE) if miss > BAD_MISS and before != REVOLT else 0
    mood = min(before + 1, HAPPY) if miss <= 0 else max(before - (steps or 1), REVOLT)
    working = sum_text({"die": face, "Stability": scores["stability"]}, total=True)
    working += f" against Control {scores['control']:,}"
    turn.emit(city, StabilityRolled(working, before, mood, steps))
    if mood != before and REVOLT in (mood, before):
        turn.emit(city, RevoltBrokeOut() if mood == REVOLT else RevoltEnded())


PHASES = (roll_stability,)
