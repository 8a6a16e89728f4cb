"""Finding a font on this computer that can write some text, for the PNG.

Pillow draws a missing letter as an empty box, and has no fallback from one font to the next.
"""

import re
from functools import cache

from PIL import ImageFont, features

from ..formats.controls import RIGHT_TO_LEFT

Font = ImageFont.FreeTypeFont

_FILES = (
    # Linux
    "DejaVuSans.ttf", "NotoSans-Regular.ttf", "NotoSansCJK-Regular.ttc", "wqy-zenhei.ttc",
    "NotoSansDevanagari-Regular.ttf", "NotoSansThai-Regular.ttf", "FreeSerif.ttf",
    # Windows
    "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
    "ebrima.ttf", "seguihis.ttf", "seguisym.ttf",
    # macOS
    "Arial Unicode.ttf", "Arial.ttf",
    # Pillow's own font, which has only basic Latin
    "",
)  # fmt: skip
_NO_LETTER = "\uffff"
_SHAPED = re.compile(f"{RIGHT_TO_LEFT}|[\u0900-\u109f\u1780-\u17ff]")
"""The scripts whose letters Pillow orders and joins only if it has the Raqm library."""


def font_for(text: str, size: int) -> Font | None:
    """The first font that has every letter of the text, or None."""
    if _SHAPED.search(text) and not features.check("raqm"):
        return None
    able = (file for file in _FILES if _load(file, 12) and all(_has(file, c) for c in set(text)))
    return next((_load(file, size) for file in able), None)


@cache
def _load(file: str, size: int) -> Font | None:
    try:
        font = ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
    except OSError:
        return None
    return font if isinstance(font, Font) else None


@cache
def _has(file: str, letter: str) -> bool:
    font = _load(file, 12)
    assert font
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER))
