"""Reading a piece as an answer to an offer, as a withdrawal, or as "my orders are all in"."""

import re

from . import english
from .answer_words import BARE, HINTS, OFFER, PLAIN, AnswerVerb
from .clauses import Clause, ClauseReading
from .english import words_of
from .open_requests import concerns_an_offer, evidence_for, keeps_to_the_terms, request_meant
from .readiness import says_ready
from .results import GuessedAnswer, OpenRequest

_HARMLESS = english.FILLER | words_of(
    "last previous earlier latest sent made very much generous kind number building message post "
    "not asked ordered requested queued submitted posted about anymore after before bother list "
    "record "
    "queue pending what waiting"
)
_NOT_OURS = english.NEGATIONS | english.OTHERS - {"you"} | {"hope", "had", "was"}
_RESERVATIONS = english.NEGATIONS | words_of("but though although however only hope whether think")
_DESCRIBES = re.compile(r"\b(?:(?:a|the|my|our) (?!trades|deals|offers)\w+|is \w+ing)$")
"""The last word withdraws nothing in "the axes" or in "it is killing"."""
_IN_WHAT_WAY = re.compile(r"easy|apart|elsewhere|literally|personally|seriously|\w+sel(?:f|ves)")
"""These are no names in "take it easy" or in "do it yourself"."""
_AFTER_TERMS: dict[str, AnswerVerb] = {"done": "agree", "pass": "decline"}
_HINT_SCORE = 5.5
"""A hint beats an order that lacks something, and loses to a whole deal."""


def answer_in(clause: Clause) -> ClauseReading | None:
    """The clause is one piece."""
    piece = clause.pieces[0]
    if piece.asks:
        return None
    if reading := _answer_after_terms(clause):
        return reading
    if says_ready(clause):
        return ClauseReading(clause, 3, answer=GuessedAnswer("ready", clause.line))
    if piece.is_idle:
        return None
    return _plain_answer(clause) or _hinted_answer(clause) or _bare_answer(clause)


def _reading(clause: Clause, verb: AnswerVerb, request: OpenRequest, score: float) -> ClauseReading:
    return ClauseReading(clause, score, answer=GuessedAnswer(verb, clause.line, request.number))


def _full_score(clause: Clause) -> float:
    """It beats any order that the same words could be."""
    return 4 + 1.2 * len(clause.positions)


def _around(clause: Clause, pattern: re.Pattern[str]) -> tuple[list[int], list[int]] | None:
    """The positions of the words before and after the pattern, if the clause has it."""
    said = " ".join(clause.message.words[at] for at in clause.positions)
    if not (found := pattern.search(said)):
        return None
    first, last = said.count(" ", 0, found.start()), said.count(" ", 0, found.end())
    return clause.positions[:first], clause.positions[last + 1 :]


def _answer_after_terms(clause: Clause) -> ClauseReading | None:
    """In "4 spice for 3 gp? Done", the last word answers the offer and does not end the turn.

    So does "pass" after the name of the offer's sender.
    """
    message = clause.message
    verb = _AFTER_TERMS.get(" ".join(clause.words))
    earlier = [piece for piece in message.pieces if piece.end <= clause.start][-1:]
    if not (verb and earlier and (request := request_meant(clause, verb))):
        return None
    terms = Clause(message, earlier)
    is_quoted = terms.marked("good") and keeps_to_the_terms(terms, request)
    is_told_no = verb == "decline" and "nation" in evidence_for(clause, request)
    return _reading(clause, verb, request, 3) if is_quoted or is_told_no else None


def _plain_answer(clause: Clause) -> ClauseReading | None:
    for verb, pattern in PLAIN.items():
        if not (around := _around(clause, pattern)):
            continue
        before, after = around
        request = request_meant(clause, verb)
        if _is_spoken_to(clause, after):
            after = []
        if not (request and _is_our_word(clause, before) and _has_no_other_object(clause, after)):
            return None
        if verb == "agree" and _may_agree_to_something_else(clause, request):
            return None
        return _reading(clause, verb, request, _full_score(clause))
    return None


def _hinted_answer(clause: Clause) -> ClauseReading | None:
    for verb, pattern in HINTS.items():
        around = _around(clause, pattern)
        if not around or not (request := request_meant(clause, verb)):
            continue
        before, after = around
        evidence = evidence_for(clause, request)
        is_spoken_of = len(evidence) > 1
        if not keeps_to_the_terms(clause, request) or not _has_no_other_object(clause, after):
            continue
        if verb == "withdraw":
            is_a_verb = not _DESCRIBES.search(" ".join(clause.words[: len(before) + 1]))
            if evidence & {"offer", "terms"} and _is_our_word(clause, before) and is_a_verb:
                return _reading(clause, verb, request, _full_score(clause))
        elif is_spoken_of and (verb == "decline" or not _has_reservations(clause)):
            return _reading(clause, verb, request, _HINT_SCORE)
    return None


