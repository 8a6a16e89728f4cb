"""Bringing a running game in from a spreadsheet."""

import io
import os
from pathlib import Path
from typing import IO

from ..ledger.adoption.columns import Layout
from ..ledger.adoption.grid import read_text
from ..ledger.adoption.moving_in import move_in
from ..ledger.adoption.rows import SheetReading
from ..ledger.files import explained
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.transaction import Transaction
from ..reports.dm.adoption import Adopted, AdoptionTemplate, ColumnMatches, adopted, column_matches
from .commands import CommandOptions

Spreadsheet = os.PathLike[str] | IO[bytes] | str


def adopt(
    ledger: OpenLedger,
    sheet: Spreadsheet,
    month: int,
    reading: SheetReading,
    options: CommandOptions,
) -> Adopted:
    text = _text_of(sheet)

    def act(transaction: Transaction) -> Adopted:
        move_in(transaction, text, month, reading, options.stamp())
        return adopted(transaction)

    return options.commit(ledger, act)


def match_columns(ledger: OpenLedger, sheet: Spreadsheet) -> ColumnMatches:
    text = _text_of(sheet)
    with ledger.read() as point:
        return column_matches(text, Layout(point.view()))


def template(ledger: OpenLedger) -> AdoptionTemplate:
    with ledger.read() as point:
        cells = Layout(point.view()).template()
    return AdoptionTemplate(list(cells), list(cells.values()))


def _text_of(sheet: Spreadsheet) -> str:
    if isinstance(sheet, os.PathLike):
        with explained(Path(sheet), "read"), Path(sheet).open("rb") as file:
            return read_text(file, os.fspath(sheet))
    if isinstance(sheet, str):
        return read_text(io.BytesIO(sheet.encode(errors="surrogatepass")), "The sheet")
    return read_text(sheet, "The input")
