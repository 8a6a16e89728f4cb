"""What a player's forms offer, where the answer is one of their nation's own things."""

from collections.abc import Iterable

from ...core import SETTLEMENT, View
from .house_rules import TEACH_NEEDS_TELLING
from .state import ARMY_KIND, Bonus, Nation, among


def nobles(view: View[Nation], nation: str) -> dict[str, str]:
    return {noble: f"{points} RP" for noble, points in view.nation(nation).purses.items()}


def beasts(view: View[Nation], nation: str) -> list[str]:
    return view.nation(nation).beasts


def discoveries_in_use(view: View[Nation], nation: str) -> list[str]:
    return view.nation(nation).discoveries


def discoveries_to_teach(view: View[Nation], nation: str) -> list[str] | None:
    """Those that an emissary told of, unless a house rule lets a nation teach anything."""
    if not view.rule(TEACH_NEEDS_TELLING):
        return None
    own = view.nation(nation)
    return [told for told in own.told_of if not among(own.discoveries, told)]


def bonuses(view: View[Nation], nation: str) -> list[str]:
    return [bonus.name or bonus.kind for bonus in _bonuses(view, nation)]


def fighting_helpers(view: View[Nation], nation: str) -> list[str]:
    return [bonus.name for bonus in _bonuses(view, nation) if bonus.kind in ("hero", "tool")]


def _bonuses(view: View[Nation], nation: str) -> Iterable[Bonus]:
    return (bonus for army in view.nation(nation).armies.values() for bonus in army.bonuses)


def living_armies(view: View[Nation], nation: str) -> list[str]:
    return [view.name(army) for army in view.nation(nation).armies]


def targets(view: View[Nation], nation: str) -> dict[str, str]:
    """The other nations' settlements and armies that the player has heard of."""
    kinds = {f"{SETTLEMENT}:": "", f"{ARMY_KIND}:": "an army"}
    return {
        view.name(thing): note
        for prefix, note in kinds.items()
        for thing in view.world.things
        if thing.startswith(prefix) and view.holder(thing) != nation and view.name.is_known(thing)
    }
