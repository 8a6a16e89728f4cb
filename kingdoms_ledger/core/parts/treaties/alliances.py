"""What a game's battles ask of the treaties."""

from typing import Any

from ...contract.turn import Turn
from ...contract.view import View
from .state import in_force


def allies(view: View[Any], nation: str) -> list[str]:
    """Oldest alliance first. An ally's ally is none."""
    bound = (t.terms.seen_by(nation)[1].nation for t in in_force(view, nation) if t.terms.ally)
    return list(dict.fromkeys(bound))


def warn_if_allied(turn: Turn[Any], attacker: str, foe: str) -> None:
    """Betrayal is legal, and ends no treaty, but it is more often a slip."""
    for terms in (treaty.terms for treaty in in_force(turn, attacker)):
        if terms.ally and foe in terms.nations:
            turn.warn(
                f"{turn.name(attacker)} attacks {turn.name(foe)}, its ally under treaty "
                f"{terms.number}. The treaty stands until it is ended.",
                "undo",
            )
