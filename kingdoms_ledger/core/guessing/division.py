"""Dividing a message into the clauses that, between them, explain the most of it."""

from typing import NamedTuple

from . import english
from .answers import answer_in
from .clauses import Clause, ClauseReading, MarkedText
from .context import heading_of, is_empty
from .frames import Frame
from .judging import missing
from .loans import loan_in
from .pieces import Piece
from .search import OrderSearch
from .tokens import STOPS

_CANCELLING = english.words_of("cancel scratch forget stop skip")
_REMARKS = english.words_of("have has got had ive weve own owns built yay woo wow nice ugh")
_ASKING_FOR = english.words_of("please new another more just x")
_MOST_IF_LACKING = 0.6
_MOST_PIECES = 6
_MOST_WORDS = 60
_STEPS_FOR_A_CLAUSE = 120


class _Path(NamedTuple):
    score: float
    readings: tuple[ClauseReading, ...]


def divide(message: MarkedText, first: int, search: OrderSearch) -> list[ClauseReading]:
    """The readings of the pieces from number `first` on. A piece may be in none of them."""
    pieces = message.pieces
    # An answer is compared with every open request.
    steps = _STEPS_FOR_A_CLAUSE + 3 * (len(message.player.offers) + len(message.player.requests))
    best = {first: _Path(0, ())}
    for start in range(first, len(pieces)):
        path = best[start]
        if start + 1 not in best or best[start + 1].score < path.score:
            best[start + 1] = path
        for end in range(start + 1, min(start + _MOST_PIECES, len(pieces)) + 1):
            clause = Clause(message, pieces[start:end])
            if not _may_be_one_clause(clause) or not search.spend(steps):
                break
            if reading := _read(clause, start, path.readings, search):
                # An order that lacks something is still worth more than no reading at all.
                is_lacking = reading.frame is not None and missing(reading)
                worth = min(reading.score, _MOST_IF_LACKING) if is_lacking else reading.score
                score = path.score + max(worth, 0.01)
                if end not in best or score > best[end].score:
                    best[end] = _Path(score, (*path.readings, reading))
    return list(best[len(pieces)].readings)


def _may_be_one_clause(clause: Clause) -> bool:
    """It goes past a full stop only for a deal's terms, a name, or a few words with no verb."""
    message, last = clause.message, Clause(clause.message, clause.pieces[-1:])
    if clause.end - clause.start > _MOST_WORDS:
        return False
    if len(clause.pieces) == 1 or last.pieces[0].joint not in STOPS:
        return True
    verbs = [mark.meaning.owner for mark in last.marks if mark.meaning.kind == "verb"]
    if last.marked("good") or (len(last.positions) < 3 and clause.marked("good")):
        return not verbs or any(isinstance(verb, Frame) and verb.is_deal for verb in verbs)
    is_a_list = (
        last.line > clause.line
        and last.marked("term")
        and message.word(clause.pieces[-2].end) != ":"
    )
    return not (verbs or is_a_list) and len(last.positions) < 10


def _read(
    clause: Clause, index: int, earlier: tuple[ClauseReading, ...], search: OrderSearch
) -> ClauseReading | None:
    message, pieces = clause.message, clause.pieces
    found = [loan_in(clause), answer_in(clause) if len(pieces) == 1 else None]
    last = earlier[-1] if earlier else None
    unread = [
        p
        for p in message.pieces[max(index - 4, 0) : index]
        if not last or p.start >= last.clause.end
    ]
    unread = [piece for piece in unread if not is_empty(message, piece)]
    said_before = [piece for piece in unread if piece.sentence == pieces[0].sentence]
    if _may_be_an_order(clause, said_before):
        is_listed = _continues_a_remark(clause, said_before)
        shares = last if last and not unread and _may_share_a_verb(last, clause) else None
        found.append(
            search.best(
                clause,
                shares,
                may_be_verbless=not is_listed or len(pieces) > 1 or _has_amounts(clause),
            )
        )
    return max(filter(None, found), key=lambda reading: reading.score, default=None)


def _continues_a_remark(clause: Clause, said_before: list[Piece]) -> bool:
    """Whether it may be the next item of a list that gives no orders: "I have a mine, a hub"."""
    joint = clause.pieces[0].joint
    if not said_before or joint not in (",", "and", "else"):
        return False
    before = Clause(clause.message, said_before)
    is_a_list = before.marked("term") or not _REMARKS.isdisjoint(before.words)
    is_firm = joint == "," and not any(piece.is_idle or piece.asks for piece in said_before)
    is_asked_for = not _ASKING_FOR.isdisjoint(clause.words) or bool(clause.marked("thing"))
    if "instead" in clause.words:
        return not is_firm
    return bool(is_a_list) or not (is_firm and is_asked_for)


def _has_amounts(clause: Clause) -> bool:
    return len(clause.marked("good")) > 1


def _may_be_an_order(clause: Clause, said_before: list[Piece]) -> bool:
    message, pieces = clause.message, clause.pieces
    if any(p.is_idle or (p.asks and not p.may_offer) for p in pieces):
        return False
    if pieces[0].joint in ("because", "while") or any(p.joint == "else" for p in pieces[1:]):
        return False
    if len(pieces) > 1 and heading_of(message, pieces[-1]) and pieces[-1].closer == ":":
        return False
    is_joined = said_before and pieces[0].joint in ("and", "else", "then")
    return not (is_joined and _continues_anothers_deed(clause, said_before[-1]))


def _continues_anothers_deed(clause: Clause, earlier: Piece) -> bool:
    """In "they will march and attack", the second verb has the first one's subject.

    A denial carries over in the same way: "we will not march and attack".
    """
    message, before = clause.message, Clause(clause.message, [earlier])
    subjects = (mark for mark in clause.marked("thing") if mark.start <= clause.start + 1)
    if clause.words[0] in english.SPEAKERS or any(map(clause.names_own_nation, subjects)):
        return False
    opening = before.words[:4]
    is_theirs = any(message.is_foreign(m) and m.start <= before.start + 1 for m in before.marks)
    is_denied = not english.NEGATIONS.isdisjoint(opening) and opening[0] not in _CANCELLING
    return is_theirs or is_denied or opening[0] in english.OTHERS


def _may_share_a_verb(last: ClauseReading, clause: Clause) -> bool:
    """Within a sentence it may. Across sentences it may only under a heading such as "Build:"."""
    if (
        last.clause.pieces[-1].sentence == clause.pieces[0].sentence
        or clause.pieces[0].joint == "else"
    ):
        return True
    last = last.head
    return (
        last.verb is not None
        and clause.message.word(last.verb.end) in (":", *STOPS)
        and len(last.clause.pieces) > 1
    )
