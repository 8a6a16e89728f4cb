"""What all of the DM's commands share: their options, and the transaction that they run in."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, TypeVar

from ..core.dice.given_faces import Ask
from ..ledger.files import explained
from ..ledger.open_ledger import Decide, OpenLedger, before_asking
from ..ledger.recording.orders_file import read_orders
from ..ledger.recording.transaction import Stamp, Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.requests.closing import expiry_hints
from ..reports.dm.audiences import audiences
from ..reports.dm.recorded import Recorded

R = TypeVar("R", bound=Recorded)

Orders = os.PathLike[str] | IO[bytes] | str
"""A file of orders: its Path, the binary file, or the text itself."""
Dice = Mapping[str, int | Sequence[int]] | Iterable[str]
"""Faces by purpose, or PURPOSE=FACES texts."""
Nations = str | Iterable[str]
"""One nation's name, or several."""


class CommandOptions:
    """The arguments that commands have in common. `Campaign` says what each one means."""

    def __init__(
        self,
        *,
        why: str = "",
        by: str = "",
        dice: Dice = (),
        secret: bool = False,
        known_to: Nations = (),
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> None:
        self.why, self.by, self.secret, self.dry_run = why, by or _default_author(), secret, dry_run
        self.dice, self.known_to = _faces_of(dice), names_of(known_to)
        self._ask = ask
        self._answers: dict[tuple[str, int], list[int | None]] = {}

    def stamp(self) -> Stamp:
        """Who gives the command, why, and the time now."""
        return Stamp.now(self.by, self.why, self.secret)

    def commit(self, ledger: OpenLedger, act: Callable[[Transaction], R]) -> R:
        """Call `act` with a new transaction, and record what it added unless this is a dry run.

        If another command gets in first, `act` is called again on the newer ledger. So it must
        change nothing but the transaction.
        """

        def decide(point: PointInTime) -> tuple[Transaction, R]:
            transaction = Transaction(point)
            return transaction, act(transaction)

        return self.write(ledger, decide)

    def write(self, ledger: OpenLedger, decide: Decide[R], *, alone: bool = False) -> R:
        """As `commit`, for a command that makes its own transaction and returns it too.

        With `alone`, the file is locked before the command is played, unless it is a dry run.
        """

        def annotated(point: PointInTime) -> tuple[Transaction, R]:
            transaction, outcome = decide(point)
            vars(outcome)["hints"] = expiry_hints(transaction.requests, transaction.view)
            if self.dry_run:
                vars(outcome)["audiences"] = audiences(transaction)
            return transaction, outcome

        if alone and not self.dry_run:
            outcome = ledger.write_alone(annotated)
        else:
            outcome = ledger.write(annotated, self.dry_run)
        outcome.dry_run = self.dry_run
        return outcome

    def dice_asker(self) -> Ask | None:
        """The function that asks for dice during one attempt at the command.

        A second attempt is first given the answers of the first, so nobody rolls a die twice.
        """
        if (ask := self._ask) is None:
            return None
        earlier = {die: list(faces) for die, faces in self._answers.items()}

        def answer(purpose: str, sides: int) -> int | None:
            if faces := earlier.get((purpose, sides)):
                return faces.pop(0)
            before_asking()
            face = ask(purpose, sides)
            self._answers.setdefault((purpose, sides), []).append(face)
            return face

        return answer


def text_of(orders: Orders) -> str:
    if isinstance(orders, os.PathLike):
        with explained(Path(orders), "read"), Path(orders).open("rb") as file:
            return read_orders(file, os.fspath(orders))
    return orders if isinstance(orders, str) else read_orders(orders, "The input")


def names_of(nations: Nations) -> list[str]:
    return [nations] if isinstance(nations, str) else list(nations)


def _faces_of(dice: Dice) -> list[str]:
    if not isinstance(dice, Mapping):
        return [dice] if isinstance(dice, str) else list(dice)
    return [
        f"{purpose}={','.join(map(str, faces)) if isinstance(faces, list | tuple) else faces}"
        for purpose, faces in dice.items()
    ]


def _default_author() -> str:
    if named := os.environ.get("KINGDOMS_USER"):
        return named
    import getpass

    try:
        return getpass.getuser()
    except (ImportError, KeyError, OSError):  # an account with no name
        return "DM"
