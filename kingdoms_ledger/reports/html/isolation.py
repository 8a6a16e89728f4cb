"""Keeping Arabic and Hebrew names from reordering the English around them.

Without help, a browser pulls the figures after such a name along with it, so "NAME: -3 food" shows
as "3- :NAME food".
"""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from ..formats.controls import RIGHT_TO_LEFT, visible

_RIGHT_TO_LEFT = re.compile(RIGHT_TO_LEFT)
_WORDS = rf"{RIGHT_TO_LEFT}(?:[ \u200c\u200d'\"-]*{RIGHT_TO_LEFT})*"
_LETTER = re.compile(r"[^\W\d_]")
_ISOLATE = Markup("<bdi>{}</bdi>")


def isolated(text: str, names: frozenset[str] = frozenset()) -> Markup:
    """Escape text as HTML, and wrap each right-to-left name or phrase in <bdi>.

    A name that is in `names` is kept whole even if it also holds a number, a bracket or a Latin
    word.
    """
    text = visible(text)
    if not _RIGHT_TO_LEFT.search(text):
        return escape(text)
    name, name_or_words = _patterns(names)
    letters = "".join(_LETTER.findall(name.sub("", text)))
    if 2 * len(_RIGHT_TO_LEFT.findall(letters)) > len(letters):
        # The text is mostly right-to-left, as a note may be. In parts it would read backwards.
        return Markup('<bdi dir="rtl">{}</bdi>').format(text)
    parts = name_or_words.split(text)
    parts[1::2] = map(_ISOLATE.format, parts[1::2])
    return Markup().join(parts)


@lru_cache(16)
def _patterns(names: frozenset[str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    longest_first = sorted(filter(_RIGHT_TO_LEFT.search, names), key=len, reverse=True)
    name = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)"
    return re.compile(name), re.compile(f"({name}|{_WORDS})")
