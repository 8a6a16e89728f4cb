"""Every way in which the words of a clause could fill one field, by the field's type."""

import re
from collections.abc import Iterator

from ..basics.phrases import numbered
from ..contract.values import Choice, Goods, Ref, Switch, Whole, Wholes
from ..model.names import NATION, SETTLEMENT, kind_of
from . import english
from .amounts import amount_fills, is_plain, number_fills, numbers_fills
from .clauses import Clause, Fill, Span
from .frames import Frame, Slot
from .new_names import name_fills
from .player import PlayerFacts
from .vocabulary import WordMark

_EVERY = ("both", "each", "every", "all")
_EVERY_TOWN = re.compile(
    r"\w+(?: of)?(?: my| our| the)? (?:(?:town|settlement|village)s?|city|cities)\b"
)


def fills_for(clause: Clause, frame: Frame, slot: Slot, verb: Span) -> Iterator[Fill]:
    value = slot.value
    yield from _declared_fills(clause, slot)
    if value is None or slot.cue.only:
        return
    if isinstance(value, Ref):
        yield from _thing_fills(clause, frame, slot)
        if slot.is_actor and SETTLEMENT in value.kinds and not frame.is_deal:
            yield from _every_town_fills(clause, slot)
    elif isinstance(value, Whole):
        yield from number_fills(clause, frame, slot, value)
    elif isinstance(value, Wholes):
        yield from numbers_fills(clause, slot)
    elif isinstance(value, Goods):
        yield from amount_fills(clause, slot)
    elif isinstance(value, Choice | Switch):
        yield from _term_fills(clause, frame, slot)
    elif not clause.message.player.takes_any_name(slot):
        yield from _held_fills(clause, slot)
        yield from amount_fills(clause, slot)
    elif not slot.cue.fact or slot.cue.fact == "building":
        yield from name_fills(clause, frame, slot, verb)


def _declared_fills(clause: Clause, slot: Slot) -> Iterator[Fill]:
    """A flag's words, the words that its cue gives a meaning, and the known names for it."""
    message = clause.message
    for mark in clause.marked("value", slot):
        cue = _cue_around(clause, slot, mark)
        is_declared = slot.value is None or mark.meaning.value in slot.cue.means.values()
        is_open = message.player.takes_any_name(slot) and not (slot.cue.fact or is_declared)
        if (cue or is_declared or not slot.needs_cue or slot.cue.fact) and not (
            is_open and mark.meaning.partial
        ):
            typed = () if slot.value is None else (mark.meaning.value,)
            if typed == ("next month",):
                typed = (str(message.player.view.month + 1),)
            score = _worth(clause, mark) + 0.5 * bool(cue) - 0.8 * (slot.value is None)
            if (
                message.player.takes_any_name(slot)
                and not slot.needs_cue
                and is_plain(message, mark.end)
            ):
                score -= 1.2  # a "totem pole" is not a "totem"
            yield Fill(slot, typed, mark.span, score, cue, slot.cue.tells)
    if slot.cue.fact and slot.cue.tells:
        for at, name in _meant_by_pronouns(clause, ("it", "them"), slot):
            yield Fill(slot, (name,), frozenset({at}), 1, tells=True)


def _worth(clause: Clause, mark: WordMark) -> float:
    """A longer match is worth more. One that is partial, misspelt or a landmark is worth less."""
    tokens = clause.message.tokens[mark.start : mark.end]
    faults = 0.7 * mark.meaning.partial + 0.3 * any(token.misspelt for token in tokens)
    is_landmark = clause.message.word_leading(mark.start) in english.LANDMARKS
    faults += 0.6 * (is_landmark and mark.meaning.kind != "thing")
    return 2.2 + 0.3 * (len(tokens) - 1) - faults - 0.3 * tokens[0].bracketed


def _cue_around(clause: Clause, slot: Slot, mark: WordMark) -> Span:
    message = clause.message
    return message.cue_before(slot.before, mark.start) | message.cue_after(slot.after, mark.end)


def _term_fills(clause: Clause, frame: Frame, slot: Slot) -> Iterator[Fill]:
    message = clause.message
    terms = message.player.terms(slot)
    for mark in clause.marked("term"):
        cue = _cue_around(clause, slot, mark)
        is_a_label = f"({message.as_typed(mark.start, mark.end)})" in message.text
        if mark.meaning.value in terms and (cue or is_a_label or not slot.needs_cue):
            score = _worth(clause, mark) + 0.4 * bool(cue)
            score -= 0.01 * frame.slots.index(slot) * is_a_label  # the first field that fits
            yield Fill(slot, (mark.meaning.value,), mark.span, score, cue, slot.cue.tells)
    for at, term in _meant_by_pronouns(clause, ("it",)) if slot.cue.tells else ():
        if term in terms:
            yield Fill(slot, (term,), frozenset({at}), 0.3)


def _meant_by_pronouns(
    clause: Clause, pronouns: tuple[str, ...], slot: Slot | None = None
) -> Iterator[tuple[int, str]]:
    """Each pronoun's position, with the last term before it, or else the slot's last value."""
    message, kind = clause.message, "value" if slot else "term"
    for at in (each for each in clause.positions if message.words[each] in pronouns):
        earlier = (m.meaning for m in reversed(message.marks) if m.end <= at)
        if last := next((m for m in earlier if m.kind == kind and m.owner is slot), None):
            yield at, last.value


