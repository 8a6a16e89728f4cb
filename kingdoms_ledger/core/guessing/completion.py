"""Turning a reading into orders: supplying who acts, and choosing between rivals by trying them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..basics.errors import Refused
from ..contract.fields import bind
from ..contract.orders import Order
from ..contract.values import Ref
from ..language.rights import why_not_the_order
from ..model.names import NATION, SETTLEMENT, kind_of
from . import english
from .clauses import ClauseReading, Fill
from .fills import fits
from .frames import Frame, Slot
from .judging import missing
from .player import PlayerFacts

Words = dict[str, list[str]]
_TIE = 0.0001


class Lacking(NamedTuple):
    frame: Frame
    typed: Words
    field: str


def complete(reading: ClauseReading, subject: str) -> list[Order] | Lacking | None:
    """The order, as many times as it is wanted. `subject` is the place or force last spoken of."""
    player = reading.clause.message.player
    outcomes = [(each, _completed(each, subject)) for each in (reading, *reading.rivals)]
    whole = [(each, orders) for each, orders in outcomes if isinstance(orders, list)]
    if isinstance(outcomes[0][1], Lacking) or len(whole) < 2:
        found = outcomes[0][1] or (whole[0][1] if whole else None)
        return found or (_completed(reading.reserve, subject) if reading.reserve else None)
    (best, orders), *others = [pair for pair in whole if player.stage.allows(pair[1][0])] or whole
    for rival, theirs in others:
        if theirs != orders and rival.frame is best.frame and best.score - rival.score < _TIE:
            assert best.frame
            typed, other = _typed(best), _typed(rival)
            if field := next((name for name in typed if typed[name] != other.get(name)), ""):
                return Lacking(best.frame, {k: v for k, v in typed.items() if k != field}, field)
    return orders


def _typed(reading: ClauseReading) -> Words:
    assert reading.frame
    player = reading.clause.message.player
    typed = {name: list(f.typed) for name, f in reading.fills.items() if f.typed is not None}
    for slot in reading.frame.slots:
        if (
            (default := slot.cue.default) is not None
            and slot.name not in typed
            and not slot.is_actor
        ):
            is_home = default == "home" and isinstance(slot.value, Ref)
            typed[slot.name] = [player.names[player.nation] if is_home else default][
                : bool(slot.value)
            ]
    return typed


def _completed(reading: ClauseReading, subject: str) -> list[Order] | Lacking | None:
    frame, player = reading.frame, reading.clause.message.player
    assert frame
    if pair := next((fill for fill in reading.fills.values() if fill.is_pair), None):
        return _for_both(reading, pair, subject)
    typed, count = _typed(reading), reading.count
    for name, fill in reading.fills.items():
        if fill.refers_back and (made := player.just_made(typed[name][0])):
            subject, typed[name] = made[0], [made[1]]
    if count > 1 and any(slot.name == "count" for slot in frame.slots):
        typed["count"], count = [str(count)], 1
    _count_payments(reading, typed)
    towns = next((s.name for s in frame.slots if s.is_actor and typed.get(s.name, [])[1:]), "")
    if towns and not missing(reading):
        in_each = (_bound(player, frame, typed | {towns: [town]}) for town in typed[towns])
        return [order for order in in_each if order for _ in range(count)] or None
    typed.pop(towns, None)
    actor = next((s for s in frame.slots if s.is_actor and s.name not in typed), None)
    actors = _actors(reading, actor, subject) if actor else [""]
    options = [typed | ({actor.name: [player.names[t]]} if actor else {}) for t in actors]
    if lacks := missing(reading):
        if len(options) == len(lacks) == 1 and (attack := _at_hand(reading, options[0], lacks[0])):
            return [attack]
        return Lacking(frame, options[0] if options else typed, lacks[0])
    orders = [order for each in options if (order := _bound(player, frame, each))]
    if options and not orders:
        return None
    if len(orders) != 1:
        working = [order for order in orders if player.stage.allows(order)]
        if actors[:1] == [player.capital]:
            orders = working if len(working) == 1 else orders[:1]
        elif len(orders := working) != 1:
            return Lacking(frame, typed, actor.name if actor else "")
    is_abroad = any(f.thing and f.thing not in player.own for f in reading.fills.values())
    is_doubtful = any(fill.is_doubtful for fill in reading.fills.values()) and not is_abroad
    is_clear = reading.verb is not None and reading.verb.meaning.kind == "verb"
    is_doubtful = is_doubtful or (frame.phrasing.anywhere and not is_clear and not reading.follows)
    return None if is_doubtful and not player.stage.allows(orders[0]) else orders * count


def _at_hand(reading: ClauseReading, typed: Words, field: str) -> Order | None:
    """A bare "attack" is on the one foreign place where the nation's facts put a force that can."""
    frame, clause, player = reading.frame, reading.clause, reading.clause.message.player
    assert frame
    permission, verb = frame.order.permission, reading.verb
    if not (permission and field in (permission.attacks, permission.takes) and verb):
        return None
    used = verb.span.union(*(fill.span | fill.cue for fill in reading.fills.values()))
    rest = {clause.message.words[at] for at in clause.positions if at not in used}
    if verb.meaning.kind != "verb" or not rest <= english.CHATTER | english.SPEAKERS:
        return None
    told = " ".join(map(str, player.facts.get(player.nation, {}).values()))
    foreign = (t for t in player.names if kind_of(t) == SETTLEMENT and t not in player.own)
    places = [player.names[place] for place in foreign if player.names[place] in told]
    orders = (_bound(player, frame, typed | {field: [place]}) for place in places)
    working = [order for order in orders if order and player.stage.allows(order)]
    return working[0] if len(working) == 1 else None


