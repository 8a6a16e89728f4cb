"""Cutting a message into pieces at its punctuation and conjunctions, and finding their mood."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from . import english
from .manners import manners_in
from .tokens import PUNCTUATION, STOPS, Token
from .vocabulary import WordMark

_REQUEST = re.compile(
    r"(?:can|could|may) (?:i|we|you) (?!afford|even|still|ask|tell|explain|remind)"
)
_PURPOSE = re.compile(
    r"\w \w+ (?:before|since|in time for|ready for|ahead of"
    r"|to (?:prepare|get|help|feed|keep|be|last))\b"
    r".* (?:next \w+|later|spring|summer|autumn|winter)$"
)
_OBSTACLES = frozenset({"cant", "cannot", "afford", "not", "alas", "lack", "broke"})
_NOW = re.compile(r"\b(?:for now|right now|this (?:month|turn)|meanwhile|meantime|today)\b")


class Piece(Struct):
    start: int
    end: int
    sentence: int
    joint: str
    """What parts it from the piece before: punctuation, a conjunction or "else"."""
    closer: str = "."
    """The punctuation or the conjunction that ends it."""
    manners: set[str] = set()
    asks: bool = False
    """It is part of a question."""
    may_offer: bool = False
    """The question could be an offer, as "3 food for 2 metal?" is."""
    is_idle: bool = False
    """It is part of a plan, a threat or a memory."""


class PieceLayout(Struct):
    pieces: list[Piece]
    manners: dict[int, str]
    """The manner that each word expresses, by the word's position."""


def lay_out(tokens: Sequence[Token], marks: Sequence[WordMark]) -> PieceLayout:
    named = [m for m in marks if m.meaning.kind in ("thing", "term", "value", "good")]
    whole = [mark for mark in named if not mark.meaning.partial]
    names = {at for mark in whole if mark.meaning.kind != "value" for at in mark.span}
    manners = manners_in(
        tokens, names | {at for at, token in enumerate(tokens) if token.quote and token.capital}
    )
    uncut = {at for mark in whole for at in range(mark.start + 1, mark.end)}
    uncut |= {at for at in range(1, len(tokens) - 1) if _joins_a_name(tokens, at, names)}
    pieces = list(_cut(tokens, manners, uncut))
    sentences: dict[int, list[Piece]] = {}
    for piece in pieces:
        piece.manners = {manners[at] for at in range(piece.start, piece.end) if at in manners}
        sentences.setdefault(piece.sentence, []).append(piece)
    for sentence in sentences.values():
        if sentence[-1].closer == "else" and len(sentence) > 1 and sentence[-1].joint == ",":
            sentence[-1].joint = "else"  # as in "a hub if possible, housing if not"
        _find_questions(sentence, tokens, manners)
        _find_idle_talk(sentence, tokens, manners)
    return PieceLayout(pieces, manners)


def _joins_a_name(tokens: Sequence[Token], at: int, known: set[int]) -> bool:
    """The ampersand of "Smith & Sons"."""
    is_sign = tokens[at].word == "and" and tokens[at].end - tokens[at].start == 1
    return is_sign and all(tokens[i].capital and i not in known for i in (at - 1, at + 1))


def _cut(tokens: Sequence[Token], manners: dict[int, str], uncut: set[int]) -> Iterator[Piece]:
    piece, sentence, joint = None, 0, "."
    for at, token in enumerate(tokens):
        word = "else" if manners.get(at) == "else" else token.word
        is_joint = word in PUNCTUATION or (word in english.JOINERS and at not in manners)
        is_joint = is_joint or (
            word == "as" and at not in manners and bool(piece) and _opens_a_clause(tokens, at)
        )
        is_joint = (is_joint or manners.get(at) == "else") and at not in uncut
        if is_joint and not (token.bracketed and word in (",", "and", ":")):
            if piece:
                piece.closer, joint = word, ""
                yield piece
            piece, sentence = None, sentence + (word in STOPS)
            if word in ("else", "or") or joint == "else":
                joint = "else"
            elif joint not in STOPS:
                joint = word
            continue
        if piece and manners.get(at) in ("if", "bargain") and manners.get(at - 1) != manners[at]:
            piece.closer, joint = ",", ","
            yield piece
            piece = None
        piece = piece or Piece(at, at, sentence, joint)
        piece.end = at + 1
    if piece:
        yield piece


def _opens_a_clause(tokens: Sequence[Token], at: int) -> bool:
    """The "as" of "the hammers ring as our masons raise a wall" parts two clauses."""
    return at + 4 < len(tokens) and tokens[at + 1].word in ("the", "our", "we", "my")


def _find_questions(
    sentence: list[Piece], tokens: Sequence[Token], manners: dict[int, str]
) -> None:
    """A question runs from its first word to the end of its sentence."""
    asks = is_request = False
    has_mark = sentence[-1].closer == "?"
    for piece in sentence:
        words = [tokens[at].word for at in range(piece.start, piece.end) if at not in manners]
        while len(words) > 1 and words[0] in english.CHATTER - english.AUXILIARIES | {"wait", "@"}:
            del words[0]
        first, second, *_ = *words, "", ""
        if _REQUEST.match(" ".join(words) + " "):
            is_polite = not {"please", "pls", "thanks", "thank"}.isdisjoint(t.word for t in tokens)
            is_urgent = bool(_NOW.search(" ".join(words))) or bool(
                {"get", "have", "you"} & set(words[1:3])
            )
            is_request = not has_mark or is_polite or is_urgent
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


def _find_idle_talk(
    sentence: list[Piece], tokens: Sequence[Token], manners: dict[int, str]
) -> None:
    """A condition makes its whole sentence idle. A word such as "later" does so from there on."""
    is_idle = False
    has_condition = any("if" in piece.manners for piece in sentence)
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
        piece.is_idle = is_idle or has_condition
