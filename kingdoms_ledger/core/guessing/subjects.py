"""Judging the words before a verb, which must make it this player's own wish for the present."""

from . import english
from .candidates import Candidate
from .clauses import MarkedText
from .deals import DEALING
from .doubts import SLIGHT, SOME, TOO_MUCH, name_doubt
from .english import words_of
from .vocabulary import WordMark

_ASKING_FOR = words_of("ill well will id wed would can could may lets shall to please should")
_PASSIVE = words_of("be is are want wants like need needs get gets")
_PERFECT = words_of("has ive weve")
_PAST = words_of("was were had did been")
_BEFORE_A_TOPIC = words_of("for about after before without")
_COMMANDED = words_of("to decreed ordered commanded")
_REPORTING = words_of("offers offering wants needs asks")
_OURSELVES = words_of("me us i we ill well my our")
_HARMLESS = english.FILLER | english.WISHES
_BEFORE_ING = english.BEING | english.WISHES | english.SPEAKERS | {"into", "on", "by"}
_OPENINGS = english.ARTICLES | english.SPEAKERS | english.PREPOSITIONS


def subject_doubt(candidate: Candidate, verb: WordMark) -> float:
    clause, message = candidate.clause, candidate.message
    start = clause.piece_at(verb.start).start
    before = [at for at in clause.positions if start <= at < verb.start]
    before = [at for at in before if not message.tokens[at].bracketed]
    words = [message.words[at] for at in before]
    loose = [at for at in before if at not in candidate.explained]
    if any(message.words[at] in english.NEGATIONS for at in loose) or _ends_a_name(message, verb):
        return TOO_MUCH
    if _is_anothers_deed(candidate, before, verb) or not _is_present(candidate, words, verb):
        return TOO_MUCH
    loose = [at for at in loose if message.words[at] not in _HARMLESS]
    doubt = sum(name_doubt(candidate, at) for at in loose if at in clause.names)
    doubt += _noun_doubt(candidate, words, verb)
    for at in before:
        if message.word(at - 1) in english.DEFINITE and candidate.may_stand_already(at):
            doubt += SOME if verb.meaning.value == "past" else TOO_MUCH
    unknown = [at for at in loose if at not in clause.names and not message.tokens[at].number]
    if candidate.frame.is_deal:
        unknown = [at for at in unknown if message.words[at] not in DEALING | english.OTHERS]
    return doubt + (_story_doubt(candidate, words, unknown, verb) if unknown else 0)


def _ends_a_name(message: MarkedText, verb: WordMark) -> bool:
    """The last word of "the Eagle Knights" is no verb."""
    pair = message.as_typed(max(verb.start - 1, 0), verb.start + 1).split()
    is_titled = len(pair) == 2 and all(word.istitle() and word.isalpha() for word in pair)
    return is_titled and not message.word(verb.end).isalnum()


def _noun_doubt(candidate: Candidate, words: list[str], verb: WordMark) -> float:
    """The verb may be a noun, as in "the attack", or a purpose, as in "I need stone to build"."""
    last = "".join(words[-1:])
    if last == "to" and not {"need", "needs"}.isdisjoint(words[:-2]):
        return TOO_MUCH
    if last == "of":
        return TOO_MUCH
    is_noun = last in english.ARTICLES and not (last in ("that", "this") and len(words) > 1)
    is_title = candidate.message.word(verb.end) in (":", "with", "of", "on", "for")
    if not is_noun or is_title or english.WISHES.intersection(words):
        return 0
    return TOO_MUCH if last in english.DEFINITE else SOME


def _story_doubt(
    candidate: Candidate, words: list[str], unknown: list[int], verb: WordMark
) -> float:
    """Unknown words cost little where they read as the player's own people: "our masons raise"."""
    message, last = candidate.message, words[-1]
    wishes = bool(english.WISHES.intersection(words))
    if english.INTRIGUE.intersection(words):
        return TOO_MUCH
    if last == "to":
        return 0.3 if wishes or english.EFFORTS.intersection(words) else TOO_MUCH
    if verb.meaning.value == "ing" and last not in _BEFORE_ING:
        return TOO_MUCH
    is_told = message.words[verb.start].endswith("s") or last in english.FILLER
    is_named = all(message.tokens[at].capital for at in unknown[1:] or [verb.start])
    vagueness = 0 if candidate.has_clear_verb else 0.3
    if is_told or is_named or wishes or words[0] in _OPENINGS:
        return vagueness + min(SLIGHT * len(unknown), 0.5)
    return vagueness + 0.45 * len(unknown)


def _is_present(candidate: Candidate, words: list[str], verb: WordMark) -> bool:
    """A past form is an order only in the passive: "be raised", "I want it built"."""
    said = set(words)
    if candidate.message.words[verb.start] in ("have", "like", "having"):
        return bool(said & _ASKING_FOR)
    is_spoken_of = verb.meaning.value == "ing" and not _BEFORE_A_TOPIC.isdisjoint(words[-1:])
    if said & _PAST or (is_spoken_of and not said & english.WISHES):
        return False
    if said & _PERFECT:
        return bool(said & _COMMANDED)
    is_arranged = "have" in words[:-1] and words[-1] != "just"
    return verb.meaning.value != "past" or is_arranged or bool(said & _PASSIVE)


def _is_anothers_deed(candidate: Candidate, before: list[int], verb: WordMark) -> bool:
    clause, message = candidate.clause, candidate.message
    if verb.meaning.value == "past":
        return False  # the subject of a passive is what the order acts on
    for at in reversed(before):
        word, mark = message.words[at], clause.names.get(at)
        if word in english.SPEAKERS or (mark and clause.names_own_nation(mark)):
            return False
        if mark and message.is_foreign(mark):
            is_object = message.word_leading(mark.start) in english.PREPOSITIONS
            if message.word_leading(mark.start) == "and" and "me" in clause.words:
                return False  # as in "me and Karrak are allies"
            if not is_object and message.word(mark.start - 1) != "@":
                return not _is_proposal(candidate, verb)
        asks_the_dm = word == "you" and message.word(at - 1) in ("can", "could", "would", "will")
        if word in english.OTHERS and not asks_the_dm:
            return not _is_proposal(candidate, verb)
    return False


def _is_proposal(candidate: Candidate, verb: WordMark) -> bool:
    """A deal may be told from the other side, if the player has a part in it."""
    clause, words = candidate.clause, candidate.message.words
    if not candidate.frame.is_deal or words[verb.start] in _REPORTING:
        return False
    names_us = any(map(clause.names_own_nation, clause.marked("thing")))
    is_offered = words[verb.start - 1 : verb.end] == ["can", "have"]
    is_put_to_them = candidate.is_swap and not {"you", "anyone"}.isdisjoint(clause.words)
    return names_us or is_offered or is_put_to_them or bool(_OURSELVES.intersection(clause.words))
