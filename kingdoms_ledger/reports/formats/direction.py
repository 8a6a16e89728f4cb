"""Finding the Arabic and Hebrew parts of a line, so that a format can isolate each of them.

Without that, a screen pulls the figures after such a name along with it, so "NAME: -3 food" shows
as "3- :NAME food".
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from .controls import RIGHT_TO_LEFT

Kind = Literal["plain", "name", "phrase"]
"""A phrase is somebody's own right-to-left sentence, which would read backwards in parts."""

_RIGHT_TO_LEFT = re.compile(RIGHT_TO_LEFT)
_WORDS = rf"{RIGHT_TO_LEFT}(?:[ \u200c\u200d'\"-]*{RIGHT_TO_LEFT})*"
_RIGHT_TO_LEFT_WORD = re.compile(f"{RIGHT_TO_LEFT}+")
_LETTER = re.compile(r"[^\W\d_]")
_ENGLISH_WORD = re.compile(r"\b[a-z]+\b")
_WORDS_PER_ENGLISH_WORD = 6
"""Our sentences have fewer right-to-left words than this for each lower-case English one."""
# People's own words stand after a lead such as "Why: ", or in quotes, or in brackets.
_OWN_WORDS = re.compile(
    r'(?<=[A-Za-z0-9)]: )(?=(.+))|(?<=")(?=([^"]+)")|(?<=\()(?=([^()]+)\))', re.DOTALL
)
_LEAD = re.compile(r"[A-Z][ -~]*: ")
_NEXT_LABEL = re.compile(r"\. [A-Z][ -~]*: ")
"""A table's row is written "Strength: 3. Where: NAME.", and each of its cells stands alone."""


def directed(text: str, names: frozenset[str] = frozenset()) -> Iterator[tuple[str, Kind]]:
    """Cut a line into parts. Each of `names` stays whole, even with a number or a Latin word."""
    if not _RIGHT_TO_LEFT.search(text):
        yield text, "plain"
        return
    name, name_or_words = _patterns(names)

    def by_words(part: str) -> Iterator[tuple[str, Kind]]:
        for index, piece in enumerate(name_or_words.split(part)):
            yield piece, "name" if index % 2 else "plain"

    whole = [] if _LEAD.match(text) else [(0, len(text))]
    done = 0
    for start, end in (*whole, *(m.span(m.lastindex or 0) for m in _OWN_WORDS.finditer(text))):
        if start >= done and _is_phrase(name.sub("", text[start:end])):
            yield from by_words(text[done:start])
            yield text[start:end], "phrase"
            done = end
    yield from by_words(text[done:])


def _is_phrase(text: str) -> bool:
    if _NEXT_LABEL.search(text):
        return False
    words = _RIGHT_TO_LEFT_WORD.findall(text)
    is_mostly = 2 * sum(map(len, words)) > len(_LETTER.findall(text))
    return is_mostly and len(words) > _WORDS_PER_ENGLISH_WORD * len(_ENGLISH_WORD.findall(text))


@lru_cache(16)
def _patterns(names: frozenset[str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    longest_first = sorted(filter(_RIGHT_TO_LEFT.search, names), key=len, reverse=True)
    name = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)"
    return re.compile(name), re.compile(f"({name}|{_WORDS})")
