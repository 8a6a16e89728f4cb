"""Developments, and who works them."""

import re
from typing import Annotated

from ...core import (
    PLACE,
    WORD,
    Arg,
    Opt,
    Order,
    Permission,
    Refused,
    Turn,
    View,
    call_for,
    listing,
    numbered,
    plural,
    unknown,
)
from .events.work import Developed, WorkerMoved
from .production import idle, production, worked
from .state import Development, Place, Tribe, place_at, require_action
from .tables import DEVELOPMENT


def development_fault(view: View[Tribe], tribe: Tribe, place: Place) -> str:
    """Why the place has no free point of production, or ""."""
    points, taken = production(view, tribe, place), len(place.developments)
    if taken < points:
        return ""
    return f"it has {points} production and {plural(taken, 'development')}, so no point is free"


def add_development(
    turn: Turn[Tribe], tribe: Tribe, place: Place, kind: str, ruled: bool = False
) -> None:
    turn.emit(tribe, Developed(place.id, numbered(kind, turn.serial(place.id, kind)), kind, ruled))


def development_name(word: str) -> str:
    """The first of a kind has no number: farm-1 is farm."""
    return DEVELOPMENT.match(re.sub(r"-1$", "", word)) or word


def _find(view: View[Tribe], place: Place, word: str) -> Development:
    if found := place.development(development_name(word)):
        return found
    what = f"development at {view.name(place.id)}"
    raise unknown(what, word, (development.name for development in place.developments))


class Develop(Order):
    """Put a free point of production to work (1 action).

    A farm, herd or fish makes 1 food a month. A resource, upgrade or good adds 1 to that stock
    when a month opens. Nomads do not farm.
    """

    verb = "develop"
    example = "develop Ashford farm"
    permission = Permission("place")

    place: Annotated[str, Arg(PLACE)]
    kind: Annotated[str, Arg(DEVELOPMENT)]

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        name = turn.name(place.id)
        if place.camp and self.kind == "farm":
            herd = call_for(Develop(place.id, "herd"), turn.name)
            raise Refused("Nomads do not farm. They can herd or fish: ", herd)
        if fault := development_fault(turn, tribe, place):
            if not place.camp:
                way = "Production comes with more people, a higher level or a tool."
            else:
                way = "Use another camp." if place.is_at_top() else "Improve the camp first."
            raise Refused(f"{name} cannot develop more: {fault}. {way}")
        require_action(turn, tribe)
        add_development(turn, tribe, place, self.kind)


class Assign(Order):
    """Move a worker to an idle development (no action).

    When production falls short, the newest developments stand idle. This chooses otherwise.
    """

    verb = "assign"
    example = "assign Ashford farm-2 --from good"
    permission = Permission("place")

    place: Annotated[str, Arg(PLACE)]
    development: Annotated[str, Arg(WORD, "DEVELOPMENT")]
    from_: Annotated[str, Opt(WORD, "The one to leave idle. Default: the last that works.")] = ""

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        name, joined = turn.name(place.id), _find(turn, place, self.development)
        working, waiting = worked(turn, tribe, place), idle(turn, tribe, place)
        if joined in working:
            others = listing(d.name for d in waiting) or "nothing"
            raise Refused(f"{joined.name} at {name} already has its worker. Idle there: {others}.")
        if not working:
            raise Refused(f"{name} has 0 production, so no worker to move. Let it grow first.")
        left = _find(turn, place, self.from_) if self.from_ else working[-1]
        if left not in working:
            raise Refused(
                f"{left.name} at {name} is idle, so it has no worker to give. Take one from "
                f"{listing((d.name for d in working), 'or')}."
            )
        turn.emit(tribe, WorkerMoved(place.id, left.name, joined.name))
