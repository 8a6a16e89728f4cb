"""The short names by which players call other nations: "Hrim" for Hrimgard, or its player's."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..basics.text import loose
from ..contract.view import View
from ..model.names import NATION, kind_of
from ..parts.players import players_of
from . import english
from .english import words_of
from .player import PlayerFacts
from .tokens import Token, key_of, stem, tokenise

_SHORTEST = 3
_PART = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])")
"""A word of a handle such as "LadyPemberton" or "spreadsheet_sam"."""
_NO_NAMES = words_of(
    "lady lord king queen prince princess duke sir captain mrs miss "
    "iron steel silver fire ice dark black red blue green wolf dragon"
)
"""Handles often hold these, but in a message they are more likely to be just words."""
_BEFORE_OTHER_THINGS = english.ARTICLES | words_of("need want more called named found settle")
_ADDRESSING = words_of("to with from deal ,")


def nicknames_in(
    tokens: Sequence[Token], player: PlayerFacts, is_known: Callable[[str], bool]
) -> Iterator[tuple[int, str]]:
    """The position of each word that is short for just one other nation, with that nation.

    `is_known` says whether the campaign has another meaning for a word.
    """
    spellings = _spellings(player)
    for at, token in enumerate(tokens):
        nations = spellings.get(token.word) or spellings.get(stem(token.word), set())
        if len(nations) != 1 or player.nation in nations or token.number is not None:
            continue
        if _stands_as_a_name(tokens, at, is_known(token.word)):
            yield at, next(iter(nations))


def _spellings(player: PlayerFacts) -> dict[str, set[str]]:
    """Each beginning of a nation's words, and each beginning and ending of its player's."""
    found: dict[str, set[str]] = {}
    for nation in (thing for thing in player.names if kind_of(thing) == NATION):
        words = [word for word in key_of(player.names[nation]) if word.isalpha()]
        short = [word[:end] for word in words for end in range(_SHORTEST, len(word))]
        for spelling in (*short, *_short_for(player.played_by.get(nation, ""))):
            found.setdefault(spelling, set()).add(nation)
    return found


def _short_for(handle: str) -> Iterator[str]:
    parts = [loose(part) for part in _PART.findall(handle)]
    yield from (loose(handle.lstrip("@")), "".join(parts))
    for part in (each for each in parts if each not in _NO_NAMES):
        yield part
        for size in range(_SHORTEST, len(part)):
            yield from sorted({part[:size], part[-size:]} - _NO_NAMES)


def may_name_a_player(text: str, view: View[Any]) -> bool:
    """Whether a word of the text is short for a player's name, even if that name is not public."""
    words = {form for token in tokenise(text) for form in (token.word, stem(token.word))}
    return any(words.intersection(_short_for(handle)) for handle in players_of(view).values())


def _stands_as_a_name(tokens: Sequence[Token], at: int, has_another_meaning: bool) -> bool:
    """The nation of "offer it to Salt" is not the good of "4 Salt" or of "Salt is scarce"."""
    token, before = tokens[at], tokens[at - 1] if at else None
    after = tokens[at + 1] if at + 1 < len(tokens) else None
    if before and before.word == "@":
        return True
    if token.word in english.COMMON or stem(token.word) in english.COMMON:
        return False
    if before and (before.number is not None or before.word in _BEFORE_OTHER_THINGS):
        return before.word == "the" and token.capital and not has_another_meaning
    if not has_another_meaning:
        return token.capital or after is None or after.word not in english.STATING
    is_spoken_to = after is not None and (after.word in (":", ",") or after.number is not None)
    return token.capital and (is_spoken_to or (before is not None and before.word in _ADDRESSING))
