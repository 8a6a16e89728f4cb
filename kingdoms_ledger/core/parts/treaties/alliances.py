"""What a game's battles ask of the treaties."""

from typing import Any

from ...basics.messages import UNDO
from ...contract.turn import Turn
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
