"""Paying at a month's close. Both sides pay or neither does, and nothing here ever refuses."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import partial
from typing import Any

from ...basics.errors import Refused
from ...basics.goods import shortfall_text
from ...contract.game import decoder, encode
from ...contract.turn import Turn
from ...contract.view import States, View
from ...model.events import State
from ...model.world import WORLD
from ...stock.moving import because
from ...stock.trading import exchange
from . import goods
from .events import FellDue, Missed
from .state import Side, Terms, in_force

TOO_LARGE = "may not send that much in one trade"
NOT_MOVED = "cannot send or receive those goods"


def paying_place(view: View[Any], side: Side) -> str:
    """The place that was agreed, or the capital while the nation does not hold it."""
    nation = view.nation(side.nation)
    capital = view.ruleset.capital(view, nation) or side.nation
    if side.place in (capital, side.nation) or view.holder(side.place) != side.nation:
        return capital
    return side.place if side.place in view.ruleset.facts(view, nation) else capital


def shortfall(view: View[Any], place: str, owed: Mapping[str, int], has: Mapping[str, int]) -> str:
    """needs 2 coal and has 1"""
    return shortfall_text(owed, has, partial(goods.words, view, place))


def pay_what_is_due(turn: Turn[Any]) -> None:
    for treaty in in_force(turn):
        if treaty.next == turn.month:
            turn.emit("", FellDue(treaty.terms.number, _pay(turn, treaty.terms)))


def _pay(turn: Turn[Any], terms: Terms) -> bool:
    # A player's forecast plays their nation alone, and takes it that the other side pays.
    sides = [side for side in terms.sides if side.nation in turn.world.nations]
    places = [paying_place(turn, side) for side in sides]
    faults = [_fault(turn, terms, side, place) for side, place in zip(sides, places, strict=True)]

    def move(turn: Turn[Any]) -> None:
        own, other = terms.seen_by(sides[0].nation)
        partner = places[1] if places[1:] else ""
        got = {g: n for g, n in other.pays.items() if partner or goods.exists(turn, places[0], g)}
        if own.pays or got:
            with because(turn, terms.source, f"Under treaty {terms.number}, "):
                exchange(turn, places[0], partner, own.pays, got, limited=False, counted=False)

    if not any(faults):
        if _would_work(turn, move):
            move(turn)
            return True
        faults = [NOT_MOVED] * len(sides)
    for side, place, fault in zip(sides, places, faults, strict=True):
        partner = terms.seen_by(side.nation)[1].nation
        turn.emit(side.nation, Missed(terms.source, terms.number, partner, place, fault))
    return False


def _fault(view: View[Any], terms: Terms, side: Side, place: str) -> str:
    try:
        if terms.limited and goods.size_fault(view, place, side.pays):
            return TOO_LARGE
        has = {good: goods.held(view, place, good) for good in side.pays}
        return shortfall(view, place, side.pays, has)
    except Refused:
        return NOT_MOVED


def _would_work(turn: Turn[Any], step: Callable[[Turn[Any]], None]) -> bool:
    """A game may refuse the second side after the first has paid, so it is tried on copies."""
    trial = copy(turn)
    trial.states, trial.emitted, trial.advice, trial.cautions = _Copies(turn.states), {}, [], []
    try:
        step(trial)
    except Refused:
        return False
    return True


class _Copies:
    def __init__(self, states: States) -> None:
        self._states = states
        self._copies = {WORLD: states.get(WORLD)}  # large, and no payment changes it

    def get(self, stream: str) -> State:
        if stream not in self._copies:
            state = self._states.get(stream)
            self._copies[stream] = decoder(type(state))(encode(state))
        return self._copies[stream]
