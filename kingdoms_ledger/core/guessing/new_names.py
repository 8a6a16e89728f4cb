"""Finding a name of the player's own choosing, such as that of a new town or a discovery."""

from collections.abc import Iterator

from ..basics import limits
from . import english
from .clauses import Clause, Fill, MarkedText, Span
from .frames import Frame, Slot
from .tokens import PUNCTUATION, STOPS, key_of

_NAMING_WORDS = (
    "called, named, name, known as, dubbed, titled, christened, name is, name of, name will be, "
    "name shall be, the name, goes by, is called, is named, are called, its called, it is called, "
    "call the place, by the name of"
)
_NAMING = frozenset(map(key_of, _NAMING_WORDS.split(","))) | {
    key_of(f"{verb} {pronoun}")
    for verb in ("call", "calling", "called", "name", "naming", "named", "dub", "christen")
    for pronoun in ("it", "them", "him", "her", "this one")
}
_LINKS = english.words_of("of the on upon & de du des la le del di da von van al el")
_NEVER_IN_A_NAME = english.words_of(
    "a an the my our i we in at to for from with near and then please thanks thx ty lol dm x"
)
"""Any other small word may be part of a name, as it is in "Dry Well"."""
_GENERAL = ("make", "use", "craft", "work", "build", "do")
_MOST_WORDS = 4
_QUOTED, _CAPITALISED, _LOWER_CASE = 3.0, 1.6, 1.1
"""What a name scores, by how it is written."""


def name_fills(clause: Clause, frame: Frame, slot: Slot, verb: Span) -> Iterator[Fill]:
    message = clause.message
    nouns = {at for kind in ("noun", "extra") for m in clause.marked(kind, frame) for at in m.span}
    nouns |= {
        at
        for s in frame.slots
        if s.value is None
        for m in clause.marked("value", s)
        for at in m.span
    }
    things = {at for m in clause.marked("thing") if not m.meaning.partial for at in m.span}
    verbs = {m.start for kind in ("verb", "vague") for m in clause.marked(kind, frame)}
    terms = {at for mark in clause.marked("term") for at in mark.span}
    # In "learn to smoke fish (preservation)", the brackets say what the other words mean.
    is_glossed = any(
        message.tokens[m.start].bracketed for m in clause.sentence.marked("value", slot)
    )
    for start in clause.positions:
        if start in verb:
            continue
        cue = message.cue_before(slot.before, start)
        naming = frozenset() if slot.needs_cue else message.cue_before(_NAMING, start)
        is_item = not verb and message.lead_in(start) == clause.start
        is_object = not slot.needs_cue and (is_item or _follows(message, start, verb | nouns))
        is_any = message.word(start - 1) in ("a", "an", "some") and not slot.cue.tells
        is_called = bool(naming) or (bool(cue) and bool(slot.field.option))
        if (slot.needs_cue and not cue) or (start in verbs and not (verb or is_called)):
            continue
        runs = [
            (_quoted_end(clause, start), _QUOTED),
            (_capitals_end(clause, start, verb, frozenset() if naming else things), _CAPITALISED),
        ]
        if not verb and start - 1 in nouns and _is_a_subject(message, start - 1):
            is_object = False
        if naming:
            runs.append((_named_end(clause, start), _LOWER_CASE - 0.1))
        if is_called or (is_object and not is_any and not _is_an_unknown_verb(clause, start)):
            barred = verb if naming else verb | nouns | things
            end = _plain_end(clause, start, barred)
            if end in nouns and not is_called and not message.tokens[end].bracketed:
                # A word before the order's noun is an adjective, except in "the eastern hills".
                end = end + 1 if message.word(start - 1) == "the" and end > start else start
            runs.append((start if end in terms and not is_called else end, _LOWER_CASE))
        for end, score in runs:
            if score == _LOWER_CASE and is_glossed:
                continue
            span = frozenset(range(start, end))
            is_first = start == clause.start and message.word(start - 1) in STOPS
            if not span or (score < _QUOTED and not naming and (span <= nouns or span <= things)):
                continue
            if is_first and len(span) == 1 and not is_called and score < _QUOTED:
                score -= 0.6  # any sentence starts with a capital
            score += 1.2 * is_called + 0.4 * is_object + 0.02 * len(span) - 0.5 * (start in nouns)
            is_a_kind = span <= terms or (end - 1 in terms and not message.tokens[start].capital)
            score -= 0.7 * (is_a_kind and not is_called)
            text = " ".join(message.as_typed(start, end).replace("*", "").split())
            if len(text) <= limits.NAME:
                yield Fill(slot, (text,), span, score, cue | naming, is_new_name=True)


