"""Keyed dice. A face depends on the campaign's secret and the die's key, and on nothing else.

So an undo is no reroll, and correcting one nation leaves the others' dice alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..model.events import STORED

DM_ONLY = "dm"


class Die(Struct, array_like=True, **STORED):
    """A rolled die with its whole key: month, subject, purpose, index, of and salt."""

    month: int
    subject: str
    purpose: str
    index: int
    sides: int
    face: int
    seen_by: str
    """A nation, DM_ONLY, or "" for everyone."""
    by_hand: bool = False
    of: str = ""
    """Which of the subject's buildings or days it is for."""
    salt: str = ""
    """A free roll's expression and reason."""

    def series(self) -> tuple[int, str, str, str, str]:
        return self.month, self.subject, self.purpose, self.of, self.salt

    def slot(self) -> tuple[object, ...]:
        """The same die again has the same slot."""
        return self.series(), self.index, self.sides

    def label(self, name: Callable[[str], str]) -> str:
        """Its purpose as `--dice` spells it."""
        return f"{name(self.subject)}.{self.purpose}" if self.subject else self.purpose


Faces = Callable[[Die], int]
"""A source of dice: the face that a die shows, given its key and its sides."""


def keyed_face(secret: bytes, die: Die) -> int:
    import hmac  # it loads OpenSSL, which reading never needs

    key = msgspec.json.encode((*die.series(), die.index))
    return (int.from_bytes(hmac.digest(secret, key, "sha256")) * die.sides >> 256) + 1


class UsedDice:
    """The indexes that standing entries have used, so that a repeated roll is a new die.

    `earlier` gives the dice that a month had before the engine took over.
    """

    def __init__(self, earlier: Callable[[int], Iterable[Die]] = lambda month: ()) -> None:
        self._earlier = earlier
        self._months: set[int] = set()
        self._used: defaultdict[object, set[int]] = defaultdict(set)
        self._lowest: dict[object, int] = {}
        self._added: list[Die] = []

    @property
    def count(self) -> int:
        return len(self._added)

    def add(self, die: Die) -> None:
        used = self._indexes(die)
        if die.index not in used:
            used.add(die.index)
            self._added.append(die)

    def keep_first(self, count: int) -> None:
        """Free the dice that were added after the first so many."""
        while self.count > count:
            die = self._added.pop()
            self._used[die.series()].remove(die.index)
            self._lowest.pop(die.series(), None)

    def __contains__(self, die: Die) -> bool:
        return die.index in self._indexes(die)

    def free_index(self, die: Die, at_least: int) -> int:
        used = self._indexes(die)
        if not used:
            return at_least
        lowest = self._lowest.get(die.series(), 0)
        while lowest in used:
            lowest += 1
        self._lowest[die.series()] = lowest
        index = max(lowest, at_least)
        while index in used:
            index += 1
        return index

    def clone(self) -> "UsedDice":
        twin = UsedDice(self._earlier)
        twin._months |= self._months
        twin._used |= {series: set(indexes) for series, indexes in self._used.items()}
        return twin

    def _indexes(self, die: Die) -> set[int]:
        if die.month not in self._months:
            self._months.add(die.month)
            for earlier in self._earlier(die.month):
                self._used[earlier.series()].add(earlier.index)
        return self._used[die.series()]


def _kind(die: Die) -> tuple[object, ...]:
    """A free roll that now asks for other sides is another roll."""
    return die.subject, die.purpose, die.of, die.sides if die.salt else 0


class EntryDice:
    """The dice of one entry. In a re-run it has those that it `held`, and any that lay `unused`."""

    def __init__(
        self, faces: Faces, used: UsedDice, held: Sequence[Die] = (), unused: Sequence[Die] = ()
    ) -> None:
        self.rolled: list[Die] = []
        self._faces, self._used = faces, used
        self._next: dict[object, int] = {}
        self._carried = *held, *unused
        self._by_hand = {die.slot(): die for die in self._carried if die.by_hand}
        self._held = {(die.series(), die.index) for die in held}
        self._keys: dict[object, dict[tuple[str, int], None]] = {}
        for die in self._carried:
            self._keys.setdefault(_kind(die), {})[die.salt, die.index] = None

    def roll(self, die: Die, given: int | None, posted: Faces | None = None) -> int:
        """Complete a die's index and face. `posted` gives way to a face entered with the entry."""
        if self._carried:
            die, face = self._carried_over(die)
        else:
            die, face = self._with_free_index(die), None
        face = given or face or (posted(die) if posted else None)
        self._next[die.series()] = die.index + 1
        die = replace(die, face=face or self._faces(die), by_hand=bool(face))
        self.rolled.append(die)
        self._used.add(die)
        return die.face

    def _carried_over(self, die: Die) -> tuple[Die, int | None]:
        """The die with the key that it had, and its face if that was given by hand."""
        # A carried die keeps its key, so mending a roll's reason or modifier is no reroll.
        if keys := self._keys.get(_kind(die)):
            salt, index = next(iter(keys))
            del keys[salt, index]
            die = replace(die, salt=salt, index=index)
        else:
            die = self._with_free_index(die)
        earlier = self._by_hand.pop(die.slot(), None)
        if (die.series(), die.index) not in self._held and die in self._used:
            die = self._with_free_index(die)  # another entry took it while it lay unused
        return die, earlier.face if earlier else None

    def unused(self) -> list[Die]:
        """Carried dice that were not rolled this time. A later correction may call for them."""
        return [
            die
            for die in self._carried
            if (die.salt, die.index) in self._keys[_kind(die)]
            or self._by_hand.get(die.slot()) is die
        ]

    def _with_free_index(self, die: Die) -> Die:
        series = die.series()
        index = self._used.free_index(die, self._next.get(series, 0))
        while (series, index) in self._held:  # the entry may yet roll that one
            index = self._used.free_index(die, index + 1)
        return die if index == die.index else replace(die, index=index)
