"""What a month's close does to treaties: it makes their payments, and ends those that are over.

Both sides pay or neither does. A payment that fails is missed, and never stops the month.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...basics.errors import Refused
from ...basics.goods import shortfall_text
from ...contract.turn import Turn
from ...contract.view import View
from ...model.events import stream_of
from ...stock.moving import because
from ...stock.trading import exchange
from . import goods
from .events import Cause, Ended, FellDue, Missed, StruckOff
from .state import SideFell, Treaties, Treaty, TreatySide, TreatyTerms, in_force

TOO_LARGE = "may not send that much in one trade"
NOT_MOVED = "cannot send or receive those goods"


def paying_place(view: View[Any], side: TreatySide) -> str:
    """The place that was agreed, or the nation's capital if it has lost that place."""
    nation = view.nation(side.nation)
    capital = view.ruleset.capital(view, nation) or side.nation
    if side.place in (capital, side.nation) or view.holder(side.place) != side.nation:
        return capital
    return side.place if side.place in view.ruleset.facts(view, nation) else capital


def lack_text(view: View[Any], place: str, owed: Mapping[str, int], has: Mapping[str, int]) -> str:
    """Say what a place lacks, as in "needs 2 coal and has 1". Return "" if it lacks nothing."""
    return shortfall_text(owed, has, partial(goods.words, view, place))


def pay_what_is_due(turn: Turn[Any]) -> None:
    for treaty in in_force(turn):
        if treaty.next == turn.month:
            turn.emit("", FellDue(treaty.terms.number, _pay(turn, treaty.terms)))


def _pay(turn: Turn[Any], terms: TreatyTerms) -> bool:
    # A player's forecast plays their nation alone, and takes it that the other side pays.
    sides = [side for side in terms.sides if side.nation in turn.world.nations]
    places = [paying_place(turn, side) for side in sides]
    faults = [_fault(turn, terms, side, place) for side, place in zip(sides, places, strict=True)]

    if not any(faults):
        try:
            # A game may refuse the second side after the first has paid.
            with turn.all_or_none():
                _move_goods(turn, terms, sides[0], *places)
        except Refused:
            faults = [NOT_MOVED] * len(sides)
        else:
            return True
    for side, place, fault in zip(sides, places, faults, strict=True):
        partner = terms.seen_by(side.nation)[1].nation
        turn.emit(side.nation, Missed(terms.source, terms.number, partner, place, fault))
    return False


def _move_goods(
    turn: Turn[Any], terms: TreatyTerms, side: TreatySide, place: str, partner: str = ""
) -> None:
    own, other = terms.seen_by(side.nation)
    got = {g: n for g, n in other.pays.items() if partner or goods.exists(turn, place, g)}
    if own.pays or got:
        with because(turn, terms.source, f"Under treaty {terms.number}, "):
            exchange(turn, place, partner, own.pays, got, limited=False, counted=False)


def _fault(view: View[Any], terms: TreatyTerms, side: TreatySide, place: str) -> str:
    try:
        if terms.limited and goods.size_fault(view, place, side.pays):
            return TOO_LARGE
        has = {good: goods.held(view, place, good) for good in side.pays}
        return lack_text(view, place, side.pays, has)
    except Refused:
        return NOT_MOVED


def end(turn: Turn[Any], treaty: Treaty, cause: Cause) -> None:
    terms = treaty.terms
    turn.emit("", StruckOff(terms.number))
    for nation in terms.nations:
        turn.emit(nation, Ended(terms.source, terms.number, terms.nations, cause, treaty.fallen))


def note_the_fallen(turn: Turn[Any]) -> None:
    """Mark each treaty of a nation that has just fallen.

    The other side is told only at the close. An event for it in this entry would let its player
    read the conqueror's order.
    """
    for treaty in in_force(turn):
        for nation in treaty.terms.nations:
            touched = stream_of(turn.ruleset.name, nation) in turn.emitted
            if touched and turn.ruleset.has_fallen(turn.nation(nation)):
                turn.emit("", SideFell(treaty.terms.number, nation))


def end_what_is_over(turn: Turn[Any]) -> None:
    note_the_fallen(turn)
    for treaty in list(turn.shared(Treaties).listed.values()):
        if treaty.paid == treaty.terms.times:
            end(turn, treaty, "paid")
        elif treaty.fallen:
            end(turn, treaty, "fall")
        elif treaty.terms.until == turn.month:
            end(turn, treaty, "expired")
