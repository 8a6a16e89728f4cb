"""Bringing a running game in from a spreadsheet."""

import io
import os
from pathlib import Path
from typing import IO

from ..ledger.adoption.columns import Layout
from ..ledger.adoption.grid import read_text
from ..ledger.adoption.moving_in import move_in
from ..ledger.files import explained
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.adoption import Adopted, AdoptionTemplate, adopted
from .arguments import stamp
from .holder import HasLedger, transact


def adopt(
    self: HasLedger,
    sheet: os.PathLike[str] | IO[bytes] | str,
    month: int,
    *,
    why: str = "",
    by: str = "",
    dry_run: bool = False,
) -> Adopted:
    """Move a game in as it stands in `month`, from CSV: a Path, a binary file, or the text."""
    if isinstance(sheet, os.PathLike):
        with explained(Path(sheet), "read"), Path(sheet).open("rb") as file:
            text = read_text(file, os.fspath(sheet))
    elif isinstance(sheet, str):
        text = read_text(io.BytesIO(sheet.encode(errors="surrogatepass")), "The sheet")
    else:
        text = read_text(sheet, "The input")

    def decide(point: PointInTime) -> tuple[Transaction, Adopted]:
        transaction = Transaction(point)
        move_in(transaction, text, month, stamp(by, why))
        return transaction, adopted(transaction)

    return transact(self, decide, dry_run)


def adoption_template(self: HasLedger) -> AdoptionTemplate:
    """The columns that `adopt` reads in this game, with a sample row. Render it as "csv"."""
    with self._ledger.read() as point:
        cells = Layout(point.view()).template()
    return AdoptionTemplate(list(cells), list(cells.values()))
