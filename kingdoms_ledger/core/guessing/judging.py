"""Scoring a candidate by how much of its clause it explains, or ruling it out."""

import re

from ..basics import limits
from ..contract.values import Wholes
from . import english
from .candidates import Candidate
from .clauses import Clause, ClauseReading, Span
from .deals import SWAPPING
from .doubts import TOO_MUCH, rest_doubt
from .frames import GET, GIVE, Frame
from .omissions import continues_a_list, fill_from_context
from .pieces import Piece
from .subjects import subject_doubt

_LAUGHTER = english.words_of("lol lmao haha rofl xd")
_INTENTIONS = english.words_of("gonna going will ill wanna want")
_MUSINGS = english.words_of("should ought almost nearly deserves deserve swear")
_NO_PLAIN_DEAL = re.compile(
    r"\b(?:(?:need|want|like|get|have) a loan|anonymous(?:ly)?|no return address)\b"
)
_FOR_LACKING = 1.5
_FOR_EACH_CLAUSE = 0.8
"""One clause that explains some words is likelier than two that explain the same."""


def judged(candidate: Candidate) -> ClauseReading | None:
    clause, count = candidate.clause, candidate.count[0]
    if not _has_grounds(candidate) or not _holds_together(clause, candidate.explained):
        return None
    if _takes_what_is_denied(candidate) or _misses_the_deal(candidate):
        return None
    if count > limits.GUESSED_REPEATS or (doubt := _doubt(candidate)) >= TOO_MUCH:
        return None
    if candidate.frame.phrasing.drastic and not _is_firm(candidate, doubt):
        return None
    fills = {fill.slot.name: fill for fill in candidate.fills}
    reading = ClauseReading(
        clause, 0, candidate.frame, fills, candidate.verb, count, candidate.follows
    )
    fill_from_context(reading, candidate)
    lacks = missing(reading)
    if (lacks and not _is_worth_asking(candidate)) or not _may_be_asked(reading, lacks):
        return None
    joints = sum(0.5 if piece.joint in (".", ";", "?") else 0.1 for piece in clause.pieces[1:])
    costs = doubt + joints + _FOR_LACKING * bool(lacks) + _FOR_EACH_CLAUSE
    reading.score = _gain(candidate) - costs
    return reading if reading.score > (-1 if candidate.has_clear_verb else 0) else None


def _has_grounds(candidate: Candidate) -> bool:
    """Something must point to this order: its verb, its noun, a telling value or a list."""
    if candidate.has_clear_verb or any(fill.tells for fill in candidate.fills):
        return True
    if candidate.nouns:
        clause = candidate.clause
        is_an_item = clause.pieces[0].joint == "and" and clause.words[0] in ("a", "an")
        return (
            bool(candidate.verb or candidate.fills or is_an_item) or len(candidate.frame.slots) < 2
        )
    before = candidate.follows
    return before is not None and continues_a_list(candidate.clause, candidate.fills, before)


def _takes_what_is_denied(candidate: Candidate) -> bool:
    """In "set it to harvest not eat", eating is the one value that is surely not meant."""
    message = candidate.message
    leads = (message.lead_in(min(fill.span)) - 1 for fill in candidate.fills if fill.span)
    return any(message.word(at) == "not" and at not in message.manners for at in leads)


def _misses_the_deal(candidate: Candidate) -> bool:
    """Whether the words ask for a deal that this reading would turn into another.

    A loan is no gift, an offer always names its sender, and nobody swaps a good for itself.
    """
    if not candidate.frame.is_deal:
        return False
    message, clause = candidate.message, candidate.clause
    if _NO_PLAIN_DEAL.search(" ".join(message.words[clause.sentence.start : clause.end + 4])):
        return True
    sides = [fill.span for fill in candidate.fills if fill.slot.name in (GIVE, GET)]
    goods = [{m.meaning.value for m in clause.marked("good") if m.span <= side} for side in sides]
    return len(goods) == 2 and bool(goods[0] & goods[1])


def _is_firm(candidate: Candidate, doubt: float) -> bool:
    """A drastic order is not guessed from a jest, a musing, or a clause that is half understood."""
    words = set(candidate.clause.words)
    is_boast = bool(words & _LAUGHTER) and bool(words & _INTENTIONS)
    if words & _MUSINGS or is_boast:
        return False
    if candidate.has_clear_verb:
        return doubt < 0.9
    verb = candidate.verb
    is_described = verb and candidate.message.word(verb.start - 1) == "is"  # "it is killing me"
    return doubt < 0.55 and not is_described


