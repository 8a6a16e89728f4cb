"""What a game gives the ledger. Everything else (undo, disputes, reports) comes from the core."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from ..basics.errors import Refused
from ..basics.goods import goods_text
from ..basics.messages import Call, Message
from ..basics.page import Block, Heading, Readable
from ..basics.text import slug
from ..model.events import Event, State
from .command import Command
from .house_rules import HouseRule
from .numbers import NamedNumbers, Numbers
from .numbers import Quantity as Quantity

# A View holds the parts, so naming it or Turn here would make a circle. A game annotates its own
# hooks with View[ItsState] and Turn[ItsState].
AnyView = Any
AnyTurn = Any

S = TypeVar("S", bound=State)

Phase = Callable[[AnyTurn, Any], None]
"""One named step of a month, for one nation's state. Every nation takes it before the next."""

Facts = dict[str, dict[str, int | str]]
"""What is true of a nation, by the id of the place (or the nation) that it is true of."""


class Concern(Struct, frozen=True):
    """Something that `todo` lists, with the numbers, and the order that would mend it."""

    text: Message
    mend: Call | str = ""
    urgent: bool = False
    """Also warn of it after any order that touches the nation."""
    choice: bool = False
    """It is something to spend or decide, and no danger."""


class Risk(Struct, frozen=True):
    """It ends the sentence "Karrak has a 34% chance of": "losing a category", to "hunger"."""

    what: str
    cause: str = ""


class Sheet(Readable, kw_only=True):
    """A nation's sheet. `extra` holds each add-on's part, which JSON shows under its name."""

    name: str
    month: int
    extra: dict[str, Readable] = {}

    def sections(self) -> list[Block]:
        raise NotImplementedError

    def in_brief(self) -> list[Block]:
        return self.sections()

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
    numbers: Sequence[Numbers[Any]] = ()
    """Tables that stand in for `quantities`, for `adjust` and for the numbers among `facts`."""
    named_numbers: NamedNumbers | None = None
    opening: Sequence[Phase] = ()
    closing: Sequence[Phase] = ()
    risks: Callable[[Any, Sequence[Event]], Iterable[Risk]] | None = None
    """For forecasts: given a nation's state and its events of one close or opening, what went ill.

    Without it, a game's risks are a charted size that falls and a charted stock that runs out.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if tables := _tables(cls):
            cls.quantities = [row for table in tables for row in table.quantities.values()]

    def sheet(self, view: AnyView, state: S, /) -> Readable:
        """A ruleset returns a Sheet. What players may not see needs `view.dm`."""
        raise NotImplementedError

    def facts(self, view: AnyView, state: S, /) -> Facts:
        """Numbers under their quantity's name, and anything else in a few words.

        `why`, `diff`, previews and charts all compare these. A missing number counts as 0.
        """
        found: Facts = {}
        if words := self.describe(view, state):
            for table in _tables(self):
                for thing, numbers in table.facts(view, state).items():
                    found.setdefault(thing, {}).update(numbers)
            for thing, more in words.items():
                found.setdefault(thing, {}).update(more)
        return found

    def describe(self, view: AnyView, state: S, /) -> Facts:
        """The facts that `numbers` lacks: at least {state.id: {}}, once the nation is founded."""
        return {}

    def forget_secrets(self, view: AnyView, state: S, /) -> None:
        """Take out of a copy of the state whatever the player whose view this is does not know."""

    def concerns(self, view: AnyView, state: S, /) -> Iterable[Concern]:
        return ()

    def forewarnings(self, view: AnyView, state: S, /) -> Iterable[str]:
        """What the calendar will have changed for a nation by next month, in a sentence each."""
        return ()

    def die_words(self, purpose: str, /) -> str | None:
        """What one of this part's dice is for, to follow "Camelot's": "food from a farm"."""
        return None

    def reference(self, view: AnyView, /) -> dict[str, list[Block]]:
        """The tables in force, by the topic that `rules` takes."""
        return {}

    def quantity(self, view: AnyView, word: str, /) -> str | None:
        """The name of the quantity that a slug means, if it is one of this part's."""
        for quantity in self.quantities:
            for spelling in map(slug, (quantity.name, *quantity.also)):
                if word.removesuffix("s") == spelling.removesuffix("s"):
                    return quantity.name
        return self.named_numbers.match(word) if self.named_numbers else None

    def adjust(self, turn: AnyTurn, place: str, quantity: str, amount: int, /) -> None:
        """Carry out `rule --gain` or, with a negative amount, `--lose`."""
        for table in _tables(self):
            if quantity in table.quantities:
                state = turn.state_in(self, turn.holder(place))
                return table.adjust(turn, state, place, quantity, amount)
        if self.named_numbers:
            return self.named_numbers.adjust(turn, place, quantity, amount)
        raise Refused(f"A ruling cannot move {quantity}.")

    def amount_of(self, view: AnyView, place: str, quantity: str, /) -> int:
        """The number that `adjust` would move. To set it, adjust it by the difference."""
        state = view.state_in(self, view.holder(place))
        for table in _tables(self):
            if quantity in table.quantities:
                return table.value(view, state, place, quantity)
        if self.named_numbers and self.named_numbers.amount_of:
            return self.named_numbers.amount_of(view, place, quantity)
        facts = self.facts(view, state)
        value = (facts.get(state.id, {}) | facts.get(place, {})).get(quantity, 0)
        if isinstance(value, str):
            raise Refused(f"{view.name(place)}'s {quantity} is not a number: it is {value}.")
        return value

    def can_pay_with(self, view: AnyView, place: str, quantity: str, /) -> bool:
        """Whether a quantity of this part's is a good, which `adjust` moves for a treaty."""
        return False

    def price_shift(self, view: AnyView, state: S, secondary: bool, /) -> int:
        """Hundredths of a percent by which this part moves the nation's prices."""
        return 0