def _for_both(reading: ClauseReading, pair: Fill, subject: str) -> list[Order] | None:
    """If either would fail, the player may have meant another two, so there is no guess."""
    found = []
    for value in pair.typed or ():
        fills = reading.fills | {pair.slot.name: replace(pair, typed=(value,), is_pair=False)}
        orders = _completed(replace(reading, fills=fills), subject)
        if not (isinstance(orders, list) and reading.clause.message.player.stage.allows(orders[0])):
            return None
        found += orders
    return found


def _count_payments(reading: ClauseReading, typed: Words) -> None:
    """In "every 2 months for 6 months" there are three payments."""
    if "every" in typed and (times := reading.fills.get("times")):
        words = reading.clause.message.words
        if any(words[at] in english.MONTHS for at in times.cue):
            typed["times"] = [str(-(-int(typed["times"][0]) // max(int(typed["every"][0]), 1)))]


def _actors(reading: ClauseReading, slot: Slot, subject: str) -> list[str]:
    """Who may be acting, when the clause does not say. The likeliest is first."""
    player = reading.clause.message.player
    assert reading.frame
    named = {fill.thing for fill in reading.fills.values()}
    if (
        subject
        and kind_of(subject) != NATION
        and subject not in named
        and fits(player, slot, subject)
    ):
        return [subject]
    kinds = slot.value.kinds if isinstance(slot.value, Ref) else (NATION,)
    if NATION in kinds or (
        SETTLEMENT in kinds and player.capital == player.nation and not slot.cue.tells
    ):
        return [player.nation]
    if SETTLEMENT not in kinds:
        forces = [thing for thing in player.own if fits(player, slot, thing)]
        return list(_standing_at(player, forces, named)) or forces
    if slot.cue.tells and slot.cue.default is None:
        return []
    others = [place for place in player.places() if place not in (*named, player.capital)]
    if player.capital in named:
        return others
    is_roving = reading.frame.phrasing.anywhere or any(f.is_flag for f in reading.fills.values())
    return [player.capital, *others] if is_roving else [player.capital]


def _standing_at(player: PlayerFacts, forces: list[str], places: set[str]) -> Iterator[str]:
    """The forces that the nation's own facts put at the foreign place that the order names."""
    foreign = [player.names[place] for place in places if place and place not in player.own]
    for force in forces:
        facts = player.facts.get(player.nation, {})
        told = (str(text) for fact, text in facts.items() if fact.endswith(player.names[force]))
        if any(place in text for text in told for place in foreign):
            yield force


def _bound(player: PlayerFacts, frame: Frame, typed: Words) -> Order | None:
    """The stage knows what earlier orders made, but only the view knows a foreign capital."""
    abroad = {
        name for t, name in player.names.items() if kind_of(t) == NATION and t != player.nation
    }
    names_a_nation = any(word in abroad for words in typed.values() for word in words)
    for view in [player.view] if names_a_nation else [player.view, player.stage.view]:
        with suppress(Refused):
            order = bind(frame.order, typed, view)
            assert isinstance(order, Order)
            return None if why_not_the_order(order, (), view, player.nation) else order
    return None
