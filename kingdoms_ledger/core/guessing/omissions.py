"""What a clause may leave unsaid, because its list or the rest of the message says it."""

from collections.abc import Sequence
from dataclasses import replace

from ..contract.values import Choice, Ref
from . import english
from .candidates import Candidate
from .clauses import Clause, ClauseReading, Fill, MarkedText
from .fills import fits
from .frames import GET, GIVE, Frame, Slot
from .open_requests import holds_all


def continues_a_list(clause: Clause, fills: Sequence[Fill], before: ClauseReading) -> bool:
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
    if any(fill.is_new_name for fill in before.fills.values()):
        # "Found Oak near the hills, on the coast" does not found Oak twice.
        return any(fill.is_new_name or fill.thing for fill in fills)
    return any(fill.slot.name in before.fills or fill.slot.is_actor for fill in fills)


def fill_from_context(reading: ClauseReading, candidate: Candidate) -> None:
    """Fill what the clause leaves out from the item before it, or with the only thing that fits."""
    frame, fills, player = candidate.frame, reading.fills, candidate.message.player
    has_goods = GIVE in fills or GET in fills
    for name, fill in reading.follows.fills.items() if reading.follows else ():
        is_a_term = frame.is_deal and not (has_goods and name in (GIVE, GET))
        if _holds_for_later_items(fill, reading):
            fills.setdefault(name, replace(fill, score=0))
        elif fill.slot.field.required or is_a_term:
            fills.setdefault(name, replace(fill, span=frozenset(), score=0))
    for slot in frame.slots:
        if not slot.field.required or slot.name in fills:
            continue
        if slot.side == "foreign" and (thing := _addressee(reading.clause, slot, frame)):
            fills[slot.name] = Fill(slot, (player.names[thing],), frozenset(), 0, thing=thing)
        elif slot.cue.fact and candidate.nouns and len(known := player.listed(slot)) == 1:
            fills[slot.name] = Fill(slot, (known[0],), frozenset(), 0)
        elif candidate.verb and fills and (term := _term_just_before(reading.clause, slot)):
            fills[slot.name] = Fill(slot, (term,), frozenset(), 0, refers_back=True)


def _term_just_before(clause: Clause, slot: Slot) -> str:
    """The mine of "build a mine, set to metal", for a field that names one of a place's things."""
    message, pieces = clause.message, clause.sentence.pieces
    if clause.pieces[0].joint not in (",", "and") or "to" not in clause.words[1:3]:
        return ""
    if isinstance(slot.value, Ref | Choice) or message.player.takes_any_name(slot):
        return ""
    before = [piece for piece in pieces if piece.end <= clause.start][-1:]
    marks = Clause(message, before).marked("term") if before else []
    terms = {mark.meaning.value for mark in marks if not mark.meaning.partial}
    fitting = [term for term in terms if term in message.player.terms(slot)]
    return fitting[0] if len(fitting) == 1 else ""


def share_backwards(readings: Sequence[ClauseReading]) -> None:
    """In "a mine and a farm in Oak", the place that ends the list is that of each item."""
    for reading in reversed(readings):
        before = reading.follows
        if not before or reading.clause.pieces[0].joint not in ("and", ",", "else"):
            continue
        for name, fill in reading.fills.items():
            message = reading.clause.message
            ends_it = _is_for_the_list(message, fill) and message.word(max(fill.span) + 1) != ":"
            if (fill.slot.is_actor and fill.cue) or ends_it:
                for each in (before, *before.rivals):
                    each.fills.setdefault(name, replace(fill, score=0))


def _is_for_the_list(message: MarkedText, fill: Fill) -> bool:
    """A flag in the plural, such as "my free buildings", holds for every item."""
    return fill.is_flag and bool(fill.span) and message.words[max(fill.span)].endswith("s")


def _holds_for_later_items(fill: Fill, item: ClauseReading) -> bool:
    """A flag that heads a list holds until the next heading: "Free: hub, guild. Paid: mine"."""
    message = item.clause.message
    if not (fill.is_flag and fill.span) or any(p.closer == ":" for p in item.clause.pieces):
        return False
    return message.word(max(fill.span) + 1) == ":" or _is_for_the_list(message, fill)


def _addressee(clause: Clause, slot: Slot, frame: Frame) -> str:
    """The one foreigner whom the rest of the message names, or whose offer it counters."""
    message, player = clause.message, clause.message.player
    if frame.is_deal and clause.stranger is not None:
        return ""
    marks = [
        m for m in message.things if message.is_certain(m) and fits(player, slot, m.meaning.value)
    ]
    named = {player.names[m.meaning.value]: m.meaning.value for m in marks}
    if not frame.is_deal and not any(m.end <= clause.start for m in marks):
        return ""
    if not named and frame.is_deal and {"you", "your", "instead", "counter"} & set(message.words):
        named = {offer.sender: offer.sender for offer in player.offers}
    if not named and frame.is_deal and len(goods := clause.marked("good")) > 1:
        alike = (offer for offer in player.offers if holds_all(message, offer, goods))
        named = {offer.sender: offer.sender for offer in alike}
    return next(iter(named.values())) if len(named) == 1 else ""
