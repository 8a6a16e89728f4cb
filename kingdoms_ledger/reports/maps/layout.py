"""Arranging a map's markers and labels, for both the web page and the PNG.

Text keeps its size, and the map is made just wide enough for no label to cover another. So a small
campaign fits a phone, and a crowded one scrolls sideways. All lengths are in a page's pixels.
"""

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from .world_map import MapForce, MapPlace, WorldMap

NAME_SIZE, NOTE_SIZE, LINE_HEIGHT, RADIUS = 13, 11, 14, 11
INK, PARCHMENT, HALO = "#2a241d", "#efe2c2", "#fffdf8"
_PAGE_WIDTHS = (290, 430, 680, 900, 1180, 1500)
_WIDEST_PAGE = 1184  # what look.css allows
_LONGEST_NAME = 28
_COLOURS = ("#1f5f86", "#b0430c", "#23703f", "#9a3f86", "#6f5e00", "#4b3aa0", "#0b6b70")
_UNKNOWN_COLOUR = "#5c5c5c"
_SHAPES = ((24, 0, 0.9), (4, 45, 1.1), (4, 0, 1.15), (3, 0, 1.3), (6, 30, 1.0), (3, 180, 1.3))
"""Each marker is a regular polygon: its corners, its turn in degrees, and its share of RADIUS."""
_DIRECTIONS = (
    (1, 0), (-1, 0), (0, 1), (0, -1), (1, 0.5), (1, -0.5), (-1, 0.5), (-1, -0.5),
    (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1), (1, 1), (1, -1), (-1, 1), (-1, -1),
)  # fmt: skip
_GAPS = (RADIUS + 3, 30, 50, 75, 105, 140)

Point = tuple[float, float]
_Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
_Spot = tuple[float, float, int, int, tuple[_Box, ...]]
"""A marker, reduced to what is needed to place its label.

It holds its x and y as shares of the map, its label's width and height, and the boxes around it
that no label may cover.
"""
Measure = Callable[[str, int], float]
"""Gives the width of some text at a size."""


class Emblem(Struct, frozen=True):
    """A nation's marker. Its shape and its number tell nations apart without the colour."""

    nation: str
    number: str
    colour: str
    outline: list[Point]


class MapMarker(Struct):
    number: int
    """The place's number in the map's list, from 1."""
    place: MapPlace
    emblem: Emblem
    lines: list[str]
    flags: list[str]
    """The colour of each nation that has forces there."""
    label: _Box = (0, 0, 0, 0)
    """Where its label goes, from the marker's centre."""

    @property
    def leader(self) -> Point | None:
        """If its label is far away, the point to which a line is drawn from the marker."""
        left, top, right, bottom = self.label
        end = min(max(0, left), right), min(max(0, top), bottom)
        return end if math.hypot(*end) > _GAPS[0] + 1 else None

    def pennants(self) -> Iterator[tuple[str, list[Point]]]:
        for index, colour in enumerate(self.flags):
            x = index * 7 - 1
            yield colour, [(x, -6), (x, -26), (x + 13, -21), (x + 1, -16), (x + 1, -6)]


_March = tuple[MapPlace, MapPlace, Emblem]
"""The place where a march starts, its goal, and the emblem of the nation that marches."""


class MapDrawing(Struct):
    width: int
    height: int
    markers: list[MapMarker]
    marches: list[_March]
    key: list[Emblem]


def for_page(known: WorldMap) -> MapDrawing:
    return arrange(known, _estimated_width, _PAGE_WIDTHS, _WIDEST_PAGE)


def arrange(
    known: WorldMap, measure: Measure, widths: Sequence[int], stretched_to: int = 0
) -> MapDrawing:
    """Lay the map out at the first of `widths` that has room for every label.

    A browser may widen the map up to `stretched_to`, and the labels must stay apart then too.
    """
    emblems: dict[str | None, Emblem] = {
        nation: _emblem(nation, index) for index, nation in enumerate(known.nations)
    }
    emblems[None] = Emblem("Holder unknown", "?", _UNKNOWN_COLOUR, _outline(*_SHAPES[0]))
    markers = []
    for number, place in enumerate(known.places, 1):
        if place.x is not None:
            here = [f for f in known.forces if place.name in (f.at, f.marching_to)]
            notes = [*filter(None, [place.size]), *(n for f in here for n in _notes(f, place))]
            flags = [emblems[force.nation].colour for force in here if force.at]
            lines = [shortened(place.name), *notes]
            markers.append(MapMarker(number, place, emblems[place.nation], lines, flags))
    shape = known.picture.height / known.picture.width if known.picture else 2 / 3
    shape = min(max(shape, 1 / 4), 4)
    located: dict[str | None, MapPlace] = {each.place.name: each.place for each in markers}
    marches = [
        (start, goal, emblems[force.nation])
        for force in known.forces
        if (start := located.get(force.marching_from)) and (goal := located.get(force.marching_to))
    ]
    spots = tuple(_spot(marker, measure, marches, shape) for marker in markers)
    width, labels = _fitted(spots, shape, tuple(widths), stretched_to)
    for marker, label in zip(markers, labels, strict=True):
        marker.label = label
    shown = {*(each.place.nation for each in markers), *(force.nation for force in known.forces)}
    key = [emblem for nation, emblem in emblems.items() if nation in shown]
    return MapDrawing(width, round(width * shape), markers, marches, key)


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _notes(force: MapForce, place: MapPlace) -> list[str]:
    whose = "" if force.nation == place.nation else f" of {shortened(force.nation)}"
    return [f"{force.words}{whose}", *([] if force.at else [f"due in month {force.arrives}"])]


