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
_MOST_PIECES = 4
_MOST_VERBS = 4
_NEARLY = 0.3


class OrderSearch:
    """It counts its steps, and finds nothing more once they are spent."""

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> bool:
        self.steps += steps
        return self.steps <= limits.GUESS_STEPS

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
                self.spend(len(clause.positions))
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
    owners = {m.meaning.owner for m in clause.marks if m.meaning.kind in ("noun", "value")}
    starts = {piece.start for piece in clause.pieces[1:]}
    clear = (m for m in clause.marks if m.meaning.kind == "verb" and not m.meaning.particle)
    leading = {mark.start for mark in clear if mark.start in starts}
    only_offers = any(piece.asks for piece in clause.pieces)
    kinds = {mark.meaning.kind for mark in clause.marks}
    if any(clause.message.tokens[at].number is not None for at in clause.positions):
        kinds.add("good")  # a number may count a good that only a market knows
    if english.PRONOUNS.intersection(clause.words):
        kinds.add("thing")
    for frame in clause.message.player.frames if clause.marks else ():
        may_tell = frame in owners or not owners.isdisjoint(frame.slots) or names_a_treaty(frame)
        may_tell = may_tell or not kinds.isdisjoint(frame.telling_kinds)
        verbs = [*clause.marked("verb", frame), *clause.marked("vague", frame) * may_tell]
        is_verbless = frame.phrasing.verbless and may_tell and may_be_verbless
        if not (verbs or is_verbless) or (frame.is_deal and not _may_be_a_deal(clause)):
            continue
        if not frame.is_deal and (only_offers or _holds_another_order(clause, frame, leading)):
            continue
        for verb in verbs[:_MOST_VERBS]:
            if not verb.meaning.particle or _particle(clause, verb):
                yield frame, verb, None
        if is_verbless:
            yield frame, None, None
    if before and before.frame and not (only_offers or leading):
        yield before.frame, None, before


def _may_be_a_deal(clause: Clause) -> bool:
    """With no foreigner in it, only a clause that is short or has goods is worth the steps."""
    is_short = len(clause.pieces) == 1 and len(clause.positions) < 8
    return (
        is_short
        or bool(clause.marked("good"))
        or any(map(clause.message.is_foreign, clause.marked("thing")))
    )


def _holds_another_order(clause: Clause, frame: Frame, leading: set[int]) -> bool:
    """Whether a later piece opens with a verb that is none of this order's words.

    Such a clause would lose to its two halves, so this only saves steps.
    """
    owners = (frame, *frame.slots, None)
    own = {m.start for m in clause.marks if m.start in leading and m.meaning.owner in owners}
    return own != leading or len(clause.pieces) > _MOST_PIECES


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
