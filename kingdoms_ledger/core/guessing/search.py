"""The best readings of one clause: each likely order, with its fields filled in each likely way."""

from collections.abc import Iterator, Sequence

from ..basics import limits
from . import english
from .candidates import Candidate
from .clauses import Clause, ClauseReading, Fill, Span
from .deals import deal_fills
from .fills import fills_for
from .frames import GET, GIVE, Frame
from .judging import judged
from .treaties import names_a_treaty, treaty_fills
from .vocabulary import WordMark

_BEAM = 6
_NEARLY = 0.3


class OrderSearch:
    """It counts its steps, and finds nothing more once they are spent."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> bool:
        self._steps += steps
        return self._steps <= limits.GUESS_STEPS

    def best(
        self, clause: Clause, before: ClauseReading | None, may_be_verbless: bool
    ) -> ClauseReading | None:
        """`before` is the reading whose verb this clause may share."""
        found: list[ClauseReading] = []
        for frame, verb, follows in _openings(clause, before, may_be_verbless):
            if not self.spend((len(clause.positions) + 4) * len(frame.slots)):
                return None
            span = verb.span | _particle(clause, verb) if verb else frozenset()
            for fills in _fillings(clause, frame, span):
                if reading := judged(Candidate(clause, frame, verb, span, fills, follows)):
                    found.append(reading)
        found.sort(key=lambda reading: -reading.score)
        if not found:
            return None
        found[0].rivals = [r for r in found[1:4] if r.score > found[0].score - _NEARLY]
        found[0].reserve = next((r for r in found if r.frame is not found[0].frame), None)
        return found[0]


def _openings(
    clause: Clause, before: ClauseReading | None, may_be_verbless: bool
) -> Iterator[tuple[Frame, WordMark | None, ClauseReading | None]]:
    """Each order that the clause might be, with its verb or the reading that lends it one."""
    signs = {m.meaning.owner for m in clause.marks if m.meaning.kind in ("noun", "value")}
    kinds = {mark.meaning.kind for mark in clause.marks}
    has_number = any(clause.message.tokens[at].number is not None for at in clause.positions)
    has_values = has_number or not kinds.isdisjoint(("term", "thing", "good"))
    only_offers = any(piece.asks for piece in clause.pieces)
    for frame in clause.message.player.frames:
        if only_offers and not frame.is_deal:
            continue
        has_sign = frame in signs or not signs.isdisjoint(frame.slots) or names_a_treaty(frame)
        may_tell = has_sign or (
            (has_values or "it" in clause.message.words) and any(s.cue.tells for s in frame.slots)
        )
        verbs = [
            *clause.marked("verb", frame),
            *(clause.marked("vague", frame) if may_tell else ()),
        ]
        for verb in verbs[:5]:
            if not verb.meaning.particle or _particle(clause, verb):
                yield frame, verb, None
        if frame.phrasing.verbless and may_tell and may_be_verbless:
            yield frame, None, None
    if before and before.frame and not only_offers:
        yield before.frame, None, before


def _particle(clause: Clause, verb: WordMark) -> Span:
    """The "down" of "tear the mine down"."""
    message = clause.message
    for at in range(verb.end + 1, min(clause.piece_at(verb.start).end, verb.end + 7)):
        is_last = (
            message.word(at + 1) in english.PREPOSITIONS | english.CHATTER
            or at + 1 == clause.piece_at(at).end
            or at + 1 in message.manners
        )
        if message.words[at] == verb.meaning.particle and is_last:
            return frozenset({at})
    return frozenset()


def _fillings(clause: Clause, frame: Frame, verb: Span) -> list[list[Fill]]:
    """The best few ways to share the words among the fields."""
    beam = [list(deal_fills(clause, frame)) if frame.is_deal else []]
    for slot in frame.slots:
        if frame.is_deal and slot.name in (GIVE, GET):
            continue
        found = (
            treaty_fills(clause, slot)
            if names_a_treaty(frame)
            else fills_for(clause, frame, slot, verb)
        )
        options = [fill for fill in found if fill.span.isdisjoint(verb) or _may_be_the_verb(fill)]
        options = sorted(options, key=lambda fill: -fill.score)[:_BEAM]
        beam += [[*fills, new] for fills in beam for new in options if not _clashes(new, fills)]
        beam = sorted(beam, key=lambda fills: -sum(fill.score for fill in fills))[: 2 * _BEAM]
    return beam[:_BEAM]


def _may_be_the_verb(fill: Fill) -> bool:
    """In "stop logging" and "besiege it", the verb is also a value."""
    return fill.is_flag or (fill.slot.cue.only and bool(fill.typed))


def _clashes(new: Fill, fills: Sequence[Fill]) -> bool:
    for fill in fills:
        name, other = (new, fill) if new.is_new_name else (fill, new)
        # "The Pony Inn" is a name, and also says what kind of thing it is.
        is_inside = (
            name.is_new_name and other.span < name.span and not (other.thing or other.is_new_name)
        )
        overlaps = not (new.span.isdisjoint(fill.span) or is_inside)
        takes_cue = any(a.cue and a.cue <= b.span for a, b in ((new, fill), (fill, new)))
        if overlaps or takes_cue or (new.thing and new.thing == fill.thing):
            return True
    return False
