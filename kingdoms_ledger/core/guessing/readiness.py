"""Telling when a player says that they have no more orders this month."""

import re

from . import english
from .clauses import Clause
from .english import words_of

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
_OPENING = english.SPEAKERS | english.MODALS | english.CHATTER
_OPENING |= words_of("am is are have has going to be think this for")
_CLOSING = words_of("please thanks thx ty cheers lol sorry dm gm then again mate ok here")


def says_ready(clause: Clause) -> bool:
    """The clause is one piece."""
    piece = clause.pieces[0]
    own = {at for m in clause.marked("thing") if clause.names_own_nation(m) for at in m.span}
    kept = (at for at in range(piece.start, piece.end) if not {at, at - 1} <= own)
    words = ["us" if at in own else clause.message.words[at] for at in kept]
    # "Ready for next month" speaks of a later time, and is still meant now.
    if piece.is_idle and not ("ready" in words and piece.manners == {"later"}):
        return False
    if _NO_ORDERS.search(" ".join(words)):
        return not clause.foreign_nations()
    while words and words[-1] in _CLOSING:
        words.pop()
    while words and not _READY.fullmatch(" ".join(words)):
        if words.pop(0) not in _OPENING:
            return False
    return bool(words)
