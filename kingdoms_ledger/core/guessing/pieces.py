"""Cutting a message into pieces at its punctuation and conjunctions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from . import english
from .manners import manners_in
from .tokens import PUNCTUATION, STOPS, Token
from .vocabulary import WordMark

_LAST_WORDS = english.words_of("asap please lol lmao haha now")
_SUBJECTS = english.words_of("im theyre its thats")
_REMARKING = english.words_of("need are keep really dont cant hate love")


class Piece(Struct):
    """A run of words with no punctuation or conjunction in it, by their positions."""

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
    uncut |= _joint_subjects(tokens, marks)
    pieces = list(_cut(tokens, manners, uncut, _run_ons(tokens, marks, manners)))
    for piece in pieces:
        piece.manners = {manners[at] for at in range(piece.start, piece.end) if at in manners}
    for sentence in sentences_of(pieces):
        if sentence[-1].closer == "else" and len(sentence) > 1 and sentence[-1].joint == ",":
            sentence[-1].joint = "else"  # as in "a hub if possible, housing if not"
    return PieceLayout(pieces, manners)


def sentences_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    return [list(group) for _, group in groupby(pieces, lambda piece: piece.sentence)]


def _joins_a_name(tokens: Sequence[Token], at: int, known: set[int]) -> bool:
    """The ampersand of "Smith & Sons"."""
    is_sign = tokens[at].word == "and" and tokens[at].end - tokens[at].start == 1
    return is_sign and all(tokens[i].capital and i not in known for i in (at - 1, at + 1))


def _joint_subjects(tokens: Sequence[Token], marks: Sequence[WordMark]) -> set[int]:
    """Where the "and" of "me and Karrak" or "Karrak and I" stands, at the start of a sentence."""
    words = [".", ".", *(token.word for token in tokens), ".", ".", "."]
    found = set()
    for mark in (each for each in marks if each.meaning.kind == "thing"):
        start = mark.start - (words[mark.start + 1] == "the")
        if words[start : start + 2] == ["me", "and"]:
            found.add(start - 1)
        if words[start + 1] in PUNCTUATION and words[mark.end + 2 : mark.end + 4] == ["and", "i"]:
            found.add(mark.end)
    return found


def _run_ons(
    tokens: Sequence[Token], marks: Sequence[WordMark], manners: dict[int, str]
) -> set[int]:
    """Where a new clause starts without a comma: "a farm in Oak we need food"."""
    ends = {m.end: m.meaning.kind for m in marks if m.meaning.kind in ("thing", "term")}
    verbs = {
        m.start for m in marks if m.meaning[:2] == ("verb", "plain") and not m.meaning.particle
    }
    verbs -= {m.start for m in marks if m.meaning.kind in ("thing", "term", "good", "noun")}
    terms = {m.start for m in marks if m.meaning.kind == "term"}
    terms -= {m.start for m in marks if m.meaning.kind == "good"}
    counts = {at - 1 for at in terms if at and tokens[at - 1].number}
    found, start = set(), 0
    for at, token in enumerate(tokens[:-1]):
        if token.word in PUNCTUATION or token.word in english.JOINERS:
            start = at + 1
        elif at - start > 1 and at not in manners:
            is_over = at in ends or tokens[at - 1].word in _LAST_WORDS
            is_over = is_over or (at - 1 in verbs and tokens[at - 2].word == "the")
            is_a_remark = token.word in _SUBJECTS or (
                token.word in ("we", "i", "they") and tokens[at + 1].word in _REMARKING
            )
            is_next_item = at in counts and not counts.isdisjoint(
                range(start, at)
            )  # as in "2 farms 1 mine"
            if is_over and (is_a_remark or is_next_item or {start, at} <= verbs):
                found.add(start := at)
    return found


def _cut(
    tokens: Sequence[Token], manners: dict[int, str], uncut: set[int], run_ons: set[int]
) -> Iterator[Piece]:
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
        is_a_condition = manners.get(at) in ("if", "bargain") and manners.get(at - 1) != manners[at]
        if piece and (is_a_condition or at in run_ons):
            piece.closer, joint = ",", ","
            yield piece
            piece = None
        piece = piece or Piece(at, at, sentence, joint)
        piece.end = at + 1
    if piece:
        yield piece


def _opens_a_clause(tokens: Sequence[Token], at: int) -> bool:
    """The "as" of "the hammers ring as our masons raise a wall" parts two clauses."""
    words = [token.word for token in tokens[at + 1 : at + 5]]
    is_long = len(words) == 4 and PUNCTUATION.isdisjoint(words[:3])
    return is_long and words[0] in ("the", "our", "we", "my")
