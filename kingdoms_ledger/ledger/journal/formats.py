"""Which file format a ledger needs, so that an older release refuses what it would misread.

A ledger keeps the oldest format that can hold it. Format 2 added requests and the standard parts.
Format 3 added whatever is named here. List each new stored tag or field of an existing stream.
"""

from collections.abc import Iterable

from ...core.model.events import split_stream
from ..store import StoredRow
from .requests import REQUESTS

_PARTS_OF_FORMAT_2 = {REQUESTS, "core.homebrew", "core.players", "core.posted", "core.treaties"}

_ADDED_IN_FORMAT_3: dict[str, tuple[bytes, ...]] = {
    "core.homebrew": (b'"die":"',),
    "journal": (b'"reason_for":', b'"at_most":true', b'{"% held":'),
    "civilization": (
        b'"type":"arms-ruled"',
        b'"type":"army-stationed"',
        b'"type":"colony-ruled"',
        b'"type":"rumour-ruled"',
    ),
    "crowns": (
        b'"quantity":"camp-bonus"',
        b'"type":"battalion-stationed"',
        b'"type":"biome-changed"',
        b'"type":"dice-ruled"',
        b'"type":"razing-called-off"',
    ),
    "khalharum": (b'"type":"marks-lifted"', b'"type":"stability-ruled"'),
    "tribes": (b'"type":"biome-ruled"',),
    "world": (
        b'"rule":"map-posts"',
        b'"rule":"core-map-posts"',
        b'"rule":"offer-months"',
        b'"rule":"core-offer-months"',
        b'"rule":"player-names"',
        b'"rule":"core-player-names"',
    ),
    REQUESTS: (
        b'"plus":[',
        b'"guessed_from":',
        b'"author":"',
        b'"confirmed":true',
        b'"entries":[',
        b'"status":"answered"',
        b'"type":"choice-declined"',
        b'"type":"nation-ready"',
    ),
}
"""By part, or "journal" for an order: each new tag or field, as a stored row spells it.

A quote inside people's own text is stored with a backslash, so their text never matches.
"""


def format_for(rows: Iterable[StoredRow]) -> int:
    """The oldest format that can hold all of these rows."""
    return max(map(_format_of, rows), default=1)


def _format_of(row: StoredRow) -> int:
    part = split_stream(str(row.originator_id))[0]
    if any(mark in row.state for mark in _ADDED_IN_FORMAT_3.get(part, ())):
        return 3
    if part in _PARTS_OF_FORMAT_2:
        return 2
    return 3 if part.startswith("core.") else 1
