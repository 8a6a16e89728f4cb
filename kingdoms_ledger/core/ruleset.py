"""What a game gives the ledger. Everything else (undo, disputes, reports) comes from the core."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from .command import Command
from .errors import Refused
from .events import Event, State
from .house_rules import HouseRule
from .page import Block, Heading, Readable
from .text import slug

# A View holds the parts, so naming it or Turn here would make a circle. A game annotates its own
# hooks with View[ItsState] and Turn[ItsState].
AnyView = Any
AnyTurn = Any

S = TypeVar("S", bound=State)
T = TypeVar("T")

Phase = Callable[[AnyTurn, Any], None]
"""One named step of a month, for one nation's state. Every nation takes it before the next."""

Facts = dict[str, dict[str, int | str]]
"""What is true of a nation, by the id of the place (or the nation) that it is true of."""


class Quantity(Struct, frozen=True):
    """A number that `rule` moves, `why` explains and charts may draw."""

    name: str
    also: Sequence[str] = ()
    chart: Literal["stock", "size"] | None = None
    """Charts show its sum over the nation's places."""
    words: Callable[[int], str] | None = None
    """For a number that people know by name: 2 is "Village"."""


class Concern(Struct, frozen=True):
    """Something that `todo` lists, with the numbers, and the order that would mend it."""

    text: str
    mend: str = ""
    urgent: bool = False
    """Also warn of it after any order that touches the nation."""


class Sheet(Readable, kw_only=True):
    """A nation's sheet. `extra` holds each add-on's part, which JSON shows under its name."""

    name: str
    month: int
    extra: dict[str, Readable] = {}

    def sections(self) -> list[Block]:
        raise NotImplementedError

    def page(self) -> list[Block]:
        addons = [block for part in self.extra.values() for block in part.page()]
        return [Heading(f"{self.name}, month {self.month}", 1), *self.sections(), *addons]


class Part(Generic[S]):
    """What rulesets and add-ons have in common. Each keeps one state for each nation."""

    name: str
    title: str = ""
    version: int = 1
    """Raise it whenever the same order could give other events, or the state changes shape."""
    state: type[S]
    events: Sequence[type[Event]] = ()
    verbs: Mapping[str, Sequence[type[Command]]] = {}
    """By the heading that `--help` lists them under."""
    house_rules: Sequence[HouseRule[Any]] = ()
    quantities: Sequence[Quantity] = ()
    opening: Sequence[Phase] = ()
    closing: Sequence[Phase] = ()

    def sheet(self, view: AnyView, state: S, /) -> Readable:
        """A ruleset returns a Sheet. What players may not see needs `view.dm`."""
        raise NotImplementedError

    def facts(self, view: AnyView, state: S, /) -> Facts:
        """Numbers under their quantity's name, and anything else in a few words.

        `why`, `diff`, previews and charts all compare these. A missing number counts as 0.
        """
        return {}

    def concerns(self, view: AnyView, state: S, /) -> Iterable[Concern]:
        return ()

    def reference(self, view: AnyView, /) -> dict[str, list[Block]]:
        """The tables in force, by the topic that `rules` takes."""
        return {}

    def quantity(self, view: AnyView, word: str, /) -> str | None:
        """The name of the quantity that a slug means, if it is one of this part's."""
        for quantity in self.quantities:
            for spelling in map(slug, (quantity.name, *quantity.also)):
                if word.removesuffix("s") == spelling.removesuffix("s"):
                    return quantity.name
        return None

    def adjust(self, turn: AnyTurn, place: str, quantity: str, amount: int, /) -> None:
        """Carry out `rule --gain` or, with a negative amount, `--lose`."""
        raise Refused(f"A ruling cannot move {quantity}.")

    def price_shift(self, view: AnyView, state: S, secondary: bool, /) -> int:
        """Hundredths of a percent by which this part moves the nation's prices."""
        return 0


class Addon(Part[S]):
    """Rules that join any game. They reach it only through `holding`, `deal` and `quantity`,
    and each other only through `price_shift`.
    """


class Ruleset(Part[S]):
    def capital(self, view: AnyView, nation: S, /) -> str | None:
        """The settlement that the nation's name means as a place. None means the nation."""
        return None

    def has_fallen(self, nation: S, /) -> bool:
        return False

    def season(self, view: AnyView, month: int, /) -> str | None:
        return None

    def add(self, turn: AnyTurn, place: str, what: str, /) -> None:
        """Carry out `rule --add`, given the words as typed."""
        raise Refused(f"{self.title} has no buildings for a ruling to add.")

    def remove(self, turn: AnyTurn, place: str, what: str, /) -> None:
        raise Refused(f"{self.title} has no buildings for a ruling to remove.")

    def prices(self, view: AnyView, place: str, /) -> list[Block]:
        """What things cost at a place today, and which of them it can afford."""
        return []

    def holding(self, view: AnyView, nation: S, good: str, /) -> int | None:
        """How much of a good (or of COPPER) it can sell. None if the game has no such good."""
        return None

    def deal(self, turn: AnyTurn, nation: S, goods: Mapping[str, int], abroad: bool, /) -> None:
        """Move goods that `holding` knows in (positive) or out, or refuse."""
        raise NotImplementedError

    def serial_ties(self, events: Iterable[Event], /) -> Mapping[int, str]:
        """For an entry that an older version numbered without `of`: each number's `of` today."""
        return {}


def declared_in(base: type[T], *modules: ModuleType) -> list[type[T]]:
    """The public subclasses of `base` that the modules define, so that nobody keeps a list."""
    return [
        found
        for module in modules
        for name, found in vars(module).items()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
        and not name.startswith("_")
    ]


def house_rules_in(module: ModuleType) -> list[HouseRule[Any]]:
    """The house rules that a module holds, alone or as the values of a dict."""
    return [
        rule
        for name, found in vars(module).items()
        if name.isupper()
        for rule in (found.values() if isinstance(found, dict) else [found])
        if isinstance(rule, HouseRule)
    ]
