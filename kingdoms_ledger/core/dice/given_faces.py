"""Dice that were rolled at the table, and given with an order."""

import re
from collections.abc import Callable, Iterable, Iterator

from ..basics import limits
from ..basics.errors import Refused
from ..basics.text import checked_text, excerpt, listing, normalise, plural, suggestion
from .keyed import Die

Ask = Callable[[str, int], int | None]
"""Given a die's purpose and sides: the face rolled at the table, or None for the ledger's."""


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

    def take(
        self, die: Die, label: str, means_die: Callable[[str, Die], bool], ask: bool = True
    ) -> int | None:
        self._wanted.append(label)
        face = None
        for given, faces in self._faces.items():
            if faces and means_die(given, die):
                face = faces.pop(0)
                self._given[label] = self._given.get(label, 0) + 1
                break
        if face is None and ask and self._ask:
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
