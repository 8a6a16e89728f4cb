"""How a treaty ends: by an order, its last payment, its last month, or the fall of a side."""

from typing import Any

from ...contract.turn import Turn
from ...model.events import stream_of
from .events import Cause, Ended, SideFell, StruckOff
from .state import Treaties, Treaty, in_force


def end(turn: Turn[Any], treaty: Treaty, cause: Cause) -> None:
    terms = treaty.terms
    turn.emit("", StruckOff(terms.number))
    for nation in terms.nations:
        turn.emit(nation, Ended(terms.source, terms.number, terms.nations, cause, treaty.fallen))


def note_the_fallen(turn: Turn[Any]) -> None:
    """The other side is told at the close. Told now, it would read the conqueror's order."""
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
