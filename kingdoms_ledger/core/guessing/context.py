"""What the rest of a message tells a reading: where it acts, its manners, and second thoughts."""

import re
from collections.abc import Iterator, Sequence

from . import english
from .clauses import Clause, ClauseReading, MarkedText
from .open_requests import evidence_for
from .pieces import Piece
from .tokens import STOPS

_SECOND_THOUGHTS = re.compile(
    r"(?:(?:actually|wait|oh|hmm|oops|sorry|i|ive) )*"
    r"(?:no(?: wait)?|nah|nope|never mind|nevermind|nvm|changed my mind|on second thoughts?"
    r"|(?:scratch|scrap|cancel|forget|ignore|belay|strike) (?:that|it))"
)
_CORRECTION = re.compile(
    r"(?:(?:actually|wait|oh|oops|sorry|no) )*(?:(?:make|change) that (?:to )?(?:an?|\d+|two|three)"
    r"|(?:actually|wait) (?:no|nope|nah|undo)|no (?:wait|actually)) "
)
"""These open a piece that goes on to say what the player wants instead."""


def heading_of(message: MarkedText, piece: Piece) -> str:
    """The player's own place or force, if the piece is only its name and opens its sentence."""
    clause = Clause(message, [piece])
    words = [at for at in clause.positions if not message.tokens[at].bracketed]
    for mark in clause.marked("thing") if piece.joint in STOPS else ():
        named = (at for at in words if at not in mark.span and message.word(at - 1) != "month")
        rest = (message.words[at] for at in named)
        if not message.is_foreign(mark) and english.FILLER.issuperset(rest):
            return mark.meaning.value
    return ""


def under_headings(message: MarkedText) -> Iterator[tuple[int, str]]:
    """Where each piece starts, and its heading. One on a line of its own holds until the next."""
    heading, line, is_alone = "", 0, False
    subject = ""
    for piece in message.pieces:
        own_line = message.tokens[piece.start].line
        if thing := heading_of(message, piece):
            heading, line, is_alone = thing, own_line, True
        elif own_line == line:
            is_alone = False
        # In "Oak strikes its tents and moves on", the second verb has the first one's subject.
        subject = subject if piece.joint == "and" else ""
        yield piece.start, subject or (heading if is_alone or own_line == line else "")
        opening = (m for m in message.starting_at.get(piece.start, ()) if m.meaning.kind == "thing")
        subject = next((m.meaning.value for m in opening if not message.is_foreign(m)), subject)


def takes_it_back(message: MarkedText, piece: Piece) -> bool:
    return bool(_SECOND_THOUGHTS.fullmatch(" ".join(message.words[piece.start : piece.end])))


def is_empty(message: MarkedText, piece: Piece) -> bool:
    """Whether it says nothing that the DM would miss: a greeting, a heading, thanks or a cost."""
    if piece.manners & {"later", "if"} or (piece.asks and not piece.may_offer):
        return False
    clause = Clause(message, [piece])
    names = {at for mark in clause.marked("thing") for at in mark.span}
    tokens = (message.tokens[at] for at in clause.positions if at not in names)
    words = {token.word for token in tokens if token.number is None} - english.HEADINGS
    return words <= english.FILLER | {"wait"} or takes_it_back(message, piece)


def without_second_thoughts(
    message: MarkedText, readings: list[ClauseReading]
) -> list[ClauseReading]:
    """Drop an order that the next words take back: "a mine in Oak. No wait, make it a farm"."""
    ends = {reading.clause.end: reading for reading in readings if reading.frame}
    dropped: set[ClauseReading] = set()
    last: ClauseReading | None = None
    for piece in message.pieces:
        if last and takes_it_back(message, piece):
            dropped |= {last, *(each for each in readings if each.clause.start == piece.start)}
            _hand_on_the_place(last, [r for r in readings if r.clause.start >= piece.end][:1])
        elif _CORRECTION.match(" ".join(message.words[piece.start : piece.end]) + " "):
            dropped |= _corrected_by(piece, [r for r in readings if r.frame and r not in dropped])
        if piece.end in ends or (last and not is_empty(message, piece)):
            last = ends.get(piece.end)
    return [reading for reading in readings if reading not in dropped]


