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
from .declarations import Command, HouseRule
from .ruleset import AnyTurn, AnyView, Part, Quantity

S = TypeVar("S", bound=State)
T = TypeVar("T")

PREFIX = "core-"


class SheetList(list[T]):
    """A field of a sheet that is a plain list in JSON, and is printed as `blocks`."""

    def __init__(
        self, items: Iterable[T] = (), blocks: Iterable[Block] = (), in_report: bool = True
    ) -> None:
        super().__init__(items)
        self._blocks, self._in_report = list(blocks), in_report

    def page(self) -> list[Block]:
        return self._blocks

    def in_brief(self) -> list[Block]:
        return self._blocks if self._in_report else []


class SheetDict(dict[str, T]):
    """A field of a sheet that is an object in JSON, and is printed as `blocks`.

    The daily report leaves it out, because the report has its own table of stocks.
    """

    def __init__(self, items: Mapping[str, T], blocks: Iterable[Block] = ()) -> None:
        super().__init__(items)
        self._blocks = list(blocks)

    def page(self) -> list[Block]:
        return self._blocks

    def in_brief(self) -> list[Block]:
        return []


SheetField = Readable | SheetList[Any] | SheetDict[Any]


class Standard(Part[S]):
    """A part that the core brings to every game. Its name starts with "core.".

    Its `opening` and `closing` run after the game's and the add-ons'. Entries do not record its
    version, so it must emit nothing and roll nothing in a campaign that does not use it. Otherwise
    a correction would change ledgers that are older than the part.
    """

    shared: type[State] = State
    """Its state for the whole campaign. `turn.emit("", event)` changes it."""

    def before_opening(self, turn: AnyTurn, /) -> None:
        """Runs once, in the new month, before any nation's opening."""

    def before_closing(self, turn: AnyTurn, /) -> None:
        """Runs once, before any nation's close."""

    def after_closing(self, turn: AnyTurn, /) -> None:
        """Runs once, when every nation has closed."""

    def after_order(self, turn: AnyTurn, /) -> None:
        """Runs at the end of every entry, so it must be quick."""

    def forget_shared_secrets(self, view: AnyView, shared: Any, /) -> None:
        """Remove whatever the view's player does not know from a copy of the shared state."""

    def prices(self, view: AnyView, place: str, /) -> list[Block]:
        """Rows to add to the game's price list at a place."""
        return []

    def sheet_fields(self, view: AnyView, state: S, /) -> Mapping[str, SheetField]:
        """Fields to add to a nation's sheet, by name."""
        return {}

    def in_overview(self, view: AnyView, state: S, /) -> Mapping[str, Sequence[str]]:
        """Short phrases about a nation for the DM's overview, under titles such as Treaties."""
        return {}

    def defined_quantities(self, view: AnyView, /) -> Sequence[Quantity]:
        """The quantities that were created during play, such as the DM's own goods."""
        return ()

    def beside(self, others: Sequence[Part[Any]]) -> "Standard[S]":
        """A copy of this part in which each name that `others` also use has the prefix core-."""
        verbs = {command.verb for part in others for g in part.verbs.values() for command in g}
        rules = {rule.name for part in others for rule in part.house_rules}
        part = copy(self)
        part.verbs = {
            heading: [with_core_prefix(c) if c.verb in verbs else c for c in group]
            for heading, group in self.verbs.items()
        }
        part.house_rules = [
            HouseRule(spelling(rule.name, rules), rule.default, rule.value, rule.help)
            for rule in self.house_rules
        ]
        return part


def spelling(name: str, taken: Collection[str]) -> str:
    """A standard part's name for something, with the prefix core- if the name is taken."""
    return PREFIX + name if name in taken else name


@cache
def with_core_prefix(command: type[Command]) -> type[Command]:
    """A copy of a command whose verb has the prefix core-, in its help and its entries too."""
    members = {
        "verb": PREFIX + command.verb,
        "example": PREFIX + command.example,
        "__doc__": command.__doc__,
        "__module__": command.__module__,
    }
    return type(command.__name__, (command,), members)
