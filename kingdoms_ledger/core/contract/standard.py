"""Parts that the core brings to every game, such as treaties. They play as add-ons do.

Where a game or an add-on has a verb, house rule or sheet field of the same name, its own wins,
and ours is spelt with `core-` before it.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cache
from typing import Any, TypeVar

from ..basics.page import Block, Readable
from ..model.events import State
from .command import Command
from .house_rules import HouseRule
from .ruleset import AnyTurn, AnyView, Part, Quantity

S = TypeVar("S", bound=State)
T = TypeVar("T")

PREFIX = "core-"


class Listed(list[T]):
    """A field of a sheet that is a list in JSON, and `blocks` on the page."""

    def __init__(
        self, items: Iterable[T] = (), blocks: Iterable[Block] = (), in_report: bool = True
    ) -> None:
        super().__init__(items)
        self._blocks, self._in_report = list(blocks), in_report

    def page(self) -> list[Block]:
        return self._blocks

    def in_brief(self) -> list[Block]:
        return self._blocks if self._in_report else []


class Keyed(dict[str, T]):
    """The same for an object in JSON, such as a stock, which a report prints by itself."""

    def __init__(self, items: Mapping[str, T], blocks: Iterable[Block] = ()) -> None:
        super().__init__(items)
        self._blocks = list(blocks)

    def page(self) -> list[Block]:
        return self._blocks

    def in_brief(self) -> list[Block]:
        return []


SheetField = Readable | Listed[Any] | Keyed[Any]


class Standard(Part[S]):
    """Its name starts with "core.", so that no plug-in shares its streams.

    Its `opening` and `closing` run after the game's and the add-ons'. It is in no entry's `rules`,
    so in a game that does not use it, it must emit nothing and roll nothing.
    """

    shared: type[State] = State
    """Its one state for the whole campaign: `turn.emit("", event)` and `view.shared(kind)`."""

    def before_opening(self, turn: AnyTurn, /) -> None:
        """Runs once, in the new month, before any nation's opening."""

    def before_closing(self, turn: AnyTurn, /) -> None:
        """Runs once, before any nation's close."""

    def after_closing(self, turn: AnyTurn, /) -> None:
        """Runs once, when every nation has closed."""

    def after_order(self, turn: AnyTurn, /) -> None:
        """Runs at the end of every entry, so it must be quick."""

    def forget_shared_secrets(self, view: AnyView, shared: Any, /) -> None:
        """As `forget_secrets`, for a copy of the campaign's one state."""

    def prices(self, view: AnyView, place: str, /) -> list[Block]:
        """What it adds to the game's prices at a place."""
        return []

    def sheet_fields(self, view: AnyView, state: S, /) -> Mapping[str, SheetField]:
        """Top-level fields of a nation's sheet."""
        return {}

    def defined_quantities(self, view: AnyView, /) -> Sequence[Quantity]:
        """Those that the ledger's entries have added to `quantities`."""
        return ()

    def beside(self, others: Sequence[Part[Any]]) -> "Standard[S]":
        """This part, with other spellings for the names that those parts use."""
        verbs = {command.verb for part in others for g in part.verbs.values() for command in g}
        rules = {rule.name for part in others for rule in part.house_rules}
        part = copy(self)
        part.verbs = {
            heading: [respelt(c) if c.verb in verbs else c for c in group]
            for heading, group in self.verbs.items()
        }
        part.house_rules = [
            HouseRule(spelling(rule.name, rules), rule.default, rule.value, rule.help)
            for rule in self.house_rules
        ]
        return part


def spelling(name: str, taken: Collection[str]) -> str:
    return PREFIX + name if name in taken else name


@cache
def respelt(command: type[Command]) -> type[Command]:
    """The same verb under its other spelling, which its help and its entries then keep."""
    members = {
        "verb": PREFIX + command.verb,
        "example": PREFIX + command.example,
        "__doc__": command.__doc__,
        "__module__": command.__module__,
    }
    return type(command.__name__, (command,), members)