def _emblem(nation: str, index: int) -> Emblem:
    outline = _outline(*_SHAPES[index % len(_SHAPES)])
    return Emblem(nation, str(index + 1), _COLOURS[index % len(_COLOURS)], outline)


def _outline(corners: int, turn: int, share: float) -> list[Point]:
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    reach = RADIUS * share
    return [(round(reach * math.sin(a), 1), round(-reach * math.cos(a), 1)) for a in angles]


def _estimated_width(text: str, size: int) -> float:
    """A generous guess, since the reader's browser chooses the font."""
    return size * sum(_letter_width(letter) for letter in text if not unicodedata.combining(letter))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW":
        return 1.05
    return 0.8 if letter.isupper() else 0.64


def _spot(marker: MapMarker, measure: Measure, marches: Sequence[_March], shape: float) -> _Spot:
    name, *notes = marker.lines
    width = max([measure(name, NAME_SIZE), *(measure(note, NOTE_SIZE) for note in notes)])
    x, y = (marker.place.x or 0) / 100, (marker.place.y or 0) / 100
    drawn: list[_Box] = [(-RADIUS, -RADIUS, RADIUS, RADIUS)]
    if marker.flags:
        drawn.append((-2, -27, 6 + 7 * len(marker.flags), -RADIUS))
    for start in (start for start, goal, _ in marches if goal is marker.place):
        angle = math.atan2(((start.y or 0) / 100 - y) * shape, (start.x or 0) / 100 - x)
        across, down = 22 * math.cos(angle), 22 * math.sin(angle)  # the arrow's head
        drawn.append((across - 8, down - 8, across + 8, down + 8))
    return x, y, math.ceil(width) + 6, LINE_HEIGHT * len(marker.lines) + 2, tuple(drawn)


@lru_cache(maxsize=8)  # a chronicle asks for much the same map in month after month
def _fitted(
    spots: tuple[_Spot, ...], shape: float, widths: tuple[int, ...], stretched_to: int
) -> tuple[int, list[_Box]]:
    for width in widths:
        most = max(width, stretched_to)
        sizes = [(w, w * shape) for w in sorted({width, math.sqrt(width * most), most})]
        if (labels := _labels(spots, sizes, insist=width == widths[-1])) is not None:
            break
    return width, labels or []


def _labels(spots: Sequence[_Spot], sizes: Sequence[Point], insist: bool) -> list[_Box] | None:
    """Find each label a place that is clear at all `sizes` of the map, or return None.

    With `insist`, labels may go further away, and one that has no clear place covers another.
    """

    def on_map(spot: _Spot, box: _Box) -> list[_Box]:
        centres = ((spot[0] * width, spot[1] * height) for width, height in sizes)
        return [(x + box[0], y + box[1], x + box[2], y + box[3]) for x, y in centres]

    def is_inside(boxes: list[_Box]) -> bool:
        left, top, right, bottom = boxes[0]
        return left >= 0 and top >= 0 and right <= sizes[0][0] and bottom <= sizes[0][1]

    def is_clear(boxes: list[_Box]) -> bool:
        return not any(
            left < other[2] and other[0] < right and top < other[3] and other[1] < bottom
            for (left, top, right, bottom), others in zip(boxes, taken, strict=True)
            for other in others
        )

    def take(boxes: list[_Box]) -> None:
        for box, others in zip(boxes, taken, strict=True):
            others.append(box)

    taken: list[list[_Box]] = [[] for _ in sizes]
    for spot in spots:
        for drawn in spot[4]:
            take(on_map(spot, drawn))
    labels = []
    for spot in spots:
        near = list(_around(spot[2], spot[3], _GAPS if insist else _GAPS[:2]))
        inside = [box for box in near if is_inside(on_map(spot, box))]
        label = next((box for box in inside if is_clear(on_map(spot, box))), None)
        if label is None and not insist:
            return None
        labels.append(label or (inside or near)[0])
        take(on_map(spot, labels[-1]))
    return labels


def _around(width: int, height: int, gaps: Sequence[int]) -> Iterator[_Box]:
    """The places for a label around its marker, nearest first."""
    for gap in gaps:
        for across, down in _DIRECTIONS:
            left = round(across * gap + (across - 1) * width / 2)
            top = round(down * gap + (down - 1) * height / 2)
            yield left, top, left + width, top + height
