"""What treaties mean for armies: who is an ally, and which foreign forces a nation sights."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ...basics.messages import UNDO
from ...basics.page import Heading, Line
from ...basics.text import plural
from ...contract.declarations import HouseRule
from ...contract.released_hooks import forces_of
from ...contract.standard import SheetList
from ...contract.turn import Turn
from ...contract.values import SWITCH
from ...contract.view import View
from .state import in_force


def allies(view: View[Any], nation: str) -> list[str]:
    """The ids of a nation's allies, oldest alliance first. An ally's allies do not count."""
    bound = (t.terms.seen_by(nation)[1].nation for t in in_force(view, nation) if t.terms.ally)
    return list(dict.fromkeys(bound))


def warn_if_allied(turn: Turn[Any], attacker: str, foe: str) -> None:
    """Warn the DM of an attack on an ally. It is legal and ends no treaty, but is often a slip."""
    for terms in (treaty.terms for treaty in in_force(turn, attacker)):
        if terms.ally and foe in terms.nations:
            turn.warn(
                f"{turn.name(attacker)} attacks {turn.name(foe)}, its ally under treaty "
                f"{terms.number}. The treaty stands until it is ended.",
                UNDO,
            )


SIGHTINGS = HouseRule(
    "sightings",
    "off",
    SWITCH,
    "On: a nation's sheet and report list the foreign forces at its settlements, unless they "
    "marched in secret.",
)


class Sighting(Struct):
    place: str
    owner: str
    number: int
    ally: bool


def sightings(view: View[Any], nation: str) -> SheetList[Sighting]:
    friends = allies(view, nation)
    found = [
        Sighting(view.name(place), view.name(owner), number, owner in friends)
        for (place, owner), number in Counter(forces_seen(view, nation)).items()
    ]
    lines = [_line(view, sighting) for sighting in found]
    return SheetList(found, [Heading("At the gates"), *lines] if found else [])


def forces_seen(view: View[Any], nation: str) -> Iterator[tuple[str, str]]:
    """The place and the owner of each foreign force that the nation can see."""
    held = view.ruleset.facts(view, view.nation(nation))
    for other in view.nations():
        if other.id == nation or not view.name.is_known(other.id):
            continue
        for force, place in forces_of(view.ruleset).positions(other).items():
            if place in held and view.may_know_march(other.id, force):
                yield place, other.id


def _line(view: View[Any], sighting: Sighting) -> Line:
    forces = plural(sighting.number, *forces_of(view.ruleset).words)
    if sighting.ally:
        return Line(f"{sighting.owner}, an ally, has {forces} at {sighting.place}.")
    return Line(f"{sighting.owner} has {forces} at {sighting.place}.", "warning")
