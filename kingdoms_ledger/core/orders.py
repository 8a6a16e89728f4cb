"""The two kinds of verb: orders, which are recorded, and questions, which are only answered."""

from typing import Any, ClassVar

from .command import Command
from .page import Readable
from .permission import Permission
from .turn import Turn
from .view import View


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
