"""Telling when a player says that they have no more orders this month."""

import re

from . import english
from .clauses import Clause
from .context import is_empty
from .english import words_of

_MONTH = r"(?:month|turn|round|moon|cycle|season|time(?: a?round)?|week|one|go)"
_NOW = (
    r"(?: now| (?:for|from|on) (?:me|us|now|today|(?:my|our|this) (?:end|side)))?"
    rf"(?: (?:for |with )?(?:this|the|my|our) (?:\w+ )?(?:{_MONTH}|orders))?"
)
_ORDERS = (
    r"(?:orders?|actions?|moves?|changes?|directives?|edicts?|plans|commands|decrees?|builds?)"
)
_MOVE_ON = (
    r"(?:advance|roll|run|end|process|resolve|tick|move on|proceed)"
    rf"(?: (?:the|this|to the next) {_MONTH})?(?: over| on)?(?: without (?:me|us))?"
)
_READY = re.compile(
    rf"(?:no (?:(?:new|more|further|other) )?{_ORDERS}(?: needed)?"
    r"|(?:(?:do|does|doing|have|got) )?nothing(?: (?:else|more|new|further|much))?(?: to (?:do|add"
    r"|report|order|declare|change))?"
    r"|(?:not|wont be|wont) (?:doing|do|changing) anything(?: else)?|pass(?:es|ing)?"
    r"|skip(?:s|ping)?(?: me| us)?|sit(?:s|ting)? (?:this \w+ out|out|tight|back)"
    r"|(?:thats|that is|thatll be|that will be|thats about|that should be)"
    r" (?:all|it|everything|me|us|my turn|(?:my|the|our) lot)(?: done| sorted)?"
    r"|(?:all )?(?:done|finished|ready|set|sorted|locked in)(?: up| to go)?|lock (?:it|me|us) in"
    r"|(?:thatll|that will) do(?: it| me)?|happy with (?:my|our) orders"
    r"|no more(?= from)|stands? ready|through(?= for)|tick (?:me|us) off"
    r"|signing off|mark (?:me|us)(?: as| down as)? (?:ready|done)"
    rf"|(?:end(?:s|ing)?(?: of)?|concludes?|that concludes)(?: my| our| the)? (?:turn|{_ORDERS})"
    rf"|(?:my |our )?(?:turns?|{_ORDERS}) (?:is |are )?(?:all )?"
    r"(?:done|over|complete|in|finished|final|submitted|sent|locked(?: in)?)"
    rf"|(?:rests?|waits?|good|all good)(?= (?:for )?(?:this|the) {_MONTH}$)"
    rf"|(?:good|ready|happy|free|feel free|ok|fine)(?: for you)? to {_MOVE_ON}"
    rf"|you can {_MOVE_ON}|(?=\w+ (?:the|this) {_MONTH}){_MOVE_ON}"
    r"|(?:hold|holds|holding|stand|standing) (?:steady|pat)|good to go)"
    rf"{_NOW}(?: (?:for|from) (?:me|us))?(?: (?:for|to) (?:the )?(?:next {_MONTH}|advance))?"
)
_NO_ORDERS = re.compile(
    rf"\b(?:no (?:\w+ )?{_ORDERS}|(?:do|does|doing) nothing(?: else)?)(?: for)? this {_MONTH}$"
    rf"|\b(?:has|have|issues?|gives?) (?:no (?:more|further) {_ORDERS}|nothing (?:more|further))$"
)
_OPENING = english.SPEAKERS | english.MODALS | english.CHATTER
_OPENING |= words_of("am is are have has going to be think this for my our you")
_CLOSING = words_of(
    "please thanks thx ty cheers lol sorry dm gm then again mate ok here yes whenever boss tbh"
)


def _only_opens_a_reply(clause: Clause) -> bool:
    """In "Done. Shake on it", the first word closes a bargain and not the month."""
    message = clause.message
    if clause.words != ["done"] or clause.pieces[0] is not message.pieces[0]:
        return False
    return not all(is_empty(message, piece) for piece in message.pieces[1:2])


def says_ready(clause: Clause) -> bool:
    """The clause is one piece."""
    piece = clause.pieces[0]
    if piece.joint == "else" or _only_opens_a_reply(clause):
        return False
    own = {at for m in clause.marked("thing") if clause.names_own_nation(m) for at in m.span}
    polite = {at for at, manner in clause.message.manners.items() if manner == "polite"}
    kept = (at for at in range(piece.start, piece.end) if not {at, at - 1} <= own)
    kept = (at for at in kept if at not in polite)
    words = ["us" if at in own else clause.message.words[at] for at in kept]
    # "Ready for next month" speaks of a later time, and is still meant now.
    if piece.is_idle and not ("ready" in words and piece.manners - {"polite"} == {"later"}):
        return False
    if _NO_ORDERS.search(" ".join(words)):
        return not clause.foreign_nations()
    while words and words[-1] in _CLOSING:
        words.pop()
    while words and not _READY.fullmatch(" ".join(words)):
        if words.pop(0) not in _OPENING:
            return False
    return bool(words)
