"""The game contract: what a ruleset or an add-on gives the ledger.

A game must declare its name, state, events and verbs, and write `sheet` and `facts`. Every other
member is optional. Undo, disputes and reports come from the core. docs/your-own-game.md builds a
whole game, and says what each member must keep to.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from ..basics.errors import Refused
from ..basics.messages import Call, Message
from ..basics.page import Block, Heading, Readable
from ..basics.text import slug
from ..model.events import Event, State
from .declarations import Command, HouseRule
from .numbers import NamedNumbers, Numbers, tables_of
from .numbers import Quantity as Quantity
from .released_hooks import ReleasedGameHooks, ReleasedPartHooks

# A View holds the parts, so naming it or Turn here would make a circle. A game annotates its own
# hooks with View[ItsState] and Turn[ItsState].
AnyView = Any
AnyTurn = Any

S = TypeVar("S", bound=State)

Phase = Callable[[AnyTurn, Any], None]
"""One step of a month, given the turn and a nation's state. All nations finish it, then go on."""

Facts = dict[str, dict[str, int | str]]
"""What is true of a nation, by the id of the place (or the nation) that it is true of."""


class Concern(Struct, frozen=True):
    """A line of a nation's to-do list. `text` gives the numbers, and `mend` an order that helps."""

    text: Message
    mend: Call | str = ""
    urgent: bool = False
    """An urgent concern is also a warning after every order that touches the nation."""
    choice: bool = False
    """A choice is something to spend or decide. It is listed after the dangers."""


class Risk(Struct, frozen=True):
    """A mishap that a forecast counts: "Karrak has a 34% chance of `what` to `cause`"."""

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


class Part(ReleasedPartHooks, Generic[S]):
    """What rulesets and add-ons have in common. Each keeps one state for each nation.

    A part whose numbers can be ruled on or traded also sets `stock` to its subclass of `Stock`.
    """

    name: str
    title: str = ""
    version: int = 1
    """Raise it whenever the same order could give other events, or the state changes shape."""
    state: type[S]
    events: Sequence[type[Event]] = ()
    verbs: Mapping[str, Sequence[type[Command]]] = {}
    """The part's orders and queries, grouped under the headings of the help."""
    house_rules: Sequence[HouseRule[Any]] = ()
    quantities: Sequence[Quantity] = ()
    """The numbers that the DM can rule on. A part that has `numbers` leaves this out."""
    numbers: Sequence[Numbers[Any]] = ()
    """Tables that declare each number once, for `quantities`, `facts` and the `Stock` to use."""
    named_numbers: NamedNumbers | None = None
    opening: Sequence[Phase] = ()
    closing: Sequence[Phase] = ()
    while_paused: Sequence[Phase] = ()
    """The phases of `opening` and `closing` that still run for a paused nation, such as arrivals.

    Every other phase passes over it. A phase that only partly goes on asks `turn.is_paused`.
    """
    pause_rules: str = ""
    """A few sentences that tell players what stops for a paused nation, and what goes on.

    If a part with phases sets neither this nor `while_paused`, a paused nation gets none of its
    concerns and forewarnings. Otherwise those must ask `view.is_paused` for themselves.
    """
    risks: Callable[[Any, Sequence[Event]], Iterable[Risk]] | None = None
    """Tells a forecast what went wrong, given a nation's state and one close's or opening's events.

    Without it, a forecast counts each charted size that falls and each charted stock that runs out.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if tables := tables_of(cls):
            cls.quantities = [row for table in tables for row in table.quantities.values()]

    def sheet(self, view: AnyView, state: S, /) -> Readable:
        """A nation's sheet. A ruleset returns a `Sheet`. Include secrets only if `view.dm`."""
        raise NotImplementedError

    def facts(self, view: AnyView, state: S, /) -> Facts:
        """What is true of a nation now. `why`, `diff`, previews and charts all compare facts.

        Give each number under its quantity's name, and anything else in a few words. A missing
        number counts as 0. A part that has `numbers` writes `describe` instead of this.
        """
        found: Facts = {}
        if words := self.describe(view, state):
            for table in tables_of(self):
                for thing, numbers in table.facts(view, state).items():
                    found.setdefault(thing, {}).update(numbers)
            for thing, more in words.items():
                found.setdefault(thing, {}).update(more)
        return found

    def describe(self, view: AnyView, state: S, /) -> Facts:
        """The facts that are not in `numbers`. For a founded nation, give at least {its id: {}}."""
        return {}

    def forget_secrets(self, view: AnyView, state: S, /) -> None:
        """Remove whatever the view's player does not know. `state` is a copy, for a forecast."""

    def known_abroad(self, view: AnyView, nation: str, /) -> S | None:
        """What the view's player knows of another nation's state, such as its prices, or None.

        A rehearsal and a forecast hold this in place of that state.
        """
        return None

    def concerns(self, view: AnyView, state: S, /) -> Iterable[Concern]:
        """The lines of a nation's to-do list."""
        return ()

    def forewarnings(self, view: AnyView, state: S, /) -> Iterable[str]:
        """Return a sentence for each change that time alone will bring by next month.

        `state` says which nation is meant. Its player reads the sentences under "Next month".
        """
        return ()

    def die_words(self, purpose: str, /) -> str | None:
        """Name one of the part's dice for players: "food from a farm" for the purpose food.farm."""
        return None

    def reference(self, view: AnyView, /) -> dict[str, list[Block]]:
        """The pages that the command `rules` prints, by topic."""
        return {}

    def quantity(self, view: AnyView, word: str, /) -> str | None:
        """The proper name of the quantity that a typed word means, or None if the part has none."""
        for quantity in self.quantities:
            for spelling in map(slug, (quantity.name, *quantity.also)):
                if word.removesuffix("s") == spelling.removesuffix("s"):
                    return quantity.name
        return self.named_numbers.match(word) if self.named_numbers else None

    def price_shift(self, view: AnyView, state: S, secondary: bool, /) -> int:
        """How far this part moves the nation's market prices, in hundredths of a percent."""
        return 0


