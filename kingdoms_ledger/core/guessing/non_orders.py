"""Marking the pieces of a message that give no order: questions, plans, threats and memories."""

import re
from collections.abc import Sequence

from . import english
from .pieces import Piece, PieceLayout, sentences_of
from .tokens import Token

_REQUEST = re.compile(
    r"(?:can|could|may) (?:i|we|you) (?!afford|even|still|ask|tell|explain|remind)"
)
_PURPOSE = re.compile(
    r"\w \w+ (?:before|since|in time for|ready for|ahead of"
    r"|to (?:prepare|get|help|feed|keep|be|last))\b"
    r".* (?:next \w+|later|spring|summer|autumn|winter)$"
)
_COURTESIES = english.words_of("please thanks thank ty thx tysm cheers kindly")
_PREAMBLE = english.CHATTER - english.AUXILIARIES | {"wait", "@", "for", "this"}
_OBSTACLES = frozenset({"cant", "cannot", "afford", "not", "alas", "lack", "broke"})
_MEMORY = re.compile(r"\b(?:last|already|ago|yesterday|heard|apparently|currently|so far)\b")
_NOW = re.compile(r"\b(?:for now|right now|this (?:month|turn)|meanwhile|meantime|today)\b")


def mark_non_orders(layout: PieceLayout, tokens: Sequence[Token]) -> None:
    """Set `asks`, `may_offer` and `is_idle` on each piece."""
    for sentence in sentences_of(layout.pieces):
        _find_questions(sentence, tokens, layout.manners)
        _find_idle_talk(sentence, tokens, layout.manners)


def _find_questions(
    sentence: list[Piece], tokens: Sequence[Token], manners: dict[int, str]
) -> None:
    """A question runs from its first word to the end of its sentence."""
    asks = is_request = False
    has_mark = sentence[-1].closer == "?"
    for piece in sentence:
        said = (at for at in range(piece.start, piece.end) if manners.get(at, "later") == "later")
        words = [tokens[at].word for at in said]
        while len(words) > 1 and words[0] in _PREAMBLE:
            del words[0]
        first, second, *_ = *words, "", ""
        if "request" in piece.manners:
            is_request = True
        elif _REQUEST.match(" ".join(words) + " "):
            is_either_or = any(each.joint == "else" for each in sentence)
            is_request = not has_mark or (_is_a_wish(words, tokens) and not is_either_or)
            asks = asks or not is_request
        elif first in english.ASKING and (
            piece.joint != "," or first not in ("which", "who", "where")
        ):
            asks = True
        elif first in english.AUXILIARIES and second != "not":
            is_inverted = second in ("i", "we", "you", "it", "there", "they", "anyone", "that")
            is_bare = first in ("does", "did", "is", "should", "was") and piece is sentence[0]
            is_proposal = second == "you" or (first, second) in (("do", "it"), ("shall", "we"))
            asks = asks or (is_inverted and not is_proposal) or is_bare
        piece.asks = asks or "question" in words
    if any("bargain" in piece.manners for piece in sentence):
        has_mark, is_request = True, False
    if has_mark and not asks and not is_request:
        # In "build a mine, ok?" only the tag is asked.
        last = sentence[-1]
        is_tag = last.end - last.start < 3 and all(
            token.word in english.CHATTER for token in tokens[last.start : last.end]
        )
        for piece in [last] if is_tag else sentence:
            piece.asks = piece.may_offer = True


def _is_a_wish(words: list[str], tokens: Sequence[Token]) -> bool:
    """Whether "can I ...?" asks for the thing to be done. It may only ask what the rules allow."""
    is_polite = not _COURTESIES.isdisjoint(token.word for token in tokens)
    is_direct = not {"get", "have", "you"}.isdisjoint(words[1:3])
    is_formal = words[0] == "may" or words[:2] == ["could", "we"]
    return is_polite or is_direct or is_formal or bool(_NOW.search(" ".join(words)))


def _find_idle_talk(
    sentence: list[Piece], tokens: Sequence[Token], manners: dict[int, str]
) -> None:
    """A condition makes its sentence idle. A word such as "later" does so from there on."""
    is_idle = False
    conditional = _conditional_from(sentence, tokens)
    for before, piece in zip([None, *sentence], sentence, strict=False):
        words = [token.word for token in tokens[piece.start : piece.end]]
        if piece.joint in ("but", "so") or _NOW.search(" ".join(words)):
            is_idle = False
        if "later" in piece.manners and not _PURPOSE.search(" ".join(words)):
            is_idle = True
            if before and (len(words) < 3 or "against" in words):
                before.is_idle = True  # as in "a fortress, maybe"
        said = (tokens[at].word for at in range(piece.start, piece.end) if at not in manners)
        if before and piece.joint == "but" and not _OBSTACLES.isdisjoint(said):
            before.is_idle = True  # as in "I would love a fortress, but I cannot afford one"
        piece.is_idle = is_idle or piece.start >= conditional
        if piece.closer == "," and len(words) > 3 and _MEMORY.search(" ".join(words)):
            is_idle = False  # as in "last month was hard, build a farm"


def _conditional_from(sentence: list[Piece], tokens: Sequence[Token]) -> int:
    """The position from which the sentence depends on a condition, which may be past its end.

    In "build a fort, if they come we will need it", the condition has an outcome of its own.
    """
    condition = next((piece for piece in sentence if "if" in piece.manners), None)
    if not condition:
        return sentence[-1].end
    rest = {token.word for token in tokens[condition.start + 2 : sentence[-1].end]}
    is_apart = tokens[condition.start - 1].word in (",", "and", "-", "because")
    has_outcome = not rest.isdisjoint(("ill", "well", "we", "i", "im", "then"))
    return condition.start if is_apart and has_outcome else 0
