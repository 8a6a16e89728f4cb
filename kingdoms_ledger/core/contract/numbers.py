"""Declaring a game's numbers once, in tables that give both its facts and the DM's rulings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from ..basics.errors import Refused

T = TypeVar("T")


class Quantity(Struct, frozen=True):
    """Declares one of a game's numbers, such as food or population.

    The DM changes it with the command `rule`, `why` explains it, and charts may draw it.
    """

    name: str
    also: Sequence[str] = ()
    """Other names that people may type for it."""
    chart: Literal["stock", "size"] | None = None
    """If it is set, charts draw its `total` for the nation, among its stocks or its sizes."""
    words: Callable[[int], str] | None = None
    """Puts a value into words, for a number that people know by name: size 2 is "Village"."""
    field: str = ""
    """In a table of Numbers: the attribute that holds it, if that is not its name."""
    least: int | None = 0
    most: int | None = None
    """In a table of Numbers: a ruling must keep it between `least` and `most`. None is no bound."""
    label: str = ""
    """What players call it, if its name would mislead them."""
    spent: bool = False
    """Whether orders spend it although it is no charted stock. A player's sheet leads with it."""

    @property
    def is_rank(self) -> bool:
        """Whether it is a size with names, such as Village. Two of those do not add up."""
        return self.chart == "size" and self.words is not None

    def total(self, values: Iterable[int]) -> int:
        """A nation's figure, given each place's: their sum, or the highest rank."""
        return max(values, default=0) if self.is_rank else sum(values)


class NumberChange(NamedTuple):
    """A ruling that adds `amount` to a number whose value is `was`."""

    owner: str
    """The name of whatever has the number."""
    quantity: str
    was: int
    amount: int

    @property
    def value(self) -> int:
        return self.was + self.amount

    def within(self, least: int | None = 0, most: int | None = None, hint: str = "") -> int:
        """Return the new value, or refuse if it is out of this range. `hint` ends the refusal."""
        return moved(f"{self.owner}'s {self.quantity}", self.was, self.amount, least, most, hint)


class Numbers(Generic[T]):
    """A table of the numbers that every thing of one kind has, such as every settlement.

    Each number is read from the thing's attribute of that name. The functions are:

    - `record(turn, state, thing, change)` emits the event for a ruling that is within range.
    - `things(state)` returns all such things, by id. Without it, the thing is the nation.
    - `find(view, place)` returns the thing that a ruling at that place means, or refuses.
    - `derive(view, state, thing)` returns the numbers that are worked out instead of stored.
    """

    def __init__(
        self,
        *quantities: Quantity,
        record: Callable[[Any, Any, T, NumberChange], None],
        things: Callable[[Any], Mapping[str, T]] | None = None,
        find: Callable[[Any, str], T] | None = None,
        derive: Callable[[Any, Any, T], Mapping[str, int]] | None = None,
    ) -> None:
        self.quantities = {quantity.name: quantity for quantity in quantities}
        self._fields = {q.name: q.field or q.name.replace("-", "_") for q in quantities}
        self._record, self._things, self._find, self._derive = record, things, find, derive

    def facts(self, view: Any, state: Any) -> dict[str, dict[str, int]]:
        things = self._things(state) if self._things else {state.id: state}
        return {key: self._read(view, state, thing) for key, thing in things.items()}

    def facts_of(self, view: Any, state: Any, thing_id: str) -> dict[str, int]:
        """The numbers of one thing, which are empty if this table does not list it."""
        things = self._things(state) if self._things else {state.id: state}
        return self._read(view, state, things[thing_id]) if thing_id in things else {}

    def value(self, view: Any, state: Any, place: str, quantity: str) -> int:
        return self._read(view, state, self._thing(view, state, place))[quantity]

    def adjust(self, turn: Any, state: Any, place: str, quantity: str, amount: int) -> None:
        thing, row = self._thing(turn, state, place), self.quantities[quantity]
        was = self._read(turn, state, thing)[quantity]
        change = NumberChange(turn.name(thing.id), quantity, was, amount)
        change.within(row.least, row.most)
        self._record(turn, state, thing, change)

    def _thing(self, view: Any, state: Any, place: str) -> Any:
        return self._find(view, place) if self._find else state

    def _read(self, view: Any, state: Any, thing: T) -> dict[str, int]:
        derived = self._derive(view, state, thing) if self._derive else {}
        return {
            name: derived[name] if name in derived else getattr(thing, field)
            for name, field in self._fields.items()
        }


class NamedNumbers(NamedTuple):
    """Numbers that no table can list, because each is named after a thing, as in mine-2-level."""

    match: Callable[[str], str | None]
    """Given a typed word, it returns the number's proper name, or None if it is none of these."""
    adjust: Callable[[Any, str, str, int], None]
    """Given a turn, a place, a proper name and an amount, it emits the ruling."""
    amount_of: Callable[[Any, str, str], int] | None = None
    """Given a view, a place and a proper name, it returns the value. By default, the facts do."""
    label: Callable[[str], str] | None = None
    """Given a proper name, it returns what players call that number."""


def tables_of(part: Any) -> list[Numbers[Any]]:
    """A part's tables of Numbers. An older game may have something else called `numbers`."""
    numbers = part.numbers if isinstance(part.numbers, list | tuple) else ()
    return [table for table in numbers if isinstance(table, Numbers)]


class PartNumbers:
    """Reads and changes any number of one part, by finding the table that lists it.

    It is the base of `Stock`, which explains both methods.
    """

    def __init__(self, part: Any) -> None:
        self.part = part

    def amount(self, view: Any, place: str, quantity: str, /) -> int:
        part, state = self.part, view.state_in(self.part, view.holder(place))
        if table := self._table(quantity):
            return table.value(view, state, place, quantity)
        if part.named_numbers and part.named_numbers.amount_of:
            value: int | str = part.named_numbers.amount_of(view, place, quantity)
        else:
            facts = part.facts(view, state)
            value = (facts.get(state.id, {}) | facts.get(place, {})).get(quantity, 0)
        if isinstance(value, str):
            raise Refused(f"{view.name(place)}'s {quantity} is not a number: it is {value}.")
        return value

    def change(self, turn: Any, place: str, quantity: str, amount: int, /) -> None:
        if table := self._table(quantity):
            state = turn.state_in(self.part, turn.holder(place))
            table.adjust(turn, state, place, quantity, amount)
        elif self.part.named_numbers:
            self.part.named_numbers.adjust(turn, place, quantity, amount)
        else:
            raise Refused(f"A ruling cannot move {quantity}.")

    def _table(self, quantity: str) -> Numbers[Any] | None:
        return next((t for t in tables_of(self.part) if quantity in t.quantities), None)


def moved(
    what: str, now: int, amount: int, least: int | None = 0, most: int | None = None, hint: str = ""
) -> int:
    """Add `amount` to `now`, or refuse if that would take the number out of its range.

    Play may already have taken it past one bound, so only the bound that it moves towards counts.
    """
    value, bound = now + amount, least if amount < 0 else most
    if bound is not None and (value - bound) * amount > 0:
        bounds = f"at least {least}" if most is None else f"from {least} to {most:,}"
        allowed = min(bound - now, 0) if amount < 0 else max(bound - now, 0)
        raise Refused(
            f"{what} is {now:,}, and {amount:+,} would make it {value:,}. "
            f"It must be {bounds}. {hint}".strip(),
            kind="limit",
            facts={"limit": bound, "allowed": allowed},
        )
    return value