def _bare_answer(clause: Clause) -> ClauseReading | None:
    named = {at for mark in clause.marked("thing") for at in mark.span}
    rest = {clause.message.words[at] for at in clause.positions if at not in named}
    for verb, words in BARE.items():
        if named and verb == "agree":
            words |= {"ok", "okay", "fine"}
        is_bare = rest & words and rest <= words | english.CHATTER | {"@", "tell", "to", "the"}
        if is_bare and (request := request_meant(clause, verb)):
            reading = _reading(clause, verb, request, 0.5)
            reading.is_faint = not named
            return reading
    return None


def _has_reservations(clause: Clause) -> bool:
    """A player who praises an offer, but also doubts it or asks about it, has not agreed yet."""
    later = (piece for piece in clause.message.pieces if piece.start > clause.start)
    is_undecided = any(piece.asks or piece.is_idle for piece in later)
    return is_undecided or not _RESERVATIONS.isdisjoint(clause.sentence.words)


def _may_agree_to_something_else(clause: Clause, request: OpenRequest) -> bool:
    """As in "a mine should do it", or in "I'll take it" after talk of a foreign town."""
    message = clause.message
    if _bargains(clause, request) or re.match(
        r"\w+ing .* (?:would|is|was) ", " ".join(clause.words)
    ):
        return True
    if clause.words[0] == "signed" and clause.start and clause.end < len(message.words) - 1:
        return True  # it may come before the name that ends a letter
    if "it" not in clause.words:
        return False
    earlier = (m for m in message.things if m.end <= clause.start and message.is_foreign(m))
    is_elsewhere = not all(concerns_an_offer(message, mark) for mark in earlier)
    return is_elsewhere or "should" in clause.words or not keeps_to_the_terms(clause, request)


def _bargains(clause: Clause, request: OpenRequest) -> bool:
    """Whether it agrees only on other terms: "make it 4 and we have a deal", "yes, but for 2"."""
    message, pieces = clause.message, clause.sentence.pieces
    at = pieces.index(clause.pieces[0])
    before = pieces[at - 1 : at] if "deal" in clause.words and pieces[at].joint == "and" else []
    after = [piece for piece in pieces[at + 1 : at + 2] if piece.joint == "but"]
    parts = [clause, *(Clause(message, [piece]) for piece in (*before, *after))]
    priced = (part for part in parts if part.marked("good") or "make" in part.words)
    return not all(keeps_to_the_terms(part, request) for part in priced)


def _is_our_word(clause: Clause, before: list[int]) -> bool:
    """Whether the words before the verb make it this player who answers."""
    message = clause.message
    lead = [message.words[at] for at in before]
    if _NOT_OURS.intersection(lead):
        return False
    if re.search(OFFER, " ".join(lead)) or (english.SPEAKERS | {"you", "youve"}).intersection(lead):
        return True
    subjects = (m for m in clause.marked("thing") if message.is_foreign(m) and m.start in before)
    leads = (message.word_leading(mark.start) for mark in subjects if "@" not in lead)
    return all(word in ("tell", "to", "ok", "okay", "sorry", "thanks") for word in leads)


def _is_spoken_to(clause: Clause, after: list[int]) -> bool:
    """Whether all that follows a whole answer could be a name: "agreed sam", "accept @sam"."""
    words = [clause.message.words[at] for at in after]
    if len(words) == 2 and words[0] == "@":
        return True
    if len(words) != 1 or not words[0].isalpha() or _IN_WHAT_WAY.fullmatch(words[0]):
        return False
    is_whole = clause.message.word(after[0] - 1).endswith(("ed", "it"))
    return is_whole and after[0] - clause.start < 3 and words[0] not in english.COMMON


def _has_no_other_object(clause: Clause, after: list[int]) -> bool:
    """Whether the words after the verb leave a request as its object. "Accept my fate" does not."""
    message = clause.message
    marks = (mark for mark in clause.marks if mark.meaning.kind not in ("vague", "extra"))
    known = {at for mark in marks for at in mark.span}
    rest = (at for at in after if at not in known and message.tokens[at].number is None)
    unknown = next((at for at in rest if message.words[at] not in _HARMLESS), None)
    if unknown is None or message.word(unknown - 1) == "with":
        return True
    return bool(re.search(rf"\b{OFFER}\b", " ".join(clause.words)))
