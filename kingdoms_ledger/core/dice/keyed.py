"""How the ledger rolls a die: the face is worked out from the campaign's secret and the die's key.

The key says what the die is for, such as the first die for Camelot's food in month 3. The same key
always gives the same face. So an order that is undone and given again rolls the same, and
correcting one nation leaves the other nations' dice alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..model.events import STORED

DM_ONLY = "dm"

SOURCED_DICE = "defined/"
"""Start a die's `of` with this if its purpose names something that may be secret.

That name is the purpose up to its first dot. Emit a FollowOn in the same entry whose `dice_name`
gives it, and a player who may not know of that event's source is not shown the die.
"""


class Die(Struct, array_like=True, **STORED):
    """One die as it is stored. Its key is its month, subject, purpose, of, salt and index."""

    month: int
    subject: str
    """The id of the place or nation that it is rolled for. The `roll` order has none."""
    purpose: str
    index: int
    """Counts from 0 among the dice whose keys are otherwise the same."""
    sides: int
    face: int
    seen_by: str
    """Who may see the face: a nation's id, DM_ONLY, or "" for everyone."""
    by_hand: bool = False
    """Whether a person rolled it and gave its face."""
    of: str = ""
    """Which of the subject's buildings or days it is for."""
    salt: str = ""
    """For the `roll` order: its expression, reason and nation, which tell one roll from another."""

    def series(self) -> tuple[int, str, str, str, str]:
        """The key without its index. The dice of one series are numbered 0, 1, 2 and so on."""
        return self.month, self.subject, self.purpose, self.of, self.salt

    def slot(self) -> tuple[object, ...]:
        """The key and the sides. A face given by hand is reused only for a die of the same slot."""
        return self.series(), self.index, self.sides

    def label(self, name: Callable[[str], str]) -> str:
        """What the DM calls this die when giving its face, such as Camelot.food."""
        return f"{name(self.subject)}.{self.purpose}" if self.subject else self.purpose


Faces = Callable[[Die], int]
"""A source of dice: the face that a die shows, given its key and its sides."""


def keyed_face(secret: bytes, die: Die) -> int:
    """The face that the ledger rolls. Nobody can foresee it without the campaign's secret."""
    import hmac  # it loads OpenSSL, which a command that only reads never needs

    key = msgspec.json.encode((*die.series(), die.index))
    return (int.from_bytes(hmac.digest(secret, key, "sha256")) * die.sides >> 256) + 1


class UsedDice:
    """Which indexes of each series are taken, so that a repeated roll gets a new die.

    `earlier` gives the dice that the ledger's standing entries have already rolled in a month.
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
        """Forget every die after the first `count`, because their orders were taken back."""
        while self.count > count:
            die = self._added.pop()
            self._used[die.series()].remove(die.index)
            self._lowest.pop(die.series(), None)

    def __contains__(self, die: Die) -> bool:
        return die.index in self._indexes(die)

    def free_index(self, die: Die, at_least: int) -> int:
        """The lowest index in the die's series that is not taken, from `at_least` up."""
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
    """What a die of a re-run must share with one of the first run to take over its key.

    For the `roll` order that includes the sides, since changing those makes it a different roll.
    """
    return die.subject, die.purpose, die.of, die.sides if die.salt else 0


class EntryDice:
    """Rolls the dice of one entry, and keeps them in `rolled`.

    When a correction runs an entry again, the entry must get the dice that it had. `held` are the
    dice that it rolled last time. `unused` are dice from a still earlier run, which it did not need
    last time. Together they are its carried dice.
    """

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
        """Give a die its index and its face, and return the face.

        The face is the first of these that exists: the one `given` with the order, one that was
        given by hand in an earlier run, one that a player `posted`, and the ledger's own.
        """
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
        # A carried die keeps its key, so correcting a roll's reason or modifier keeps its face.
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
