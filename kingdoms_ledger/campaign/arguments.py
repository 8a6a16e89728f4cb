"""What a caller gives with a command: the order, its author and its dice."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO

from ..core.dice.given_faces import Ask
from ..ledger.files import explained
from ..ledger.open_ledger import before_asking
from ..ledger.recording.line import Given as Given
from ..ledger.recording.orders_file import read_orders
from ..ledger.recording.transaction import Stamp

Orders = os.PathLike[str] | IO[bytes] | str
"""A file of orders: its Path, the binary file, or the text itself."""
Dice = Mapping[str, int | Sequence[int]] | Iterable[str]
"""Faces by purpose, or PURPOSE=FACES texts."""
Nations = str | Iterable[str]
"""One nation's name, or several."""


class Answers:
    """Remembers what was rolled at the table, so that losing a race asks nothing twice."""

    def __init__(self, ask: Ask | None) -> None:
        self._ask = ask
        self._given: dict[tuple[str, int], list[int | None]] = {}

    def afresh(self) -> Ask | None:
        if (ask := self._ask) is None:
            return None
        earlier = {die: list(faces) for die, faces in self._given.items()}

        def answer(purpose: str, sides: int) -> int | None:
            if faces := earlier.get((purpose, sides)):
                return faces.pop(0)
            before_asking()
            face = ask(purpose, sides)
            self._given.setdefault((purpose, sides), []).append(face)
            return face

        return answer


def author(by: str) -> str:
    """Released programs rely on these defaults, so they are the library's and not the command's."""
    if named := by or os.environ.get("KINGDOMS_USER"):
        return named
    import getpass

    try:
        return getpass.getuser()
    except (ImportError, KeyError, OSError):  # an account with no name
        return "DM"


def stamp(by: str, why: str, secret: bool = False) -> Stamp:
    return Stamp.now(author(by), why, secret)


def text_of(orders: Orders) -> str:
    if isinstance(orders, os.PathLike):
        with explained(Path(orders), "read"), Path(orders).open("rb") as file:
            return read_orders(file, os.fspath(orders))
    return orders if isinstance(orders, str) else read_orders(orders, "The input")


def names_of(nations: Nations) -> list[str]:
    return [nations] if isinstance(nations, str) else list(nations)


def faces_of(dice: Dice) -> list[str]:
    if not isinstance(dice, Mapping):
        return [dice] if isinstance(dice, str) else list(dice)
    return [
        f"{purpose}={','.join(map(str, faces)) if isinstance(faces, list | tuple) else faces}"
        for purpose, faces in dice.items()
    ]
