"""`WorldMap`: the map in one month, holding only what its reader may know."""

from __future__ import annotations

from base64 import b64encode
from typing import TYPE_CHECKING

from msgspec import Struct

from ...core.basics.extras import require_extra
from ...core.basics.page import Block, Heading, Line, Readable, Table

if TYPE_CHECKING:
    from collections.abc import Callable

    from .layout import MapDrawing


class MapPlace(Struct):
    name: str
    nation: str | None
    """Its holder, or None if the reader does not know who that is."""
    x: float | None
    y: float | None
    size: str | None = None


class MapForce(Struct):
    """Those of one nation's forces that stand together, or are on the same march."""

    nation: str
    number: int
    words: str
    """The number in the game's own words, such as "2 battalions"."""
    at: str | None = None
    marching_from: str | None = None
    marching_to: str | None = None
    arrives: int | None = None
    """The month in which a march ends. It is None for forces that stand."""

    def __str__(self) -> str:
        if self.arrives is None:
            return f"{self.nation} has {self.words} {f'at {self.at}' if self.at else 'afield'}."
        start = f" from {self.marching_from}" if self.marching_from else ""
        goal = f" to {self.marching_to}" if self.marching_to else ""
        return f"{self.nation} has {self.words} marching{start}{goal}, due in month {self.arrives}."


class MapBackdrop(Struct, frozen=True):
    """The DM's picture, named by its hash."""

    digest: str
    width: int
    height: int


class WorldMap(Readable, dict=True):
    """The map in one month.

    `html`, `png` and `picture_bytes` read its picture from the ledger, so call them while the
    campaign is open.
    """

    campaign: str
    nation: str | None
    month: int
    dm: bool
    places: list[MapPlace]
    forces: list[MapForce]
    nations: list[str]
    """The nations that the reader knows of today. Their order decides each one's marker."""
    picture: MapBackdrop | None

    @property
    def title(self) -> str:
        reader = " (DM only)" if self.dm else f", as {self.nation} knows it" if self.nation else ""
        return f"{self.campaign} in month {self.month}{reader}"

    @property
    def is_blank(self) -> bool:
        return self.picture is None and all(place.x is None for place in self.places)

    def page(self) -> list[Block]:
        rows: list[list[str | int]] = [
            [
                number,
                place.name,
                place.nation or "unknown",
                place.size or "",
                "not placed" if place.x is None else f"{place.x:g}, {place.y:g}",
            ]
            for number, place in enumerate(self.places, 1)
        ]
        table = Table(("No.", "Place", "Held by", "Size", "Across, down"), rows)
        return [
            Heading(self.title, 1),
            table if rows else Line("No place is known yet.", "quiet"),
            *(Line(str(force)) for force in self.forces),
        ]

    def picture_bytes(self) -> bytes:
        """The DM's picture alone, as WebP. It is empty if there is none."""
        return vars(self)["load"](self.picture.digest) if self.picture else b""

    def picture_uri(self) -> str:
        """The DM's picture as an address that holds it, for a page that must work offline."""
        return f"data:image/webp;base64,{b64encode(self.picture_bytes()).decode()}"

    def drawing(self) -> MapDrawing:
        """Where each marker and label goes, for a template to draw."""
        from .layout import for_page

        return for_page(self)

    def html(self) -> str:
        """One self-contained web page."""
        from ..html.environment import environment, look

        template = environment(__package__).get_template("page.html")
        return template.render(map=self, style=look())

    def png(self) -> bytes:
        require_extra("map", "Drawing the map as a PNG", "PIL")
        from .png import draw

        return draw(self)


def with_picture_loader(known: WorldMap, load: Callable[[str], bytes]) -> WorldMap:
    """Give a map the function that fetches its picture. That is no field, so JSON omits it."""
    vars(known)["load"] = load
    return known
