"""How much speaks against a reading: the words that it leaves unexplained, and where they stand.

An unknown adjective or a reason costs little. An unknown object ("send a spy") or a negation
rules the reading out. The words before the verb are judged in `subjects`.
"""

from ..model.names import NATION, SETTLEMENT, kind_of
from . import english
from .candidates import Candidate
from .deals import DEALING
from .english import words_of

TOO_MUCH = 1.25
"""A reading with this much doubt is dropped."""
SLIGHT, SOME = 0.1, 0.65

_STATES = english.BEING | english.STATING | words_of("have ive weve got like")
_DENIALS = english.NEGATIONS | english.EXCLUDING
_BEFORE_ASIDES = words_of("level from category tier size spend with costs")
_EVERYWHERE = words_of("each every all both everywhere")


def rest_doubt(candidate: Candidate, positions: list[int], is_main: bool) -> float:
    """For the words after the verb, or for a piece that is not the main one and has no verb."""
    message, verb = candidate.message, candidate.verb
    telling = (at for fill in candidate.fills if fill.tells for at in fill.span)
    has_object = not is_main or any(verb and at < verb.start for at in telling)
    doubt, in_phrase, resumes = 0.0, False, 0
    for index, at in enumerate(positions):
        word = message.words[at]
        if at < resumes:
            continue
        if at in candidate.explained:
            has_object, in_phrase = True, False
        elif message.tokens[at].bracketed:
            continue
        elif candidate.is_swap and at == candidate.clause.stranger:
            doubt += SOME
        elif word in _DENIALS or message.words[at : at + 2] == ["instead", "of"]:
            # In "a mine, not a farm, in Oak", the order goes on at the next preposition.
            later = (i for i in positions[index + 2 :] if message.words[i] in ("in", "at", "to"))
            resumes = next(later, positions[-1] + 1)
            is_contrast = has_object and index > 0 and word in english.EXCLUDING | {"instead"}
            is_used = not candidate.values.isdisjoint(range(at, resumes))
            doubt += SLIGHT if is_contrast and not is_used else TOO_MUCH
        elif has_object and index and _opens_a_reason(candidate, at):
            return doubt + _reason_doubt(candidate, positions[index:])
        elif word in english.FILLER or word in _STATES or _is_dealing(candidate, word):
            doubt += _small_word_doubt(candidate, at, is_main)
            in_phrase = in_phrase or word in english.PREPOSITIONS
        elif at in candidate.clause.names:
            doubt += name_doubt(candidate, at)
        elif message.tokens[at].number is not None:
            doubt += _number_doubt(candidate, at)
        elif _is_an_unknown_place(candidate, at):
            doubt += TOO_MUCH
        elif verb and is_main:
            doubt += _word_doubt(candidate, at, has_object, in_phrase)
        else:
            doubt += _stray_word_doubt(candidate, at, in_phrase)
    return doubt


def _is_dealing(candidate: Candidate, word: str) -> bool:
    """A deal may have a second verb, for the other side's part."""
    if candidate.verb or candidate.follows:
        return candidate.frame.is_deal and (word in DEALING or word in english.OTHERS)
    return candidate.frame.is_deal and word in ("return", "exchange", "you")


def _small_word_doubt(candidate: Candidate, at: int, is_main: bool) -> float:
    message = candidate.message
    word = message.words[at]
    is_statement = word in (english.STATING if candidate.verb else _STATES)
    if is_statement and candidate.follows and message.word(at + 1) in ("fine", "ok", "okay"):
        return SLIGHT  # as in "a fort, or else a mine is fine"
    if is_statement and not (candidate.is_swap and not is_main):
        return TOO_MUCH
    if word in _EVERYWHERE and message.word(at - 1) in ("in", "at") and candidate.lacks_a_place():
        return TOO_MUCH
    if word == "each" and candidate.is_swap and at - 1 in candidate.values:
        return 0 if message.word(at + 1) in ("time", "way") else TOO_MUCH  # a price for each one
    if word == "both" and not any(fill.slot.is_actor for fill in candidate.fills):
        return 0 if candidate.frame.has_nation_as_actor else TOO_MUCH
    if word in english.DEFINITE and candidate.may_stand_already(at + 1):
        if "to" in message.words[at : candidate.clause.end]:
            return TOO_MUCH  # as in "order the guild to make a crown"
        return SOME if candidate.verb and at + 1 in candidate.clause.names else TOO_MUCH
    return 0


def _opens_a_reason(candidate: Candidate, at: int) -> bool:
    word, after = candidate.message.words[at], candidate.message.word(at + 1)
    if word == "to":
        is_known = at + 1 in candidate.explained or at + 1 in candidate.clause.names
        is_known = is_known or after == "level"
        return after.isalpha() and after not in english.ARTICLES and not is_known
    if word == "for" and at + 1 in candidate.clause.names and candidate.lacks_a_place():
        return False  # as in "housing for Oak"
    is_price = word == "for" and candidate.frame.is_deal and max(candidate.values, default=0) > at
    return word in english.REASONS and not is_price


