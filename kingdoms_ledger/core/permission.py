"""Who may give an order. An order that declares nothing is the DM's."""

from collections.abc import Sequence
from typing import Any

from .command import Command
from .view import View


class Permission:
    """A player may give it for their own nation. Each argument names fields of the order.

    `actor` names the nation that acts, or something of its own. Only the DM may give `dm_only`.
    Whoever holds what `consent` names must agree first. `takes` names a settlement that the
    order would take or destroy, so that the DM can settle two claims by hand.
    """

    def __init__(
        self,
        actor: str,
        *,
        dm_only: Sequence[str] = (),
        consent: Sequence[str] = (),
        takes: str = "",
    ) -> None:
        self.actor, self.dm_only, self.consent, self.takes = actor, dm_only, consent, takes

    def actors(self, order: Command, view: View[Any]) -> list[str]:
        """The nations whose player may give it."""
        return _holders(order, view, [self.actor])

    def consenting(self, order: Command, view: View[Any], sender: str) -> list[str]:
        """The other nations that it would give to, take from or bind."""
        return [nation for nation in _holders(order, view, self.consent) if nation != sender]

    def taken(self, order: Command) -> str:
        """The settlement that it would take or destroy, or ""."""
        return str(getattr(order, self.takes)) if self.takes else ""


def _holders(order: Command, view: View[Any], fields: Sequence[str]) -> list[str]:
    things = (getattr(order, field) for field in fields)
    return list(dict.fromkeys(view.holder(t) for t in things if t in view.world.things))