class Addon(Part[S]):
    """Rules that can join any game.

    An add-on reaches the game only through its `Stock` and its `quantity`, and other add-ons only
    through `price_shift`.
    """


class Ruleset(Part[S], ReleasedGameHooks):
    """A game. It may also set `forces` to its subclass of `Forces`, `homebrew` to a
    `HomebrewSupport`, and `adoption` to an `Adoption`.
    """

    excerpt_for: Callable[[Any, Sequence[Event]], Any] | None = None
    """An optional hook that keeps the history of a very large nation quick.

    Given a nation's state and one entry's events, it returns a small copy of the state, or None
    if it has none for those events. Applying the events to the copy must change its facts exactly
    as it would change the whole state's. A subclass does not inherit the hook, because it may
    state facts that depend on what the copy leaves out.
    """

    def capital(self, view: AnyView, nation: S, /) -> str | None:
        """The settlement meant when an order gives a nation as its place. None means the nation."""
        return None

    def has_fallen(self, nation: S, /) -> bool:
        return False

    def season(self, view: AnyView, month: int, /) -> str | None:
        return None

    def add(self, turn: AnyTurn, place: str, what: str, /) -> None:
        """Carry out a ruling that adds something, such as a building. `what` is as it was typed."""
        raise Refused(f"{self.title} has no buildings for a ruling to add.")

    def remove(self, turn: AnyTurn, place: str, what: str, /) -> None:
        """Carry out a ruling that removes something."""
        raise Refused(f"{self.title} has no buildings for a ruling to remove.")

    def prices(self, view: AnyView, place: str, /) -> list[Block]:
        """What things cost at a place today, and which of them it can afford."""
        return []

    def cede_settlement(self, turn: AnyTurn, settlement: str, nation: str, /) -> None:
        """Hand a settlement to another nation in peace. It must also call `turn.transfer`."""
        text = f"In {self.title} a settlement cannot be handed over. A ruling can move it."
        raise Refused(text, facts={"lasting": True})

    def serial_ties(self, events: Iterable[Event], /) -> Mapping[int, str]:
        """Needed only if an older version of the game called `turn.serial` without today's `of`.

        Given the events of an entry that it recorded, return the `of` that each serial number
        would be given today. A correction uses this to give each thing its old number again.
        """
        return {}


def facts_of_place(part: Part[S], view: AnyView, state: S, place: str) -> dict[str, int | str]:
    """The facts that a part states about one place.

    If its facts come from plain tables of Numbers, only that place's numbers are worked out.
    """
    tables = tables_of(part)
    has_own_method = getattr(part.facts, "__func__", None) is not Part.facts
    if has_own_method or any(type(table) is not Numbers for table in tables):
        return part.facts(view, state).get(place, {})
    found: dict[str, int | str] = {}
    if words := part.describe(view, state):
        for table in tables:
            found |= table.facts_of(view, state, place)
    return found | words.get(place, {})