def _reason_doubt(candidate: Candidate, positions: list[int]) -> float:
    """Anything may be said in a reason, but the terms of an agreement must all be understood."""
    message, permission = candidate.message, candidate.frame.order.permission
    telling = [fill for fill in candidate.fills if fill.tells]
    if telling and not candidate.verb and all(min(fill.span) > positions[0] for fill in telling):
        return TOO_MUCH  # as in "thanks for allowing the mine"
    uncued = [fill for fill in candidate.fills if fill.span and not fill.cue]
    taken = 0 if candidate.frame.is_deal else sum(min(f.span) >= positions[0] for f in uncued)
    for at in positions if permission and permission.consent else ():
        mark = candidate.clause.names.get(at)
        is_a_term = mark is not None and (message.is_foreign(mark) or mark.meaning.kind == "good")
        if at not in candidate.explained and (is_a_term or message.tokens[at].number is not None):
            return TOO_MUCH
    return SLIGHT + SOME * taken


def name_doubt(candidate: Candidate, at: int) -> float:
    """For a place, a good or a kind of building that the reading has no use for."""
    clause, message, is_deal = candidate.clause, candidate.message, candidate.frame.is_deal
    mark = clause.names[at]
    kind, value = mark.meaning.kind, mark.meaning.value
    used = [message.player.names[fill.thing] for fill in candidate.fills if fill.thing]
    if at > mark.start or not candidate.explained.isdisjoint(mark.span):
        return 0
    if clause.names_own_nation(mark) or message.player.names.get(value) in used:
        return 0
    if kind == "good":
        return TOO_MUCH if is_deal else 0.3
    if kind == "term":
        is_setting = message.word_leading(at) in english.PREPOSITIONS
        if is_setting or mark.end in candidate.explained:
            return 0.4
        is_a_price = message.tokens[at - 1].number is not None
        return 1.0 if candidate.has_clear_verb or is_a_price else TOO_MUCH
    if message.is_foreign(mark):
        has_target = any(f.thing and f.thing not in message.player.own for f in candidate.fills)
        return 0.4 if has_target and not is_deal else TOO_MUCH
    if message.word_leading(at) == "from":
        return SLIGHT
    return SOME if kind_of(value) in (NATION, SETTLEMENT) else 1.0


def _number_doubt(candidate: Candidate, at: int) -> float:
    message = candidate.message
    before, after = message.word(at - 1), candidate.clause.names.get(at + 1)
    if message.words[at] == "one":
        return 0
    if candidate.frame.is_deal:
        return TOO_MUCH
    is_price = after is not None and after.meaning.kind == "good"
    is_aside = before in _BEFORE_ASIDES or before in english.MONTHS or message.tokens[at].ordinal
    return 0.2 if is_price or is_aside or at + 1 in candidate.explained else 0.9


def _is_an_unknown_place(candidate: Candidate, at: int) -> bool:
    """The capital would be the wrong place for "a mine in Atlantis"."""
    message = candidate.message
    is_last = at + 1 == candidate.clause.end and message.words[at] not in ("total", "haste")
    is_name = message.tokens[at].capital or is_last or message.words[at] in _EVERYWHERE
    is_placed = message.word(at - 1) in ("in", "at") or message.words[at] == "everywhere"
    return is_placed and is_name and candidate.lacks_a_place()


def _described(candidate: Candidate, at: int) -> int | None:
    """The understood word that this one describes, if it is an adjective."""
    message = candidate.message
    for noun in range(at + 1, min(at + 4, candidate.clause.end)):
        if noun in candidate.explained:
            return None if message.words[noun] in english.PREPOSITIONS else noun
        if message.words[noun] in english.SMALL or not message.words[noun].isalpha():
            break
    return None


def _word_doubt(candidate: Candidate, at: int, has_object: bool, in_phrase: bool) -> float:
    """For an unknown word after the verb."""
    message, is_vague = candidate.message, not candidate.has_clear_verb
    if (noun := _described(candidate, at)) is not None:
        is_place = any(noun in fill.span and fill.thing for fill in candidate.fills)
        return SOME if is_place and not in_phrase else 0.2 + 0.2 * is_vague
    if in_phrase:
        return 0.15 if has_object else 0.4
    if message.words[at].endswith("ly"):
        return SLIGHT
    is_second_object = message.word(at - 1) in english.ARTICLES  # as in "send Karrak a letter"
    if not has_object or is_second_object or message.tokens[at - 1].possessive:
        return TOO_MUCH
    return 0.45 + 0.3 * is_vague


def _stray_word_doubt(candidate: Candidate, at: int, in_phrase: bool) -> float:
    """For an unknown word in a piece without the verb."""
    message = candidate.message
    is_attached = in_phrase or _described(candidate, at) is not None
    if candidate.verb:
        return 0.3 if is_attached else SOME if at > candidate.verb.start else TOO_MUCH
    if message.words[at] == "level":
        return TOO_MUCH  # "guild to level 2" asks for no new guild
    if in_phrase and candidate.nouns and any(fill.cue for fill in candidate.fills):
        return 0.3  # the order is clear without it, as in "18 soldiers in what is left"
    kind = candidate.clause.names.get(at - 1)
    if kind and at + 1 > candidate.clause.positions[-1] and at - 1 in candidate.values:
        is_one = message.word(kind.start - 1) in ("a", "an", "another")
        return SOME if is_one and not message.words[at].endswith(("ed", "s")) else TOO_MUCH
    is_led = message.word(at - 1) in ("a", "an", "another")
    is_led = is_led or message.word_leading(at) in english.PREPOSITIONS
    return SOME if is_led and is_attached else TOO_MUCH
