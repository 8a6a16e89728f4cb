"""Keyed dice. A face depends on the campaign's secret and the die's key, and on nothing else.

So an undo is no reroll, and correcting one nation leaves the others' dice alone.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

import msgspec
from msgspec import Struct

from . import limits
from .errors import Refused
from .events import STORED
from .text import checked_text, excerpt, listing, normalise, plural, suggestion

DM_ONLY = "dm"

Ask = Callable[[str, int], int | None]
"""Given a die's purpose and sides: the face rolled at the table, or None for the ledger's."""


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


def keyed_face(secret: bytes, die: Die) -> int:
    import hmac  # it loads OpenSSL, which reading never needs

    key = msgspec.json.encode((*die.series(), die.index))
    return (int.from_bytes(hmac.digest(secret, key, "sha256")) * die.sides >> 256) + 1


class UsedDice:
    """The indexes that standing entries have used, so that a repeated roll is a new die."""

    def __init__(self, recorded_in: Callable[[int], Iterable[Die]]) -> None:
        self._recorded_in = recorded_in
        self._months: set[int] = set()
        self._used: defaultdict[object, set[int]] = defaultdict(set)
        self._lowest: dict[object, int] = {}

    def add(self, dice: Iterable[Die]) -> None:
        for die in dice:
            self._used[die.series()].add(die.index)

    def free_index(self, die: Die, at_least: int) -> int:
        if die.month not in self._months:
            self._months.add(die.month)
            self.add(self._recorded_in(die.month))
        series = die.series()
        used = self._used.get(series)
        if not used:
            return at_least
        lowest = self._lowest.get(series, 0)
        while lowest in used:
            lowest += 1
        self._lowest[series] = lowest
        index = max(lowest, at_least)
        while index in used:
            index += 1
        return index


class GivenFaces:
    """Faces rolled at the table, given as PURPOSE=FACES and spent in the order of use."""

    def __init__(self, given: Iterable[str] = (), ask: Ask | None = None) -> None:
        self._faces: dict[str, list[int]] = {}
        self._typed: dict[str, str] = {}
        self._wanted: list[str] = []
        self._given: dict[str, int] = {}
        self._ask = ask
        for text in given:
            purpose, _, faces = checked_text(text).rpartition("=")
            if not purpose.strip() or not re.fullmatch(r" *\d{1,9}( *, *\d{1,9})* *", faces):
                raise Refused(
                    f"Cannot read the dice {excerpt(text)}. Write PURPOSE=FACES, such as "
                    "Camelot.food=7 or roll=3,5."
                )
            self._typed[normalise(purpose)] = purpose
            self._faces.setdefault(normalise(purpose), []).extend(map(int, faces.split(",")))
        if len(self._faces) > limits.DICE:
            raise Refused(f"One order takes at most {limits.DICE:,} --dice options.")

    def __bool__(self) -> bool:
        return bool(self._faces or self._ask)

    def take(self, die: Die, label: str, means_subject: Callable[[str], bool]) -> int | None:
        self._wanted.append(label)
        face = None
        for given, faces in self._faces.items():
            prefix = given.removesuffix(f".{die.purpose}")
            if faces and (
                prefix != given and means_subject(prefix) if die.subject else given == label
            ):
                face = faces.pop(0)
                self._given[label] = self._given.get(label, 0) + 1
                break
        if face is None and self._ask:
            face = self._ask(label, die.sides)
        if face is not None and not 1 <= face <= die.sides:
            raise Refused(f"{label} is a d{die.sides}: its faces are 1 to {die.sides}, not {face}.")
        return face

    def shortfalls(self) -> Iterator[str]:
        """Players post totals, and a total reads as the first face."""
        for label, given in self._given.items():
            if (wanted := self._wanted.count(label)) > given:
                yield (
                    f"{label} takes {wanted} dice and --dice gave {given}, so the ledger "
                    "rolled the rest. "
                    "If that was a total, undo, and give each face with commas between."
                )

    def check_all_used(self) -> None:
        for given, faces in self._faces.items():
            if not faces:
                continue
            typed = self._typed[given]
            if count := sum(normalise(label) == given for label in self._wanted):
                raise Refused(
                    f"This order rolls {plural(count, 'die', 'dice')} for {typed}, so "
                    f"{listing(map(str, faces))} would go unused. Leave that out."
                )
            hint = suggestion(typed, self._wanted) if self._wanted else "It rolls no dice at all."
            hint = "Give each purpose a --dice of its own." if "=" in typed else hint
            raise Refused(f"This order has no use for the die {excerpt(typed)}. {hint}")


def _kind(die: Die) -> tuple[object, ...]:
    """A free roll that now asks for other sides is another roll."""
    return die.subject, die.purpose, die.of, die.sides if die.salt else 0


class EntryDice:
    """The dice of one entry. In a re-run, `carried` holds those it had before."""

    def __init__(
        self, secret: bytes, used_dice: UsedDice, hand: GivenFaces, carried: Sequence[Die] = ()
    ):
        self.rolled: list[Die] = []
        self.hand = hand
        self._secret = secret
        self._used_dice = used_dice
        self._next: dict[object, int] = {}
        self._by_hand = {die.slot(): die for die in carried if die.by_hand}
        self._keys: dict[object, dict[tuple[str, int], None]] = {}
        for die in carried:
            self._keys.setdefault(_kind(die), {})[die.salt, die.index] = None

    def roll(self, die: Die, given: int | None) -> int:
        """Complete a die's index and face."""
        # A carried die keeps its key, so mending a roll's reason or modifier is no reroll.
        if keys := self._keys.get(_kind(die)):
            salt, index = next(iter(keys))
            del keys[salt, index]
        else:
            salt, index = die.salt, self._used_dice.free_index(die, self._next.get(die.series(), 0))
        die = msgspec.structs.replace(die, salt=salt, index=index)
        self._next[die.series()] = index + 1
        earlier = self._by_hand.pop(die.slot(), None) if self._by_hand else None
        face = given or (earlier and earlier.face)
        die = msgspec.structs.replace(
            die, face=face or keyed_face(self._secret, die), by_hand=bool(face)
        )
        self.rolled.append(die)
        return die.face

    def unused(self) -> list[Die]:
        """Carried faces, entered by hand, whose die was not rolled this time."""
        return list(self._by_hand.values())
