"""Answers to offers, taking a request back, and saying that the month's orders are all in."""

import re
from collections.abc import Sequence
from typing import Literal

from ..basics.goods import COINS
from ..contract.fields import references, unbind
from . import english
from .clauses import Clause, Marked, Reading
from .frames import Frame
from .results import GuessedAnswer, OpenRequest
from .tokens import key_of
from .vocabulary import Mark

Verb = Literal["agree", "decline", "withdraw", "ready"]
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
_NOW = (
    r"(?: (?:for|from) (?:me|us|now|today))?(?: (?:for )?(?:this|the|my|our)"
    r" (?:\w+ )?(?:month|turn|round|moon|cycle|season|time|week|one|go))?"
)
_READY = re.compile(
    r"(?:no (?:(?:new|more|further|other) )?(?:orders?|actions?|moves?|changes?|directives?|edicts?"
    r"|plans|commands|decrees?|builds?)(?: needed)?"
    r"|(?:(?:do|does|doing|have|got) )?nothing(?: (?:else|more|new|further|much))?(?: to (?:do|add"
    r"|report|order|declare))?"
    r"|(?:not|wont be|wont) (?:doing|do) anything(?: else)?|pass(?:es|ing)?"
    r"|skip(?:s|ping)?(?: me| us)?|sit(?:s|ting)? (?:this \w+ out|out|tight)"
    r"|(?:thats|that is|thatll be|that will be) (?:all|it|everything|me|my turn)(?: done)?"
    r"|(?:all )?(?:done|finished|ready|set)|end(?:s|ing)?(?: of)?(?: my| our)? (?:turn|orders)"
    r"|(?:turn|orders) (?:is |are )?(?:done|over|complete|in|finished)"
    r"|(?:hold|holds|holding|stand|standing) (?:steady|pat)|good to go)"
    rf"{_NOW}(?: (?:for|from) (?:me|us))?(?: (?:for|to) (?:the )?(?:next (?:month|turn)|advance))?"
)
_NO_ORDERS = re.compile(
    r"\b(?:no (?:\w+ )?(?:orders|actions?|decrees|edicts|directives|commands)|(?:do|does|doing)"
    r" nothing(?: else)?)"
    r"(?: for)? this (?:month|turn|round|moon|cycle|season)$"
)
_CLEAR_WORDS = {verb: re.compile(rf"(?<!\S)(?:{words})(?!\S)") for verb, words in _CLEAR.items()}
_HARMLESS = english.FILLER | {
    "your",
    "last",
    "previous",
    "earlier",
    "latest",
    "sent",
    "made",
    "very",
    "much",
    "generous",
    "kind",
    "number",
    "building",
}


def answer_in(clause: Clause) -> Reading | None:
    """The clause is one piece."""
    message, piece = clause.message, clause.pieces[0]
    if piece.asks:
        return None
    line = message.tokens[clause.start].line
    is_struck = clause.words == ["done"] and any(
        _describes(message, m, "agree") and m.end <= clause.start for m in message.marks
    )
    if is_struck and message.word(clause.start - 1) == "?" and (offer := _meant(clause, "agree")):
        return Reading(clause, 3, answer=GuessedAnswer("agree", line, offer))
    if _is_ready(clause):
        return Reading(clause, 3, answer=GuessedAnswer("ready", line))
    if piece.is_idle:
        return None
    words = [message.words[at] for at in clause.positions]
    for verb, pattern in _CLEAR_WORDS.items():
        if found := pattern.search(said := " ".join(words)):
            first, last = said.count(" ", 0, found.start()), said.count(" ", 0, found.end())
            before, after = clause.positions[:first], clause.positions[last + 1 :]
            request = _meant(clause, verb) if _is_an_answer(clause, before, after) else None
            elsewhere = (
                m for m in message.things if m.end <= clause.start and message.is_foreign(m)
            )
            if found[0].endswith(" it") and not all(
                any(_fits(message, o, [m], True) for o in message.player.offers) for m in elsewhere
            ):
                return None  # "it" may be a place to take
            score = 4 + 1.2 * len(clause.positions)
            return (
                Reading(clause, score, answer=GuessedAnswer(verb, line, request))
                if request
                else None
            )
    named = {at for mark in clause.marked("thing") for at in mark.span}
    rest = {message.words[at] for at in clause.positions if at not in named}
    for verb, faint in _FAINT.items():
        faint |= {"ok", "okay", "fine"} if named and verb == "agree" else set()
        if (
            rest & faint
            and rest <= faint | english.CHATTER | {"@", "tell", "to"}
            and (request := _meant(clause, verb))
        ):
            return Reading(
                clause, 0.5, answer=GuessedAnswer(verb, line, request), is_faint=not named
            )
    return None


