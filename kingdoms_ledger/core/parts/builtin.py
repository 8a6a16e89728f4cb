"""The parts that every game has beside its own ruleset. `new_game` puts them together."""

from collections.abc import Callable
from typing import Any

from ..contract.adoption import TakenOver
from ..contract.declarations import HouseRule, declared_in
from ..contract.game import Game
from ..contract.ruleset import Addon, Part, Ruleset
from ..contract.standard import Standard
from ..contract.values import SWITCH
from ..model import world
from ..model.events import Event, State
from . import calendar
from .attendance import AttendancePart
from .common_orders import Note, Noted, Rename, Roll, Rolled, SetHouseRule
from .deadline import DeadlinePart
from .homebrew.part import Homebrew
from .map import MapPart, SetPicture
from .offers import OffersPart
from .players import Players
from .posted import PostedDice
from .ruling import Rule
from .tracking.part import TrackingPart
from .treaties.part import Diplomacy

GAZETTE = HouseRule(
    "gazette",
    "off",
    SWITCH,
    "On: the public report also tells what the world would hear, such as a plague or a festival.",
)


class _GazettePart(Standard[State]):
    """This part only holds the house rule that lets the public report carry hearsay."""

    name = "core.gazette"
    state = State
    house_rules = (GAZETTE,)


STANDARD: list[Standard[Any]] = [
    PostedDice(),
    _GazettePart(),
    Players(),
    AttendancePart(),
    Diplomacy(),
    Homebrew(),
    TrackingPart(),
    DeadlinePart(),
    MapPart(),
    OffersPart(),
]
"""The standard parts. Their hooks run in this order."""


class _World(Part[world.World]):
    name = world.WORLD
    state = world.World
    events = [event for event in declared_in(Event, world) if event is not world.Numbered]
    verbs = {
        "Running the game": (
            calendar.Advance,
            Roll,
            Rule,
            Note,
            Rename,
            SetHouseRule,
            calendar.Enable,
        )
    }


class _Serials(Part[world.Serials]):
    name = world.SERIALS
    state = world.Serials
    events = (world.Numbered,)


class _Notes(Part[State]):
    name = "notes"
    state = State
    events = (Noted, TakenOver, Rolled)


def new_game(ruleset: Ruleset[Any], load_addon: Callable[[str], Addon[Any]]) -> Game:
    internal = calendar.Init, calendar.Close, calendar.Open, calendar.Accept, SetPicture
    return Game(ruleset, load_addon, (_World(), _Serials(), _Notes(), *STANDARD), internal)