def _held_fills(clause: Clause, slot: Slot) -> Iterator[Fill]:
    """For a game's own kind of value, which may be a numbered building or the name of a unit."""
    message, player = clause.message, clause.message.player
    for mark in (*clause.marked("term"), *clause.marked("value", slot)):
        if not player.reads(slot, term := mark.meaning.value):
            continue
        score = _worth(clause, mark)
        yield Fill(slot, (term,), mark.span, score, tells=slot.cue.tells)
        both = message.lead_in(mark.start) - 1
        if message.word(both) == "both" and player.reads(slot, second := numbered(term, 2)):
            span = mark.span | {both}
            yield Fill(slot, (term, second), span, score, tells=slot.cue.tells, is_pair=True)
        after = mark.end + (message.word(mark.end) in ("number", "no"))
        for at, is_rank in ((mark.start - 1, True), (after, False)):
            token = message.tokens[at] if clause.start <= at < clause.end else None
            if token and token.number and token.ordinal == is_rank and not token.bracketed:
                name, span = numbered(term, int(token.number)), mark.span | {at, after - 1}
                if player.reads(slot, name):
                    yield Fill(slot, (name,), span, score + 0.5, tells=slot.cue.tells)
    for mark in clause.marked("thing"):
        is_place = kind_of(mark.meaning.value) in (NATION, SETTLEMENT)
        if not is_place and player.reads(slot, name := player.names[mark.meaning.value]):
            yield Fill(slot, (name,), mark.span, _worth(clause, mark), tells=slot.cue.tells)
    for at, term in _meant_by_pronouns(clause, ("it", "them")):
        if player.reads(slot, term):
            yield Fill(slot, (term,), frozenset({at}), 1, refers_back=True)


def fits(player: PlayerFacts, slot: Slot, thing: str) -> bool:
    """Whether a field may name that thing. Where a place is required, a nation's name will do."""
    if not isinstance(slot.value, Ref) or slot.side == (
        "foreign" if thing in player.own else "own"
    ):
        return False
    kinds = slot.value.kinds
    as_place = kind_of(thing) == NATION and SETTLEMENT in kinds and not slot.field.option
    return not kinds or kind_of(thing) in kinds or as_place


def _every_town_fills(clause: Clause, slot: Slot) -> Iterator[Fill]:
    """For "in both towns". The fill holds all of their names, and the order is given to each."""
    message, player = clause.message, clause.message.player
    for at in (each for each in clause.positions if message.words[each] in _EVERY):
        if found := _EVERY_TOWN.match(" ".join(message.words[at : min(at + 4, clause.end)])):
            names = tuple(player.names[place] for place in player.places())
            span = frozenset(range(at, at + len(found[0].split())))
            if len(names) == 2 or (names and message.words[at] != "both"):
                yield Fill(slot, names, span, 3, message.cue_before(slot.before, at))


def _starts_another_name(clause: Clause, mark: WordMark) -> bool:
    """The "Port" of "Port Royal" does not stand for Port Sable."""
    message = clause.message
    after = mark.end + (message.word(mark.end) == "and")
    is_named = after < clause.end and message.as_typed(after, after + 1).istitle()
    return mark.meaning.partial and is_named and after not in clause.names


def _thing_fills(clause: Clause, frame: Frame, slot: Slot) -> Iterator[Fill]:
    message, player = clause.message, clause.message.player
    assert isinstance(slot.value, Ref)
    for mark in clause.marked("thing"):
        thing, cue = mark.meaning.value, _cue_around(clause, slot, mark)
        if not fits(player, slot, thing) or (slot.needs_cue and not cue):
            continue
        lead = message.word_leading(mark.start)
        if not cue and thing in player.own and _starts_another_name(clause, mark):
            continue
        if (
            lead == "take"
            and ("to",) in slot.before
            and thing not in player.own
            and not frame.is_deal
        ):
            continue  # to take a town is not to go to it
        score = _worth(clause, mark) + 0.8 * bool(cue)
        if not cue and any(
            (lead,) in other.before for other in frame.slots if isinstance(other.value, Ref)
        ):
            score -= 1.2  # its preposition belongs to another field
        if not cue and (
            lead == "from"
            or (message.word(message.lead_in(mark.start) - 2) == "out" and lead == "of")
        ):
            continue  # it is where something comes from, and this field does not ask that
        if (
            not cue
            and lead == "and"
            and any(m.end == mark.start - 1 for m in clause.marked("thing"))
        ):
            score -= 1.5 * slot.is_actor  # in "to Oak and Elm", Elm is a second destination
        is_us = clause.names_own_nation(mark)
        if is_us and not cue:
            score -= 1.2 if slot.is_actor else 2
        score -= 0.3 * (kind_of(thing) not in slot.value.kinds)
        # Where nothing else decides, the things are named in the order of the fields.
        score += 0.0005 * (mark.start - clause.start) * frame.slots.index(slot)
        tells = slot.cue.tells and not is_us and message.words[mark.start] != "home"
        yield Fill(slot, (player.names[thing],), mark.span, score, cue, tells, thing)
    for at in clause.positions:
        if message.words[at] in english.PRONOUNS and not slot.needs_cue:
            earlier = (m for m in reversed(message.things) if m.end <= at and message.is_certain(m))
            fitting = (m.meaning.value for m in earlier if fits(player, slot, m.meaning.value))
            if thing := next(fitting, ""):
                is_clear = slot.cue.tells and kind_of(thing) not in (NATION, SETTLEMENT)
                is_taken = message.words[at] == "it" and slot.side == "foreign" and slot.cue.tells
                yield Fill(
                    slot,
                    (player.names[thing],),
                    frozenset({at}),
                    0.9,
                    tells=is_clear or is_taken,
                    thing=thing,
                )
