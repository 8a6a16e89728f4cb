"""What a player's forms offer for a treaty and a hand-over."""

from typing import Any

from ...contract.ruleset import Ruleset
from ...contract.view import View
from ...model.names import NATION, SETTLEMENT, kind_of
from .state import in_force


def sides(view: View[Any], nation: str) -> list[str] | None:
    """In a game without capitals, only a nation can be a side. Elsewhere any place can."""
    if view.ruleset.capital(view, view.nation(nation)):
        return None
    return [view.name(thing) for thing in view.world.things if _is_known(view, thing, NATION)]


def own_treaties(view: View[Any], nation: str) -> dict[str, str]:
    return {
        str(treaty.terms.number): f"with {view.name(treaty.terms.seen_by(nation)[1].nation)}"
        for treaty in in_force(view, nation)
    }


def settlements_to_give(view: View[Any], nation: str) -> list[str]:
    if type(view.ruleset).cede_settlement is Ruleset.cede_settlement:
        return []  # the game has no rule for it
    return [view.name(place) for place in view.facts(nation) if _is_known(view, place, SETTLEMENT)]


def _is_known(view: View[Any], thing: str, kind: str) -> bool:
    return kind_of(thing) == kind and view.name.is_known(thing)
