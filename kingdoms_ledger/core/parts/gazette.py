"""The house rule that lets the public report carry hearsay."""

from ..contract.house_rules import HouseRule
from ..contract.standard import Standard
from ..contract.values import SWITCH
from ..model.events import State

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
