"""The two kinds of verb, orders and questions, and who may give an order."""

from collections.abc import Sequence
from typing import Any, ClassVar

from ..basics.page import Readable
from .command import Command
from .turn import Turn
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


class Order(Command):
    """Something that the DM records. Its verb and fields are stored, so they never change."""

    needs_reason: ClassVar[bool] = False
    by_player: ClassVar[bool] = True
    """Whether it counts as its nation having given orders this month."""
    for_everyone: ClassVar[bool] = False
    """Whether every nation reads it, whichever of them it touches."""
    permission: ClassVar[Permission | None] = None
    """Without one, only the DM may give it."""

    def carry_out(self, turn: Turn[Any], /) -> None:
        """Emit events, or raise Refused. It is run again, on another past, by a correction."""
        raise NotImplementedError

    def own_side(self, turn: Turn[Any], /) -> None:
        """For an order that names another nation: the part that needs only the actor's sheet.

        It is played on a copy that holds no other nation, and its refusal is told to the player.
        """

    def is_secret(self) -> bool:
        """Whether it is secret even without --secret."""
        return False


class Query(Command):
    """A question that only one game can answer. It records nothing."""

    def answer(self, view: View[Any], /) -> Readable:
        raise NotImplementedError
