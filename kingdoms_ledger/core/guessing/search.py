"""The best readings of one clause: each likely order, with its fields filled in each likely way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..basics import limits
from . import english
from .amounts import count_in
from .clauses import Clause, Fill, Reading, Span
from .deals import SWAPPING, deal_fills
from .doubts import TOO_MUCH, Doubts
from .fills import fills_for, fits
from .frames import GET, GIVE, Frame, Slot
from .treaties import names_a_treaty, treaty_fills
from .vocabulary import Mark

_BEAM = 6
_NEARLY = 0.3
_MISSING = 1.5


class Search:
    """It counts its steps, and finds nothing more once they are spent."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> bool:
        self._steps += steps
        return self._steps <= limits.GUESS_STEPS

    def best(self, clause: Clause, before: Reading | None, may_be_verbless: bool) -> Reading | None:
        """`before` is the reading whose verb this clause may share."""
        found: list[Reading] = []
        for frame, verb, follows in _openings(clause, before, may_be_verbless):
            if not self.spend((len(clause.positions) + 4) * len(frame.slots)):
                return None
            found += _readings(clause, frame, verb, follows)
        found.sort(key=lambda reading: -reading.score)
        if not found:
            return None
        found[0].rivals = [r for r in found[1:4] if r.score > found[0].score - _NEARLY]
        found[0].reserve = next((r for r in found if r.frame is not found[0].frame), None)
        return found[0]


def _openings(
    clause: Clause, before: Reading | None, may_be_verbless: bool
) -> Iterator[tuple[Frame, Mark | None, Reading | None]]:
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


def _particle(clause: Clause, verb: Mark) -> Span:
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


def _readings(
    clause: Clause, frame: Frame, verb: Mark | None, follows: Reading | None
) -> Iterator[Reading]:
    spoken = verb.span | _particle(clause, verb) if verb else frozenset()
    for fills in _fillings(clause, frame, spoken):
        if reading := _judged(clause, frame, verb, spoken, fills, follows):
            yield reading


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
    return fill.typed == () or (fill.slot.cue.only and bool(fill.typed))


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


def _judged(
    clause: Clause,
    frame: Frame,
    verb: Mark | None,
    spoken: Span,
    fills: list[Fill],
    follows: Reading | None,
) -> Reading | None:
    values = frozenset(at for fill in fills for at in fill.span)
    known = frozenset(
        at for fill in fills if not fill.is_new_name and fill.typed != () for at in fill.span
    )
    nouns = [m for m in clause.marked("noun", frame) if not m.span <= known | spoken]
    is_told = bool(nouns) or any(fill.tells for fill in fills)
    is_clear = verb is not None and verb.meaning.kind == "verb"
    if not (is_clear or is_told or (follows and _continues(clause, fills, follows))):
        return None
    named = frozenset(at for mark in nouns for at in mark.span)
    extras = frozenset(at for mark in clause.marked("extra", frame) for at in mark.span)
    explained = spoken | values | named | extras | {at for fill in fills for at in fill.cue}
    made = frozenset(
        at for f in fills if not f.thing and f.typed and not f.slot.needs_cue for at in f.span
    )
    count, counting = (
        (1, frozenset[int]()) if frame.is_deal else count_in(clause, frame, values, made | named)
    )
    if not _holds_together(clause, explained | counting) or count > limits.GUESSED_REPEATS:
        return None
    doubt = Doubts(clause, frame, verb, fills, explained | counting, bool(follows)).total()
    if doubt >= TOO_MUCH:
        return None
    reading = Reading(clause, 0, frame, {f.slot.name: f for f in fills}, verb, count, follows)
    _inherit(reading, frame)
    lacks = missing(reading)
    if (
        lacks and not (nouns and fills) and (not verb or clause.message.tokens[verb.start].misspelt)
    ) or not _may_be_asked(reading, lacks):
        return None
    if (
        not (
            is_clear
            or lacks
            or fills
            or len(frame.slots) < 2
            or any(s.cue.default is not None for s in frame.slots if not s.is_actor)
        )
        and not verb
    ):
        return None
    gain = (
        sum(fill.score for fill in fills)
        + min(len(named), 1)
        + 0.15 * len(named | extras)
        + 0.5 * len(counting)
    )
    if verb:
        gain += (
            (1.8 if is_clear else 1.2)
            + 0.35 * (len(spoken) - 1)
            - 0.3 * clause.message.tokens[verb.start].misspelt
        )
    else:
        gain += 0.5 if follows else -0.8 * _opens_with_another_verb(clause, frame)
    gain += 3 * (frame.is_deal and {GIVE, GET} <= {fill.slot.name for fill in fills})
    joints = sum(0.5 if piece.joint in ".;?" else 0.1 for piece in clause.pieces[1:])
    reading.score = gain - doubt - joints - _MISSING * min(len(lacks), 1) - 0.8
    return reading if reading.score > (-1 if is_clear else 0) else None


