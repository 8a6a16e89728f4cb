"""How an order declares its sentence in plain English. language/sentences.py fills it in."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class FieldSlot(NamedTuple):
    """`{field}`, `{field:style}` or `{field=value}` in a sentence's pattern."""

    field: str
    style: str
    equals: str


class Wordings(NamedTuple):
    """`[this|that]` in a sentence's pattern."""

    each: list["Pattern"]


Pattern = list[str | FieldSlot | Wordings]
_PIECE = re.compile(r"\{(\w+)(?::([^{}]*)|=([^{}]*))?\}|[\[\]|]|[^\[\]|{]+|\{")


class Sentence:
    """An order in plain English: `Sentence("build {kind:a} at {place}[, for free{free}]")`.

    Give it to any attribute of the order. Write it as a command, in lower case and with no full
    stop. Its sender reads "Build a mine at Camelot.", and others read "Avalon builds a mine at
    Camelot.", so only its first word may be a verb that changes with its subject.

    - `{field}` is that field's value. A flag's is no words at all.
    - `[words]` are left out unless every field in them was given. Of `[these|those]`, the first
      whose fields were all given is used.
    - `{field=word}` is no words, and counts as given only if the field holds that word.
    - `{field:a}` puts "a" or "an" first, and `{field:hex/hexes}` gives "2 hexes", or for a list
      of numbers "hexes 1 and 2".
    - `{field:you}` is "you" for the nation that an offer is made to.
    - `{field:own}` counts as given only if it is the reader's settlement, and does not have the
      nation's name. The DM reads it as the sender does.

    A field that was given, and that the words leave out, is added at the end in brackets.
    """

    def __init__(self, pattern: str) -> None:
        self.pattern: Pattern = _wordings(_PIECE.finditer(pattern)).each[0]
        self.sometimes_told = frozenset(re.findall(r"\{(\w+):own\}", pattern))


def _wordings(pieces: Iterator[re.Match[str]]) -> Wordings:
    """Read up to the closing bracket, or to the end."""
    found: list[Pattern] = [[]]
    for piece in pieces:
        if piece[0] == "]":
            break
        if piece[0] == "|":
            found.append([])
        elif piece[0] == "[":
            found[-1].append(_wordings(pieces))
        else:
            found[-1].append(FieldSlot(*piece.groups("")) if piece[1] else piece[0])
    return Wordings(found)
