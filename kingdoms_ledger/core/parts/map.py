"""The standard part for the map: where each place lies, and which picture is behind them.

No rule reads any of this. A picture is named here by its hash, and its bytes are kept apart in
ledger/journal/pictures.py, so that replaying the game never loads them.
"""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Any, TypeVar

from msgspec import Struct

from ..basics.errors import Refused
from ..basics.text import excerpt, normalise
from ..contract.declarations import HouseRule
from ..contract.fields import Arg, Opt
from ..contract.orders import Order
from ..contract.sentence import Sentence
from ..contract.standard import Standard
from ..contract.turn import Turn
from ..contract.values import SWITCH, WORD, Ref, Value, Whole
from ..contract.view import View
from ..model.events import STORED, Event, State
from ..model.names import NATION, SETTLEMENT, Names, Source, kind_of
from ..model.world import World

MAP_POSTS = HouseRule(
    "map-posts", "off", SWITCH, "On: each Discord channel gets its own map after its report."
)


class _MapSetting(Struct, **STORED):
    month: int
    source: Source


class MapPosition(_MapSetting):
    x: float
    y: float


class MapPicture(_MapSetting):
    digest: str
    width: int
    height: int


M = TypeVar("M", bound=_MapSetting)


class Atlas(State):
    """Every position that each place was given, and every picture, oldest first."""

    positions: dict[str, list[MapPosition]] = {}
    pictures: list[MapPicture] = []


def in_month(settings: Sequence[M], month: int, view: View[Any]) -> M | None:
    """The setting that the reader knows for a month. Before the first one, it is the latest."""
    known = [each for each in settings if view.may_know(each.source)]
    return next(reversed([each for each in known if each.month <= month] or known), None)


def has_map(view: View[Any]) -> bool:
    """Whether the reader knows of a picture, or of any place's position."""
    atlas = view.shared(Atlas)
    known = (each for place, each in atlas.positions.items() if view.name.is_known(place))
    return any(view.may_know(each.source) for each in chain[_MapSetting](atlas.pictures, *known))


def places_in(world: World) -> list[str]:
    """Every settlement, and each nation that was founded without one, in the order founded."""
    entries = {id: thing.namings[0].source.entry for id, thing in world.things.items()}
    settled = {entry for id, entry in entries.items() if kind_of(id) == SETTLEMENT}
    return [
        id
        for id, entry in entries.items()
        if kind_of(id) == SETTLEMENT or (kind_of(id) == NATION and entry not in settled)
    ]


class Located(Event, tag="located"):
    audience = "dm"

    place: str
    position: MapPosition

    def apply(self, atlas: Atlas) -> None:
        atlas.positions.setdefault(self.place, []).append(self.position)

    def tell(self, name: Names) -> str:
        x, y = self.position.x, self.position.y
        return f"{name(self.place)} lies {x:g}% from the map's left, and {y:g}% from its top."


class PictureSet(Event, tag="picture-set"):
    picture: MapPicture

    def apply(self, atlas: Atlas) -> None:
        atlas.pictures.append(self.picture)

    def tell(self, name: Names) -> str:
        return "The map has a new picture."


class _Coordinate(Value[float]):
    metavar = "PERCENT"

    def read(self, text: str, view: View[Any]) -> float:
        digits = normalise(text[:40]).removesuffix("%").replace(",", ".")
        if re.fullmatch(r"\d+\.?\d*|\.\d+", digits) and float(digits) <= 100:
            return round(float(digits), 2)
        raise Refused(f"{excerpt(text)} is not on the map. Give a percentage from 0 to 100.")

    def write(self, value: float, name: object) -> str:
        return f"{value:g}"


class _MapPlace(Ref):
    """Reads a place. A nation's name means its capital, unless the nation has its own marker."""

    def read(self, text: str, view: View[Any]) -> str:
        meant, places = super().read(text, view), places_in(view.world)
        own = (id for id in view.name.find(text) if kind_of(id) == NATION and id in places)
        if (place := next(own, meant)) not in places:
            raise Refused(f"{view.name(place)} has no capital. Name one of its settlements.")
        return place


class Locate(Order):
    """Put a place on the map, or move it. X and Y are percentages from the left and the top.

    No rule depends on it. Every player who has heard of the place sees where it lies.
    """

    verb = "locate"
    example = "locate Camelot 30.5 40"
    sentence = Sentence("put {place} on the map, {x}% from the left and {y}% from the top")
    by_player = False

    place: Annotated[str, Arg(_MapPlace("place", SETTLEMENT))]
    x: Annotated[float, Arg(_Coordinate(), "X")]
    y: Annotated[float, Arg(_Coordinate(), "Y")]

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit("", Located(self.place, MapPosition(turn.month, turn.source, self.x, self.y)))


class SetPicture(Order):
    """Recorded by `Campaign.map_image`, which checks the picture and stores it. Nobody types it."""

    verb = "map-image"
    sentence = Sentence("give the map the picture {digest}, of {width} by {height} pixels")
    by_player = False

    digest: Annotated[str, Arg(WORD)]
    width: Annotated[int, Opt(Whole(1), "In pixels.")]
    height: Annotated[int, Opt(Whole(1), "In pixels.")]

    def carry_out(self, turn: Turn[Any]) -> None:
        picture = MapPicture(turn.month, turn.source, self.digest, self.width, self.height)
        turn.emit("", PictureSet(picture))


class MapPart(Standard[State]):
    name = "core.map"
    state = State
    shared = Atlas
    events = (Located, PictureSet)
    verbs = {"The map": (Locate,)}
    house_rules = (MAP_POSTS,)

    def forget_shared_secrets(self, view: View[Any], atlas: Atlas) -> None:
        atlas.positions, atlas.pictures = {}, []
