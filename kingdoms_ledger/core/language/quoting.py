"""Cutting a line into words, where double quotes keep several words together."""

import re
from collections.abc import Iterator

from ..basics import limits
from ..basics.errors import Malformed, Refused

_ESCAPED = r'\\["\\$`]'
# A quote closes with its own kind if it can, so that one kind may stand inside the other.
_PIECE = re.compile(
    rf'(\s+)|([^\s"“”„]+)|"((?:{_ESCAPED}|[^"])*+)"|[“”„]([^“”]*+)[“”]|["“”„]([^"“”]*+)["“”]|(.)',
    re.S,
)
_MARKS = re.compile(r"(\\!)+")


class Quoted(str):
    """A word whose ends were marked by whoever typed it."""


def split_words(line: str) -> list[str]:
    """Double quotes, straight or curly, group words. An apostrophe is a letter."""
    if len(line) > limits.LINE:
        raise Refused(f"That line has {len(line):,} characters; the limit is {limits.LINE:,}.")
    words: list[list[str]] = [[]]
    quotes, may_open = set(), True
    for piece in _PIECE.finditer(line):
        text = piece[piece.lastindex or 0]
        if piece[6]:
            raise Malformed('A quote is opened and never closed. Add the closing ".')
        if piece[1]:
            words.append([])
            may_open = True
        elif piece[2] and not may_open and _MARKS.fullmatch(text):
            words[-1].append(text.replace("\\", ""))
            may_open = True
        elif piece[2]:
            words[-1].append(text)
        elif may_open:
            words[-1].append(re.sub(_ESCAPED, lambda e: e[0][1], text) if piece[3] else text)
            quotes.add(len(words))
            may_open = False
        else:
            raise Malformed(
                'Quotes inside quotes would be lost. Write each inner one as \\" or as an '
                "apostrophe: \"The envoy said 'never' twice\"."
            )
    joined = ((number, "".join(word)) for number, word in enumerate(words, 1) if word)
    return [Quoted(word) if number in quotes else word for number, word in joined]


def bare_words(line: str) -> Iterator[re.Match[str]]:
    """Where each run of letters stands that is outside all quotes."""
    return (piece for piece in _PIECE.finditer(line) if piece[2])
