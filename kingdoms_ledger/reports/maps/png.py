"""Drawing a map as a PNG, with Pillow."""

import math
from collections.abc import Iterable
from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageDraw

from ..formats.controls import visible
from .fonts import font_for
from .layout import (
    HALO,
    INK,
    LINE_HEIGHT,
    NAME_SIZE,
    NOTE_SIZE,
    PARCHMENT,
    RADIUS,
    Emblem,
    MapDrawing,
    MapMarker,
    Point,
    arrange,
    shortened,
)
from .world_map import MapPlace, WorldMap

_WIDTHS = (640, 900, 1180, 1500)
_SCALE = 2
"""How many of the picture's dots make one of the layout's pixels, so that text stays sharp."""
_MOST_DOTS = 9_000_000
"""With one byte for each dot, the file stays under Discord's 10 MiB whatever the picture is."""
_MARGIN, _KEY_ROW = 16, 28
_NO_FONT = "No font here can write some names, so they are numbered as in the map's list."


def draw(known: WorldMap) -> bytes:
    legible = _with_writable_names(known)
    drawing = arrange(legible, _width_of, _WIDTHS)
    notes = [_writable(legible.title, f"Month {known.month}{' (DM only)' if known.dm else ''}")]
    notes += [_NO_FONT] if legible != known else []
    key = list(_key_places(drawing, drawing.height + _MARGIN + _KEY_ROW / 2))
    foot = (key[-1][1][1] if key else drawing.height + _MARGIN) + _KEY_ROW
    canvas = _Canvas(drawing, foot + len(notes) * 18, known.picture_bytes())
    for start, goal, emblem in drawing.marches:
        canvas.arrow(canvas.centre(start), canvas.centre(goal), emblem.colour)
    for marker in drawing.markers:
        canvas.marker(marker)
    for marker in drawing.markers:
        canvas.label(marker)
    for emblem, (x, y) in key:
        canvas.emblem(emblem, (x, y))
        canvas.text(shortened(emblem.nation), (x + RADIUS + 6, y), NAME_SIZE, "lm")
    for row, note in enumerate(notes):
        canvas.text(note, (0, foot + row * 18), NOTE_SIZE, "lm")
    return canvas.encoded()


def _writable(text: str, instead: str) -> str:
    return text if font_for(f"{visible(text)} of, 0…", NAME_SIZE) else instead


def _with_writable_names(known: WorldMap) -> WorldMap:
    """The same map, with "Place 7" or "Nation 2" for each name that no font here can write."""
    places = {p.name: _writable(p.name, f"Place {n}") for n, p in enumerate(known.places, 1)}
    nations = {name: _writable(name, f"Nation {n}") for n, name in enumerate(known.nations, 1)}
    return replace(
        known,
        nation=nations.get(known.nation or ""),
        nations=list(nations.values()),
        places=[
            replace(place, name=places[place.name], nation=nations.get(place.nation or ""))
            for place in known.places
        ],
        forces=[
            replace(
                force,
                nation=nations[force.nation],
                at=force.at and places.get(force.at, force.at),
                marching_from=places.get(force.marching_from or "", force.marching_from),
                marching_to=places.get(force.marching_to or "", force.marching_to),
            )
            for force in known.forces
        ],
    )


def _width_of(text: str, size: int) -> float:
    font = font_for(visible(text), size * _SCALE)
    return font.getlength(visible(text)) / _SCALE if font else 0


def _key_places(drawing: MapDrawing, y: float) -> Iterable[tuple[Emblem, Point]]:
    x = float(RADIUS)
    for emblem in drawing.key:
        width = _width_of(shortened(emblem.nation), NAME_SIZE) + 2 * RADIUS + 24
        if x + width > drawing.width:
            x, y = RADIUS, y + _KEY_ROW
        yield emblem, (x, y)
        x += width


class _Canvas:
    """A picture to draw on. Its points are the layout's, from the map's top left corner."""

    def __init__(self, drawing: MapDrawing, height: float, picture: bytes) -> None:
        self._size = drawing.width, drawing.height
        whole = self._dots((drawing.width + _MARGIN, height))
        self._image = Image.new("RGB", whole, HALO)
        self._pen = ImageDraw.Draw(self._image)
        size = drawing.width * _SCALE, drawing.height * _SCALE
        if picture:
            backdrop = Image.open(BytesIO(picture), formats=["WEBP"]).convert("RGB").resize(size)
        else:
            backdrop = Image.new("RGB", size, PARCHMENT)
        self._image.paste(backdrop, self._dots((0, 0)))

    def centre(self, place: MapPlace) -> Point:
        return (place.x or 0) / 100 * self._size[0], (place.y or 0) / 100 * self._size[1]

    def text(self, text: str, at: Point, size: int, anchor: str, colour: str = INK) -> None:
        if font := font_for(visible(text), size * _SCALE):
            self._pen.text(self._dots(at), visible(text), colour, font, anchor)

    def emblem(self, emblem: Emblem, at: Point) -> None:
        self._polygon(emblem.outline, at, emblem.colour)
        self.text(emblem.number, at, NOTE_SIZE, "mm", "white")

    def marker(self, marker: MapMarker) -> None:
        x, y = at = self.centre(marker.place)
        if end := marker.leader:
            self._line(at, (x + end[0], y + end[1]), INK, 1)
        for colour, outline in marker.pennants():
            self._polygon(outline, at, colour)
        self.emblem(marker.emblem, at)

    def label(self, marker: MapMarker) -> None:
        (x, y), (left, top, right, bottom) = self.centre(marker.place), marker.label
        corners = self._dots((x + left, y + top)), self._dots((x + right, y + bottom))
        self._pen.rounded_rectangle(corners, 3 * _SCALE, HALO)
        for row, line in enumerate(marker.lines):
            middle = x + (left + right) / 2, y + top + 1 + (row + 0.5) * LINE_HEIGHT
            self.text(line, middle, NOTE_SIZE if row else NAME_SIZE, "mm")

    def arrow(self, start: Point, goal: Point, colour: str) -> None:
        angle = math.atan2(goal[1] - start[1], goal[0] - start[0])
        cos, sin = math.cos(angle), math.sin(angle)
        head = ((-RADIUS, 0), (-RADIUS - 14, 7), (-RADIUS - 14, -7))
        self._line(start, goal, HALO, 5)
        self._line(start, goal, colour, 3)
        self._polygon([(x * cos - y * sin, x * sin + y * cos) for x, y in head], goal, colour)

    def encoded(self) -> bytes:
        image = self._image
        if (excess := image.width * image.height / _MOST_DOTS) > 1:
            image = image.resize((int(image.width / excess**0.5), int(image.height / excess**0.5)))
        file = BytesIO()
        image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
        return file.getvalue()

    def _line(self, start: Point, end: Point, colour: str, width: int) -> None:
        self._pen.line([self._dots(start), self._dots(end)], colour, width * _SCALE)

    def _polygon(self, outline: Iterable[Point], at: Point, colour: str) -> None:
        dots = [self._dots((at[0] + x, at[1] + y)) for x, y in outline]
        self._pen.line([*dots, *dots[:2]], HALO, 3 * _SCALE, "curve")
        self._pen.polygon(dots, colour)

    @staticmethod
    def _dots(point: Point) -> tuple[int, int]:
        return round((point[0] + _MARGIN) * _SCALE), round((point[1] + _MARGIN) * _SCALE)
