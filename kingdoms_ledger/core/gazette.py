"""The house rule that lets the public report carry hearsay."""

from .events import State
from .house_rules import HouseRule
from .standard import Standard
from .values import SWITCH

GAZETTE = HouseRule(
    "gazette",
    "off",
    SWITCH,
    "On: the public report also tells what the world would hear, such as a plague or a festival.",
)


class Gazette(Standard[State]):
    name = "core.gazette"
    state = State
    house_rules = (GAZETTE,)
