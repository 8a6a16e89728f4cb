"""A game's numbers as a table, from which its facts and the DM's rulings both follow."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from ..basics.errors import Refused

T = TypeVar("T")


class Quantity(Struct, frozen=True):
    """A number that `rule` moves, `why` explains and charts may draw."""

    name: str
    also: Sequence[str] = ()
    chart: Literal["stock", "size"] | None = None
    """Charts show its sum over the nation's places."""
    words: Callable[[int], str] | None = None
    """For a number that people know by name: 2 is "Village"."""
    field: str = ""
    """In a table of Numbers: the attribute that holds it, if that is not its name."""
    least: int | None = 0
    most: int | None = None
    """In a table of Numbers: how far a ruling may move it."""
    label: str = ""
    """What players call it, if its name would mislead them."""


class Change(NamedTuple):
    """A ruling on one number."""

    owner: str
    """The name of whatever has the number."""
    quantity: str
    was: int
    amount: int

    @property
    def value(self) -> int:
        return self.was + self.amount

    def within(self, least: int | None = 0, most: int | None = None, hint: str = "") -> int:
        """The new value, or a refusal."""
        return moved(f"{self.owner}'s {self.quantity}", self.was, self.amount, least, most, hint)


class Numbers(Generic[T]):
    """The numbers that each thing of one kind has: by default, the nation's own.

    `record(turn, state, thing, change)` emits a ruling that is within its range. `things(state)`
    gives them all by id, and `find(view, place)` the one that a ruling names, or refuses.
    `derive(view, state, thing)` gives the numbers that are no attribute of the thing.
    """

    def __init__(
        self,
        *quantities: Quantity,
        record: Callable[[Any, Any, T, Change], None],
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
        change = Change(turn.name(thing.id), quantity, was, amount)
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
    """Numbers that no table can list, because their names hold another: mine-2-level."""

    match: Callable[[str], str | None]
    """The proper name of the one that a slug means."""
    adjust: Callable[[Any, str, str, int], None]
    amount_of: Callable[[Any, str, str], int] | None = None
    """Needed only if they are not among the facts."""
    label: Callable[[str], str] | None = None
    """What players call the one with that proper name."""


def moved(
    what: str, now: int, amount: int, least: int | None = 0, most: int | None = None, hint: str = ""
) -> int:
    """The new value. Only the bound ahead of it counts, since play may have passed the other."""
    value = now + amount
    if (amount < 0 and least is not None and value < least) or (
        amount > 0 and most is not None and value > most
    ):
        bounds = f"at least {least}" if most is None else f"from {least} to {most:,}"
        raise Refused(
            f"{what} is {now:,}, and {amount:+,} would make it {value:,}. "
            f"It must be {bounds}. {hint}".strip()
        )
    return value
