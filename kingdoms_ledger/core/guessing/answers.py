"""Answers to offers, taking a request back, and saying that the month's orders are all in."""

import re

from . import english
from .clauses import Clause, ClauseReading
from .english import words_of
from .open_requests import Verb, concerns_an_offer, request_meant
from .readiness import says_ready
from .results import GuessedAnswer

_OFFER = (
    r"(?:offer|deal|trade|proposal|proposition|terms|treaty|alliance|pact|bargain|gift|swap"
    r"|exchange|agreement|request|loan)s?"
)
_CLEAR: dict[Verb, str] = {
    "decline": r"declin(?:e|es|ed|ing)|reject(?:s|ed|ing)?|refus(?:e|es|ed|ing)(?! to (?!accept))"
    r"|den(?:y|ies|ied)|spurns?|veto(?:es|ed)?"
    r"|turn(?:s|ed|ing)? (?:\w+ ){0,4}?down|no (?:deal|thanks|thank you|way|chance|dice)"
    r"|not (?:interested|a chance|happening)"
    r"|(?:say|says|saying|answer is|its a|thats a|hard) no|no to|nope to|pass(?:es|ing)? on"
    r"|hard pass|(?:absolutely|certainly) not"
    r"|(?:dont|not|wont|cant|cannot) (?:accept(?:ing)?|agree(?:ing)? to|tak(?:e|ing)|want)(?! yet)",
    "agree": r"accept(?:s|ed|ing)?|agree(?:s|d|ing)?(?! with| that)|ratif(?:y|ies|ied)"
    r"|approv(?:e|es|ed)|consents?|assents?|confirm(?:s|ed)?"
    rf"|(?:takes?|taking|signs?|signed|seals?|do|go with) (?:(?:\w+ ){{0,4}}?{_OFFER}|it)"
    rf"|take (?:\w+ ){{1,3}}up on|(?:its a|have a|got a|got yourself a|done) deal"
    r"|(?:is|are) (?:acceptable|agreeable)|sounds (?:good|great|fair|fine)|works for (?:me|us)"
    r"|(?:fine|good|ok) (?:by|with) (?:me|us)|count (?:me|us) in|(?:im|we|we are) in$|youre on"
    r"|(?:say|says|saying|answer is|its a|thats a) yes|(?:yes|yeah|ok|okay|aye|sure) (?:to|on)"
    r"|yes please|^deal",
    "withdraw": r"withdraw(?:s|ing)?|cancel(?:s|ling)?|retracts?|rescinds?|revokes?|scratch|undo"
    r"|disregard|ignore|forget(?: about)?"
    r"|never mind|nevermind|nvm|belay|take (?:\w+ ){0,3}?back|call off"
    r"|(?:scrap|drop|remove|delete|pull)(?= .*\b(?:order|request|offer|that$))",
}
_FAINT: dict[Verb, frozenset[str]] = {
    "agree": frozenset({"yes", "yeah", "yep", "yup", "aye", "sure", "gladly", "absolutely"}),
    "decline": frozenset({"no", "nope", "nah", "nay", "never"}),
}
_CLEAR_WORDS = {verb: re.compile(rf"(?<!\S)(?:{words})(?!\S)") for verb, words in _CLEAR.items()}
_HARMLESS = english.FILLER | words_of(
    "last previous earlier latest sent made very much generous kind number building"
)
_NOT_OURS = english.NEGATIONS | english.OTHERS - {"you"} | {"hope", "had", "was"}


def answer_in(clause: Clause) -> ClauseReading | None:
    """The clause is one piece."""
    message, piece = clause.message, clause.pieces[0]
    if piece.asks:
        return None
    if clause.words == ["done"] and message.word(clause.start - 1) == "?":
        return _answering(clause, "agree", 3)  # as in "4 spice for 3 gp? Done."
    if says_ready(clause):
        return ClauseReading(clause, 3, answer=GuessedAnswer("ready", clause.line))
    if piece.is_idle:
        return None
    said = " ".join(message.words[at] for at in clause.positions)
    for verb, pattern in _CLEAR_WORDS.items():
        if found := pattern.search(said):
            first, last = said.count(" ", 0, found.start()), said.count(" ", 0, found.end())
            is_ours = _is_our_word(clause, clause.positions[:first])
            if not is_ours or not _is_about_an_offer(clause, clause.positions[last + 1 :]):
                return None
            if found[0].endswith(" it") and _follows_another_topic(clause):
                return None
            return _answering(clause, verb, 4 + 1.2 * len(clause.positions))
    return _bare_answer(clause)


def _answering(clause: Clause, verb: Verb, score: float) -> ClauseReading | None:
    if (number := request_meant(clause, verb)) is None:
        return None
    return ClauseReading(clause, score, answer=GuessedAnswer(verb, clause.line, number))


def _bare_answer(clause: Clause) -> ClauseReading | None:
    named = {at for mark in clause.marked("thing") for at in mark.span}
    rest = {clause.message.words[at] for at in clause.positions if at not in named}
    for verb, words in _FAINT.items():
        if named and verb == "agree":
            words |= {"ok", "okay", "fine"}
        is_bare = rest & words and rest <= words | english.CHATTER | {"@", "tell", "to"}
        if is_bare and (reading := _answering(clause, verb, 0.5)):
            reading.is_faint = not named
            return reading
    return None


def _follows_another_topic(clause: Clause) -> bool:
    """After talk of a foreign town, "I'll take it" is no answer to an offer."""
    message = clause.message
    earlier = (m for m in message.things if m.end <= clause.start and message.is_foreign(m))
    return not all(concerns_an_offer(message, mark) for mark in earlier)


def _is_our_word(clause: Clause, before: list[int]) -> bool:
    """Whether the words before the verb make it this player who answers."""
    message = clause.message
    lead = [message.words[at] for at in before]
    if _NOT_OURS.intersection(lead):
        return False
    if re.search(_OFFER, " ".join(lead)) or english.SPEAKERS.intersection(lead):
        return True
    subjects = (m for m in clause.marked("thing") if message.is_foreign(m) and m.start in before)
    return all(message.word(m.start - 1) in ("@", "tell", "to", "ok", "okay") for m in subjects)


def _is_about_an_offer(clause: Clause, after: list[int]) -> bool:
    """Whether the words after the verb leave an offer as its object. "Accept my fate" does not."""
    message = clause.message
    marks = (mark for mark in clause.marks if mark.meaning.kind not in ("vague", "extra", "value"))
    known = {at for mark in marks for at in mark.span}
    rest = (at for at in after if at not in known and message.tokens[at].number is None)
    unknown = next((at for at in rest if message.words[at] not in _HARMLESS), None)
    if unknown is None or message.word(unknown - 1) == "with":
        return True
    return bool(re.search(rf"\b{_OFFER}\b", " ".join(clause.words)))
