"""Cutting a line into words, where double quotes keep several words together."""

import re
from collections.abc import Iterator

from ..basics import limits
from ..basics.errors import Malformed
from ..basics.text import over_limit

_ESCAPED = r'\\["\\$`]'
# The groups are: spaces, a bare word, text in straight, curly or mixed quotes, and a stray quote.
# A quote closes with its own kind if it can, so that one kind may stand inside the other.
_PIECE = re.compile(
    rf'(\s+)|([^\s"“”„]+)|"((?:{_ESCAPED}|[^"])*+)"|[“”„]([^“”]*+)[“”]|["“”„]([^"“”]*+)["“”]|(.)',
    re.S,
)
# `quote` writes an exclamation mark outside the quotes, as in "Hail"\!" All".
_ESCAPED_MARKS = re.compile(r"(\\!)+")


class Quoted(str):
    """A word that was typed in quotes. It is never joined to its neighbours to make a name."""


def split_words(line: str) -> list[str]:
    """Cut a line at its spaces, except inside straight or curly double quotes.

    An apostrophe is an ordinary letter, so that a name such as King's Landing needs no escape.
    """
    if len(line) > limits.LINE:
        raise over_limit(
            limits.LINE, f"That line has {len(line):,} characters; the limit is {limits.LINE:,}."
        )
    words: list[list[str]] = [[]]
    quotes, may_open = set(), True
    for piece in _PIECE.finditer(line):
        text = piece[piece.lastindex or 0]
        if piece[6]:
            raise Malformed('A quote is opened and never closed. Add the closing ".')
        if piece[1]:
            words.append([])
            may_open = True
        elif piece[2] and not may_open and _ESCAPED_MARKS.fullmatch(text):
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
    """The words of a line that are outside all quotes, each with its position."""
    return (piece for piece in _PIECE.finditer(line) if piece[2])
