"""The docket: events about entries, not about nations. It is never rewound."""

from typing import Literal

from msgspec import Struct

from ...core.model.events import STORED


class _DocketEvent(Struct, **STORED):
    number: int
    """Its own entry."""


class Undone(_DocketEvent, tag="undone"):
    to: int
    """From here on, the game is as it stood at that position."""
    first: int
    last: int
    """The lowest and highest entry numbers taken back."""


class Redone(_DocketEvent, tag="redone"):
    to: int
    first: int
    last: int


class Corrected(_DocketEvent, tag="corrected"):
    """An overturn or an insert. The game goes back to `to`, and the re-run rows follow."""

    to: int
    entry: int
    month: int
    how: Literal["void", "replace", "dice", "insert"]
    typed: str
    rerun: tuple[int, ...]
    """The entry number at each of the positions that follow."""
    revised: tuple[int, ...] = ()
    lapsed: tuple[int, ...] = ()
    revived: tuple[int, ...] = ()
    dispute: int = 0
    new_rules: bool = False
    count: int = 1
    """How many entries an insert added. `typed` has a line for each."""

    @property
    def entries(self) -> range:
        """Those that the DM corrected or added. They open the re-run."""
        return range(self.entry, self.entry + self.count)


class VisibilitySet(_DocketEvent, tag="visibility-set"):
    entry: int
    hidden: bool
    to: tuple[str, ...] = ()
    """The nations that a reveal is for. With none, the entry stops being secret."""


class DisputeOpened(_DocketEvent, tag="dispute-opened"):
    dispute: int
    entry: int
    nation: str
    claim: str


class DisputeDismissed(_DocketEvent, tag="dispute-dismissed"):
    dispute: int


Rewind = Undone | Redone | Corrected
DocketEvent = Rewind | VisibilitySet | DisputeOpened | DisputeDismissed