def _corrected_by(piece: Piece, orders: list[ClauseReading]) -> set[ClauseReading]:
    """The order before it. A correction that is not understood drops that order's sentence."""
    earlier = [each for each in orders if each.clause.end <= piece.start]
    instead = [each for each in orders if each.clause.start <= piece.start < each.clause.end]
    if not earlier or takes_it_back(earlier[-1].clause.message, piece):
        return set()
    if instead:
        _hand_on_the_place(earlier[-1], instead)
        return {earlier[-1]}
    sentence = earlier[-1].clause.pieces[-1].sentence
    return {each for each in earlier if each.clause.pieces[-1].sentence == sentence}


def _hand_on_the_place(dropped: ClauseReading, following: list[ClauseReading]) -> None:
    for reading in (each for each in following if each.frame is dropped.frame):
        for name, fill in dropped.fills.items():
            if fill.slot.is_actor:
                reading.fills.setdefault(name, fill)


def without_stray_answers(
    message: MarkedText, readings: list[ClauseReading]
) -> list[ClauseReading]:
    """A bare "yes" answers an offer only if it is alone, or if its line speaks of the offer."""
    faint = {reading.clause.start for reading in readings if reading.is_faint}
    if not faint or all(p.start in faint or is_empty(message, p) for p in message.pieces):
        return readings
    has_orders = any(each.frame and not each.frame.is_deal for each in readings)
    return [r for r in readings if not r.is_faint or (not has_orders and _speaks_of_its_offer(r))]


def _speaks_of_its_offer(reading: ClauseReading) -> bool:
    """It takes less to decline than to agree, since an agreement binds the player."""
    answer, offers = reading.answer, reading.clause.message.player.offers
    assert answer
    evidence = evidence_for(reading.clause, next(o for o in offers if o.number == answer.request))
    return (
        bool(evidence)
        if answer.verb == "decline"
        else not evidence <= {"place", "terms", "pointer"}
    )


def manners_of(
    reading: ClauseReading, before: ClauseReading | None, later: Sequence[ClauseReading]
) -> set[str]:
    """Its own manners, the secrecy of its list, and the manners that stand alone beside it."""
    message = reading.clause.message
    listed = [each for each in later if each.head is reading.head]
    first, last = reading.head.clause, (listed or [reading])[-1].clause
    following = next((each.clause for each in later if each.frame and each not in listed), None)
    found = {manner for piece in reading.clause.pieces for manner in piece.manners}
    for piece in (each for each in message.pieces if each.manners):
        if first.start <= piece.start < last.end:
            found |= piece.manners & {"secret"}
        elif _leads(piece, first, before) or _trails(piece, last, following):
            others = sum(at not in message.manners for at in range(piece.start, piece.end))
            if is_empty(message, piece) or ("secret" in piece.manners and others < 4):
                found |= piece.manners
    return found


def _leads(piece: Piece, clause: Clause, before: ClauseReading | None) -> bool:
    """As in "Secretly, we build", or in a heading such as "Secret orders:"."""
    if piece.start >= clause.start:
        return False
    is_heading = clause.message.word(piece.end) == ":" and clause.message.word(piece.end + 1) == "."
    if before is None or is_heading:
        return True
    return piece.start >= before.clause.end and piece.sentence == clause.pieces[0].sentence


def _trails(piece: Piece, clause: Clause, following: Clause | None) -> bool:
    """As in "Build a fort. Keep it quiet."."""
    if piece.start < clause.end or following is None:
        return piece.start >= clause.end
    opens_the_next = piece.sentence == following.pieces[0].sentence != clause.pieces[-1].sentence
    is_same_line = clause.message.tokens[piece.start].line == clause.line
    return piece.start < following.start and is_same_line and not opens_the_next