def _is_ready(clause: Clause) -> bool:
    message = clause.message
    own = {at for m in clause.marked("thing") if clause.names_own_nation(m) for at in m.span}
    words = [
        "us" if at in own else message.words[at]
        for at in range(clause.start, clause.end)
        if not {at, at - 1} <= own
    ]
    if (
        _NO_ORDERS.search(" ".join(words))
        and not clause.foreign_nations()
        and not clause.pieces[0].is_idle
    ):
        return True
    opening = (
        english.SPEAKERS
        | english.MODALS
        | english.CHATTER
        | {"am", "is", "are", "have", "has", "going", "to", "be", "think"}
    )
    while words and words[-1] in english.CHATTER - english.MONTHS - {
        "all",
        "order",
        "orders",
        "action",
        "actions",
        "go",
        "now",
        "today",
        "time",
        "one",
        "season",
        "week",
        "do",
    } | {"from", "here"}:
        words.pop()
    while words:
        if _READY.fullmatch(" ".join(words)):
            return "if" not in clause.pieces[0].manners and (
                not clause.pieces[0].is_idle or "ready" in words
            )
        if words.pop(0) not in opening | {"this", "for"}:
            break
    return False


def _is_an_answer(clause: Clause, before: list[int], after: list[int]) -> bool:
    """Whether it is this player who answers, and an offer or a request that they answer."""
    message = clause.message
    known = {
        at
        for m in clause.marks
        if m.meaning.kind in ("thing", "term", "good", "verb", "noun")
        for at in m.span
    }
    lead = [message.words[at] for at in before]
    is_passive = bool(re.search(_OFFER, " ".join(lead)))
    for mark in clause.marked("thing"):
        is_subject = message.is_foreign(mark) and mark.start in before and not is_passive
        is_addressed = message.word(mark.start - 1) in ("@", "tell", "to", "ok", "okay")
        if is_subject and not is_addressed and english.SPEAKERS.isdisjoint(lead):
            return False
    if not (english.NEGATIONS | english.OTHERS - {"you"} | {"hope", "had", "was"}).isdisjoint(lead):
        return False
    rest = [at for at in after if at not in known and message.tokens[at].number is None]
    unknown = [at for at in rest if message.words[at] not in _HARMLESS]
    said = " ".join(message.words[clause.start : clause.end])
    return (
        not unknown
        or bool(re.search(rf"\b{_OFFER}\b", said))
        or message.word(unknown[0] - 1) == "with"
    )


def _meant(clause: Clause, verb: Verb) -> int | None:
    """The one request that fits what the clause says of it, or else what the message says."""
    message, player = clause.message, clause.message.player
    requests = player.requests if verb == "withdraw" else player.offers
    for at in clause.positions:
        number, is_last = message.tokens[at].number, at + 1 == clause.end
        if (
            number
            and not message.tokens[at].ordinal
            and (is_last or message.word(at - 1) in ("request", "offer"))
        ):
            return next((each.number for each in requests if each.number == number), None)
    sentence = [p for p in message.pieces if p.sentence == clause.pieces[0].sentence]
    scopes = (
        [clause]
        if verb == "withdraw"
        else [clause, Clause(message, sentence), Clause(message, message.pieces)]
    )
    for scope in scopes:
        marks = [m for m in scope.marks if _describes(message, m, verb)]
        fitting = [each for each in requests if _fits(message, each, marks, every=scope is clause)]
        if marks and (scope is clause or len(fitting) == 1):
            requests = fitting
            break
    words = set(message.words[clause.start : clause.end])
    if verb == "withdraw":
        if words & {"treaty", "alliance", "tribute", "deal", "pact"} and not words & {
            "offer",
            "proposal",
            "request",
        }:
            return None
        if words & {"offer", "proposal"}:
            requests = [
                each
                for each in requests
                if any(o.permission and o.permission.consent for o in each.orders)
            ]
        if words & {"that", "last", "latest", "previous"}:
            requests = requests[-1:]
    return requests[0].number if len(requests) == 1 else None


def _describes(message: Marked, mark: Mark, verb: Verb) -> bool:
    kind = mark.meaning.kind
    if verb == "withdraw" and kind in ("thing", "term"):
        return message.is_certain(mark) and mark.meaning.value != message.player.nation
    if kind == "noun" and message.words[mark.start] in ("alliance", "battalion", "troops", "army"):
        return True
    return kind == "good" or (message.is_foreign(mark) and message.is_certain(mark))


def _fits(message: Marked, request: OpenRequest, marks: Sequence[Mark], every: bool) -> bool:
    things = {request.sender, *(thing for order in request.orders for thing in references(order))}
    typed = (
        word
        for order in request.orders
        for words in unbind(order, message.player.view.name).values()
        for word in words
    )
    stems = {stem for word in typed for stem in key_of(word)}
    if not stems.isdisjoint(COINS):
        stems |= set(COINS)
    orders = {type(order) for order in request.orders}
    held = {
        message.player.view.holder(t)
        for t in things
        if request.sender == message.player.nation
        and t in message.player.view.world.things
        and any(o.permission and o.permission.consent for o in request.orders)
    }

    def is_in(mark: Mark) -> bool:
        kind, value, owner = mark.meaning[:3]
        if isinstance(owner, Frame):
            return owner.order in orders
        return value in things | held if kind == "thing" else stems.issuperset(key_of(value))

    by_start: dict[int, bool] = {}
    for mark in marks:
        by_start[mark.start] = by_start.get(mark.start, False) or is_in(mark)
    return all(by_start.values()) if every else any(by_start.values())