def _opens_with_another_verb(clause: Clause, frame: Frame) -> bool:
    first = clause.message.starting_at.get(clause.start, ())
    return any(m.meaning.kind == "verb" and m.meaning.owner is not frame for m in first)


def _holds_together(clause: Clause, explained: Span) -> bool:
    """Its first and last pieces must add something, and any other that does not must be chatter."""
    for piece in clause.pieces:
        if explained.isdisjoint(span := range(piece.start, piece.end)):
            is_end = piece is clause.pieces[0] or piece is clause.pieces[-1]
            if is_end or not english.FILLER.issuperset(clause.message.words[at] for at in span):
                return False
    return True


def _continues(clause: Clause, fills: list[Fill], before: Reading) -> bool:
    """Whether it can be the next item of a list. A new name must look like the one before it."""
    message = clause.message
    for fill in (fill for fill in fills if fill.is_new_name):
        earlier = before.fills.get(fill.slot.name)
        if not earlier or not earlier.span:
            return False
        first, start = min(earlier.span), min(fill.span)
        articles = {message.word(at - 1) in english.ARTICLES for at in (first, start)}
        if len(articles) > 1 or message.tokens[first].capital != message.tokens[start].capital:
            return False
        if (
            clause.pieces[0].joint == ","
            and articles == {False}
            and clause.pieces[-1].closer != "and"
        ):
            return False
    return any(fill.slot.name in before.fills or fill.slot.is_actor for fill in fills)


def _inherit(reading: Reading, frame: Frame) -> None:
    """Fill what the clause leaves out from the item before it, or from the nation last named."""
    message, fills = reading.clause.message, reading.fills
    if reading.follows:
        has_goods = GIVE in fills or GET in fills
        for name, fill in reading.follows.fills.items():
            is_plural = fill.typed == () and message.words[max(fill.span, default=0)].endswith("s")
            is_shared = (
                fill.slot.field.required
                or is_plural
                or (frame.is_deal and not (has_goods and name in (GIVE, GET)))
            )
            if is_shared and name not in fills:
                fills[name] = replace(fill, span=fill.span if is_plural else frozenset(), score=0)
    for slot in frame.slots:
        is_open = slot.side == "foreign" and slot.field.required and slot.name not in fills
        if is_open and (thing := _addressee(reading.clause, slot, frame)):
            fills[slot.name] = Fill(
                slot, (message.player.names[thing],), frozenset(), 0, thing=thing
            )


def _addressee(clause: Clause, slot: Slot, frame: Frame) -> str:
    """The one foreigner whom the rest of the message names, or whose offer it counters."""
    message, player = clause.message, clause.message.player
    marks = [
        m for m in message.things if message.is_certain(m) and fits(player, slot, m.meaning.value)
    ]
    named = {player.names[m.meaning.value]: m.meaning.value for m in marks}
    if not frame.is_deal and not any(m.end <= clause.start for m in marks):
        return ""
    if not named and frame.is_deal and {"you", "your", "instead", "counter"} & set(message.words):
        named = {offer.sender: offer.sender for offer in player.offers}
    return next(iter(named.values())) if len(named) == 1 else ""


def _may_be_asked(reading: Reading, lacks: list[str]) -> bool:
    """A question can be a whole offer, but never a gift."""
    if not any(piece.asks for piece in reading.clause.pieces):
        return True
    return not lacks and (GIVE in reading.fills) <= (GET in reading.fills)


def missing(reading: Reading) -> list[str]:
    """The fields that are still needed, apart from the one that says who acts."""
    frame, fills, message = reading.frame, reading.fills, reading.clause.message
    assert frame
    lacks = [name for name, fill in fills.items() if fill.typed is None]
    needed = (
        s for s in frame.slots if (s.field.required or s.cue.needed) and s.cue.default is None
    )
    lacks += [s.name for s in needed if s.name not in fills and not s.is_actor]
    if frame.is_deal and not any(s.cue.default is not None for s in frame.slots):
        sides = [side for side in (GIVE, GET) if not any(name.startswith(side) for name in fills)]
        is_swap = reading.verb is not None and message.words[reading.verb.start] in SWAPPING
        is_bare = not reading.verb and any(fill.span for fill in fills.values())
        is_directed = not {"to", "from", "tribute"}.isdisjoint(reading.clause.words)
        if len(sides) == 2 or is_swap or (is_bare and not (reading.follows or is_directed)):
            lacks += sides
    return lacks