def facts_of_place(part: Part[S], view: AnyView, state: S, place: str) -> dict[str, int | str]:
    """The facts that a part states about one place.

    If its facts come from plain tables of Numbers, only that place's numbers are worked out.
    """
    tables = _tables(part)
    has_own_method = getattr(part.facts, "__func__", None) is not Part.facts
    if has_own_method or any(type(table) is not Numbers for table in tables):
        return part.facts(view, state).get(place, {})
    found: dict[str, int | str] = {}
    if words := part.describe(view, state):
        for table in tables:
            found |= table.facts_of(view, state, place)
    return found | words.get(place, {})


def _tables(part: Any) -> list[Numbers[Any]]:
    # An older game may have something of its own called `numbers`.
    numbers = part.numbers if isinstance(part.numbers, list | tuple) else ()
    return [table for table in numbers if isinstance(table, Numbers)]


class Addon(Part[S]):
    """Rules that join any game. They reach it only through `holding`, `deal` and `quantity`,
    and each other only through `price_shift`.
    """


class Ruleset(Part[S]):
    force_words: tuple[str, str] = ("force", "forces")
    excerpt_for: Callable[[Any, Sequence[Event]], Any] | None = None
    """An optional hook that keeps the history of a very large nation quick.

    Given a nation's state and one entry's events, it returns a small copy of the state, or None
    if it has none for those events. Applying the events to the copy must change its facts exactly
    as it would change the whole state's. A subclass does not inherit the hook, because it may
    state facts that depend on what the copy leaves out.
    """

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

    def goods_words(self, goods: Mapping[str, int], /) -> str:
        return goods_text(goods)

    def held_at(self, view: AnyView, place: str, good: str, /) -> int | None:
        """As `holding`, for a game whose places each have their own stock."""
        return self.holding(view, view.nation(place), good)

    def trade_fault(
        self, view: AnyView, place: str, gave: Mapping[str, int], counted: bool, /
    ) -> str:
        """The limit that forbids a place's side of an `exchange`, or ""."""
        return ""

    def move_goods(
        self,
        turn: AnyTurn,
        place: str,
        partner: str,
        gave: dict[str, int],
        got: dict[str, int],
        counted: bool,
        /,
    ) -> None:
        """Emit one side of an `exchange` that has been judged."""
        net = {good: got.get(good, 0) - gave.get(good, 0) for good in gave | got}
        if net:
            self.deal(turn, turn.nation(place), {g: n for g, n in net.items() if n}, counted)

    def cede_settlement(self, turn: AnyTurn, settlement: str, nation: str, /) -> None:
        """Carry out `hand-over`, which includes `turn.transfer`."""
        raise Refused(f"In {self.title} a settlement cannot be handed over. A ruling can move it.")

    def standing_forces(self, nation: S, /) -> Mapping[Hashable, str]:
        """For sightings: the settlement at which each of a nation's forces stands."""
        return {}

    def forces_moved(self, event: Event, /) -> Iterable[Hashable]:
        """Those that an event sends somewhere, so that a secret march is not sighted."""
        return ()

    def serial_ties(self, events: Iterable[Event], /) -> Mapping[int, str]:
        """For an entry that an older version numbered without `of`: each number's `of` today."""
        return {}
