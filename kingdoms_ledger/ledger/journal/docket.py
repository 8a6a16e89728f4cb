"""The docket's events: undo, redo, corrections, hides, reveals and disputes.

They are about entries, where a game's events are about nations. Undo never removes one.
"""

from typing import Literal

from msgspec import Struct

from ...core.model.events import STORED


class _DocketEvent(Struct, **STORED):
    number: int
    """The number of the entry that holds this event."""


class Undone(_DocketEvent, tag="undone"):
    to: int
    """After this event, the game is as it stood at this position."""
    first: int
    last: int
    """The lowest and highest entry numbers taken back."""


class Redone(_DocketEvent, tag="redone"):
    to: int
    first: int
    last: int


class Corrected(_DocketEvent, tag="corrected"):
    """An overturn or an insert. The game goes back to position `to`, and replayed rows follow."""

    to: int
    entry: int
    month: int
    how: Literal["void", "replace", "dice", "insert"]
    typed: str
    """The new order or the new dice, as a command line. It is empty for a void."""
    rerun: tuple[int, ...]
    """The number of each entry that was played after the correction, in order of position."""
    revised: tuple[int, ...] = ()
    lapsed: tuple[int, ...] = ()
    revived: tuple[int, ...] = ()
    dispute: int = 0
    new_rules: bool = False
    count: int = 1
    """How many entries an insert added. `typed` has a line for each."""

    @property
    def entries(self) -> range:
        """The numbers of the entries that the DM corrected or added. They come first in `rerun`."""
        return range(self.entry, self.entry + self.count)


class VisibilitySet(_DocketEvent, tag="visibility-set"):
    entry: int
    hidden: bool
    to: tuple[str, ...] = ()
    """The nations that the entry is revealed to. A reveal with none is for everyone."""


class DisputeOpened(_DocketEvent, tag="dispute-opened"):
    dispute: int
    entry: int
    nation: str
    claim: str


class DisputeDismissed(_DocketEvent, tag="dispute-dismissed"):
    dispute: int


Rewind = Undone | Redone | Corrected
DocketEvent = Rewind | VisibilitySet | DisputeOpened | DisputeDismissed
