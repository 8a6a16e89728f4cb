"""Who stands in an attacker's way at a settlement."""

from ...core import View, allies
from .state import Battalion, Nation

Fighter = tuple[Nation, Battalion]


def guards(view: View[Nation], owner: Nation, place: str, against: str = "") -> list[Fighter]:
    """The owner's battalions there, then each ally's. An ally that attacks defends nothing.

    A player's view holds no ally's, since nothing but a sighting tells them where those are.
    """
    helping = view.dm and place in owner.settlements
    friends = [view.nation(ally) for ally in allies(view, owner.id)] if helping else []
    sides = (side for side in (owner, *friends) if side.id != against)
    return [(side, battalion) for side in sides for battalion in side.ready_at(place)]