def _is_worth_asking(candidate: Candidate) -> bool:
    verb = candidate.verb
    is_spelt = verb is not None and not candidate.message.tokens[verb.start].misspelt
    return is_spelt or candidate.is_swap or bool(candidate.nouns and candidate.fills)


def _doubt(candidate: Candidate) -> float:
    clause, verb = candidate.clause, candidate.verb
    doubt = subject_doubt(candidate, verb) if verb else 0.0
    for piece in clause.pieces:
        is_main = verb is not None and piece.start <= verb.start < piece.end
        if is_main and _has_object_before(candidate, piece):
            return TOO_MUCH
        start = verb.end if verb and is_main else piece.start
        positions = [at for at in clause.positions if start <= at < piece.end]
        doubt += rest_doubt(candidate, positions, is_main)
    return doubt


def _has_object_before(candidate: Candidate, piece: Piece) -> bool:
    """Whether the verb's piece takes for its object what is an order of its own.

    Both "a barracks, and raise the old one" and "a mine, set to stone" are two orders.
    """
    kinds = (f for f in candidate.fills if not (f.thing or isinstance(f.slot.value, Wholes)))
    starts = [
        at
        for at in (min(fill.span) for fill in kinds if fill.span and not fill.is_new_name)
        if at < piece.start and candidate.message.word_leading(at) not in english.PREPOSITIONS
    ]
    if not starts or candidate.frame.is_deal:
        return False
    is_new = candidate.message.word(starts[0] - 1) in ("a", "an", "another")
    return piece.joint in ("and", "then") or (is_new and candidate.frame.phrasing.anywhere)


def _gain(candidate: Candidate) -> float:
    gain = sum(fill.score for fill in candidate.fills) + bool(candidate.nouns)
    gain += 0.15 * len(candidate.nouns | candidate.extras) + 0.5 * len(candidate.count[1])
    # The parts of one deal each have a verb, and would otherwise be read as two deals.
    if candidate.frame.is_deal:
        terms = [f for f in candidate.fills if f.slot.name in (GIVE, GET) or f.is_flag]
        gain += 5.5 * (len(terms) > 1)
    if verb := candidate.verb:
        gain += (1.8 if candidate.has_clear_verb else 1.2) + 0.35 * (len(candidate.verb_span) - 1)
        return gain - 0.3 * candidate.message.tokens[verb.start].misspelt
    if candidate.follows:
        return gain + 0.5
    return gain - 0.8 * _opens_with_another_verb(candidate.clause, candidate.frame)


def _opens_with_another_verb(clause: Clause, frame: Frame) -> bool:
    first = clause.message.starting_at.get(clause.start, ())
    return any(m.meaning.kind == "verb" and m.meaning.owner is not frame for m in first)


def _holds_together(clause: Clause, explained: Span) -> bool:
    """Its first and last pieces must add something, and any other that does not must be chatter."""
    for piece in clause.pieces:
        if explained.isdisjoint(span := range(piece.start, piece.end)):
            is_end = piece is clause.pieces[0] or piece is clause.pieces[-1]
            if is_end or not english.FILLER.issuperset(clause.message.words[at] for at in span):
                return False
    return True


def _may_be_asked(reading: ClauseReading, lacks: list[str]) -> bool:
    """A question can be a whole offer, but never a gift."""
    if not any(piece.asks for piece in reading.clause.pieces):
        return True
    is_swap = GIVE in reading.fills and GET in reading.fills
    return is_swap or not (lacks or GIVE in reading.fills)


def missing(reading: ClauseReading) -> list[str]:
    """The fields that are still needed, apart from the one that says who acts."""
    frame, fills, message = reading.frame, reading.fills, reading.clause.message
    assert frame
    lacks = [name for name, fill in fills.items() if fill.typed is None]
    needed = (
        s for s in frame.slots if (s.field.required or s.cue.needed) and s.cue.default is None
    )
    lacks += [s.name for s in needed if s.name not in fills and not s.is_actor]
    if frame.is_deal and not any(s.cue.default is not None for s in frame.slots):
        sides = [side for side in (GIVE, GET) if not any(name.startswith(side) for name in fills)]
        is_swap = reading.verb is not None and message.words[reading.verb.start] in SWAPPING
        is_bare = not reading.verb and any(fill.span for fill in fills.values())
        is_directed = not {"to", "from", "tribute"}.isdisjoint(reading.clause.words)
        if len(sides) == 2 or is_swap or (is_bare and not (reading.follows or is_directed)):
            lacks += sides
    return lacks
