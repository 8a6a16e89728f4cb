"""Who stands in an attacker's way at a settlement."""

from ...core import View, allies
from .state import Battalion, Nation

Fighter = tuple[Nation, Battalion]


def guards(view: View[Nation], owner: Nation, place: str, against: str = "") -> list[Fighter]:
    """The battalions that defend a place: its owner's first, and then each ally's.

    The attacker, `against`, defends nothing even if it is an ally. A player's view leaves out the
    allies' battalions, since a player may not know where they stand.
    """
    helping = view.dm and place in owner.settlements
    friends = [view.nation(ally) for ally in allies(view, owner.id)] if helping else []
    sides = (side for side in (owner, *friends) if side.id != against)
    return [(side, battalion) for side in sides for battalion in side.ready_at(place)]
