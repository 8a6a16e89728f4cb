"""Faces that people rolled with real dice, which the DM gives with an order.

A rule that rolls a die takes a given face if there is one. Otherwise the ledger rolls it.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from ..basics import limits
from ..basics.command_line import spell
from ..basics.errors import Refused
from ..basics.messages import Message, Option, Placeholder
from ..basics.text import (
    checked_text,
    excerpt,
    listing,
    near_matches,
    normalise,
    over_limit,
    plural,
    suggestion,
)
from .keyed import Die

Ask = Callable[[str, int], int | None]
"""Asks a person for a die's face, given its label and sides. None lets the ledger roll it."""


class GivenFaces:
    """The faces that came with one order, each typed as PURPOSE=FACES, such as roll=3,5.

    The dice of one purpose take its faces from left to right. `ask` is called for any other die.
    """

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
                    f"Cannot read the dice {excerpt(text)}. Write ",
                    Placeholder("PURPOSE=FACES"),
                    ", such as Camelot.food=7 or roll=3,5.",
                )
            self._typed[normalise(purpose)] = purpose
            self._faces.setdefault(normalise(purpose), []).extend(map(int, faces.split(",")))
        if len(self._faces) > limits.DICE:
            raise over_limit(
                limits.DICE,
                f"One order takes at most {limits.DICE:,} ",
                Option("dice"),
                " options.",
            )

    def __bool__(self) -> bool:
        return bool(self._faces or self._ask)

    def take(
        self, die: Die, label: str, means_die: Callable[[str, Die], bool], ask: bool = True
    ) -> int | None:
        """Use up the next face that was given for this die, or return None if there is none.

        `means_die` says whether a typed purpose refers to the die. `label` names it in messages.
        """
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
        """A warning for each purpose that was given fewer faces than it rolled.

        The usual cause is that a player posted the total of 2d6, which was taken for one face.
        """
        for label, given in self._given.items():
            if (wanted := self._wanted.count(label)) > given:
                warning = (
                    f"{label} takes {wanted} dice and ",
                    Option("dice"),
                    f" gave {given}, so the ledger rolled the rest. "
                    "If that was a total, undo, and give each face with commas between.",
                )
                yield spell(warning)

    def check_all_used(self) -> None:
        """Refuse the order if a face is left over, since its purpose was probably mistyped."""
        for given, faces in self._faces.items():
            if not faces:
                continue
            typed = self._typed[given]
            if count := sum(normalise(label) == given for label in self._wanted):
                raise Refused(
                    f"This order rolls {plural(count, 'die', 'dice')} for {typed}, so "
                    f"{listing(map(str, faces))} would go unused. Leave that out."
                )
            raise Refused(
                f"This order has no use for the die {excerpt(typed)}. ",
                self._hint(typed),
                kind="unknown",
                facts={"what": "die", "typed": typed, "near": near_matches(typed, self._wanted)},
            )

    def _hint(self, typed: str) -> Message:
        if "=" in typed:
            return "Give each purpose a ", Option("dice"), " of its own."
        return suggestion(typed, self._wanted) if self._wanted else "It rolls no dice at all."
