"""How a game tells the core about its armies, so that their neighbours can sight them."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from ..model.events import Event, State

S = TypeVar("S", bound=State)


class Forces(Generic[S]):
    """The interface through which the core learns where a game's armies are.

    A game that has armies subclasses this, and names the subclass as its `forces`.
    """

    words: tuple[str, str] = ("force", "forces")
    """What the game calls one of them, and several."""

    encounters: tuple[type[Event], ...] = ()
    """The kinds of event that name another nation's force to a player, such as an attack."""

    def met_in(self, encounter: Event, /) -> Mapping[str, bool]:
        """The id of each force that one of the `encounters` names, and whether it still lives.

        A player may name in an order any living force that they have met.
        """
        return {}

    def positions(self, nation: S, /) -> Mapping[Hashable, str]:
        """The settlement where each force stands, by the force's id. Leave out any on the march."""
        return {}

    def marching(self, nation: S, /) -> int:
        """How many forces are on the march."""
        return len(self.marches(nation))

    def marches(self, nation: S, /) -> Mapping[Hashable, tuple[str, int]]:
        """The settlement that each marching force makes for, and the month in which it is due."""
        return {}

    def count(self, nation: S, /) -> int:
        """How many forces there are in all. Override it if they stand at no settlement."""
        return len(self.positions(nation)) + self.marching(nation)

    def moved_by(self, event: Event, /) -> Iterable[Hashable]:
        """The ids of the forces that an event moves. After a secret move, nobody sights them."""
        return ()