def _is_a_subject(message: MarkedText, noun: int) -> bool:
    """A verb follows the noun in "settlers head south", and a name in "new town Oak"."""
    return message.words[noun].endswith("s") or message.word(noun - 1) in english.DEFINITE


def _is_an_unknown_verb(clause: Clause, at: int) -> bool:
    """The first word of "plant a vineyard" names nothing."""
    return at == clause.start and clause.message.word(at + 1) in english.ARTICLES


def _named_end(clause: Clause, start: int) -> int:
    """After "call it", a few words that end their piece are the name, whatever they are."""
    message, end = clause.message, start
    while end < clause.piece_at(start).end and end not in message.manners:
        if message.words[end] in _NEVER_IN_A_NAME or message.tokens[end].bracketed:
            break
        end += 1
    is_in_lower_case = not message.tokens[start].capital
    return end if is_in_lower_case and end - start < _MOST_WORDS else start


def _follows(message: MarkedText, start: int, heads: Span | set[int]) -> bool:
    """Whether only small words lie between the verb or one of its nouns and this word."""
    at = start - 1
    skipped = english.ARTICLES | english.MODIFIERS | {"of", ":", "-", "how", "about", "x"}
    while at not in heads and at >= 0:
        is_count = message.tokens[at].number is not None
        if not (
            message.words[at] in skipped
            or is_count
            or message.words[at - 1 : at + 1] in (["how", "to"], ["learn", "to"])
            or (message.words[at - 2 : at] == ["how", "to"] and message.words[at] in _GENERAL)
        ):
            return False
        at -= 1
    return at >= 0


def _quoted_end(clause: Clause, start: int) -> int:
    tokens, end = clause.message.tokens, start
    if tokens[start].quote and not (start and tokens[start - 1].quote == tokens[start].quote):
        while end < clause.end and tokens[end].quote == tokens[start].quote:
            end += 1
    return end if end - start <= 2 * _MOST_WORDS else start


def _capitals_end(clause: Clause, start: int, verb: Span, things: Span | set[int]) -> int:
    """Capitalised words, with the small ones between them: "Gorm the Tall"."""
    message, tokens = clause.message, clause.message.tokens

    def is_part(at: int) -> bool:
        word = message.words[at]
        is_shouted = message.as_typed(at, at + 1).isupper() and word in english.SMALL
        is_first = message.word(at - 1) in STOPS and word in english.SMALL - english.MODIFIERS
        is_small = word in _NEVER_IN_A_NAME or is_shouted or is_first
        is_free = at not in verb and at not in message.manners and (at not in things or at > start)
        same_brackets = tokens[at].bracketed == tokens[start].bracketed
        return (
            tokens[at].capital
            and is_free
            and same_brackets
            and word not in PUNCTUATION
            and not is_small
        )

    opens = message.words[start] == "the" and tokens[start].capital and start > clause.start
    if (
        start > clause.start + 1
        and is_part(start - 1)
        and not clause.message.starting_at.get(start - 1)
    ):
        return start
    end = at = start + opens
    while at < clause.end and at - start < 2 * _MOST_WORDS:
        if is_part(at) and not (at in things and (at > end or message.words[at - 1] != "new")):
            end = at + 1
        elif message.as_typed(at, at + 1) not in _LINKS or end == start + opens:
            break
        at += 1
    is_word = _is_chatter(message, start, end) or (
        end == start + 1 and _is_an_unknown_verb(clause, start)
    )
    return end if end > start + opens and not is_word else start


def _is_chatter(message: MarkedText, start: int, end: int) -> bool:
    return all(word in english.FILLER for word in message.words[start:end])


def _plain_end(clause: Clause, start: int, barred: Span | set[int]) -> int:
    """Words in any case, up to the next small word. A longer run is no name."""
    message, end = clause.message, start
    stops = english.FILLER | english.REASONS | english.NEGATIONS | english.STATING | english.OTHERS
    while end < clause.end and end not in barred and end not in message.manners:
        token = message.tokens[end]
        is_link = token.word == "of" and end > start and message.word(end + 1) not in stops
        is_link = is_link and end + 1 < clause.end and end + 1 not in barred
        if (
            token.word in PUNCTUATION
            or token.number is not None
            or token.word in ("twice", "how", "make", "level")
        ):
            break
        if (token.word in stops and not is_link) or token.bracketed != message.tokens[
            start
        ].bracketed:
            break
        end += 1
    is_abstract = not english.ABSTRACT.isdisjoint(message.words[start:end])
    return start if is_abstract or end - start > _MOST_WORDS else end
