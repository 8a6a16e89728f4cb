"""The two kinds of verb that a game declares, and who may give an order.

An `Order` changes the game and is recorded. A `Query` only answers a question. An order is the DM's
alone unless it has a `Permission`, which lets a player send it too.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from ..basics.messages import Message
from ..basics.page import Readable
from .declarations import Command
from .turn import Turn
from .view import View


class Permission:
    """Lets a player send an order for their own nation. Each argument names fields of the order.

    - `actor` is the field that says who acts. It must hold the player's nation, or something that
      the nation owns, such as a settlement.
    - `dm_only` are the fields that a player must leave out, such as a cost of the DM's choosing.
    - `consent` are fields that may name another nation, or something of theirs. That nation's
      player must agree before the order is carried out, as in a trade.
    - `takes` is the field for a settlement that the order would take or destroy. If two nations
      claim the same one, the DM decides between them.
    - `attacks` is the field for a place that the order attacks without taking it. If that place,
      or one that the order takes, changes hands while a player's request waits, the DM decides.
    """

    def __init__(
        self,
        actor: str,
        *,
        dm_only: Sequence[str] = (),
        consent: Sequence[str] = (),
        takes: str = "",
        attacks: str = "",
    ) -> None:
        self.actor, self.dm_only, self.consent, self.takes = actor, dm_only, consent, takes
        self.attacks = attacks

    def actors(self, order: Command, view: View[Any]) -> list[str]:
        """The ids of the nations whose player may give this order."""
        return _holders(order, view, [self.actor])

    def consenting(self, order: Command, view: View[Any], sender: str) -> list[str]:
        """The ids of the nations besides the sender that must agree to this order."""
        return [nation for nation in _holders(order, view, self.consent) if nation != sender]

    def taken(self, order: Command) -> str:
        """Return the id of the settlement that `order` would take or destroy, or "" if none.

        The inbox calls this to find players whose requests claim the same settlement.
        """
        return str(getattr(order, self.takes)) if self.takes else ""

    def attacked(self, order: Command) -> str:
        """The id of what this order would attack, take or destroy, or ""."""
        return str(getattr(order, self.attacks)) if self.attacks else self.taken(order)


def _holders(order: Command, view: View[Any], fields: Sequence[str]) -> list[str]:
    things = (getattr(order, field) for field in fields)
    return list(dict.fromkeys(view.holder(t) for t in things if t in view.world.things))


class Order(Command):
    """A verb that changes the game. Its name and fields are stored, so never change them."""

    needs_reason: ClassVar[bool] = False
    """Whether the DM must give a reason with it, as for a ruling."""
    by_player: ClassVar[bool] = True
    """Whether it counts as its nation having given orders this month."""
    for_everyone: ClassVar[bool] = False
    """Whether every nation reads it, whichever of them it touches."""
    permission: ClassVar[Permission | None] = None
    """How a player may send it. An order with no permission is the DM's alone."""

    def carry_out(self, turn: Turn[Any], /) -> None:
        """The order's rule: read the state from `turn`, and then emit events or raise Refused.

        It must depend on nothing but the turn, because a correction to an earlier entry runs it
        again on the corrected game.
        """
        raise NotImplementedError

    def own_side(self, turn: Turn[Any], /) -> None:
        """Check the acting nation's half of an order that involves another nation.

        A player's request is tried out on a copy of the game that holds only their own nation,
        where `carry_out` could not judge a trade. This runs there instead, so that the player is
        warned if, say, they lack the goods that they offer.
        """

    def cautions_for_player(self, view: View[Any], /) -> Iterable[Message]:
        """What a player should know about an order that their own sheet gives no cause to refuse.

        It is shown under their waiting request, and under an offer to them, whose sides are then
        swapped. `view` is the same copy of the game as for `own_side`, just before the order.
        """
        return ()

    def is_secret(self) -> bool:
        """Whether this order is kept from the players even if the DM does not ask for that."""
        return False


class FollowOnOrder(Order):
    """The base class of an order that acts on what an earlier entry made, as `end-treaty` does.

    The order is secret from every player who may not know of the earlier entry. This works only in
    the standard parts, which the core adds to every game.
    """

    can_be_revealed: ClassVar[bool] = False
    """Whether `reveal` shows the order to a player who may not know of the earlier entry."""

    def source_entry(self, game: Callable[[], View[Any]], /) -> int:
        """The number of the entry that made what this order acts on, or 0 if there is none.

        `game()` gives the game just after this order. It is slow, so call it only if needed.
        """
        raise NotImplementedError


class Query(Command):
    """A question that only one game can answer. It records nothing."""

    def answer(self, view: View[Any], /) -> Readable:
        raise NotImplementedError
