"""Reading a CSV file as spreadsheets save it, and finding its header and its rows."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, NamedTuple

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.text import over_limit, slug
from ..recording.orders_file import read_orders
from .columns import Layout

_SEPARATORS = ",;\t"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods, and the older .xls
_SAVE = 'In your spreadsheet, save it as "CSV UTF-8", or as CSV with the character set UTF-8.'


class GridLine(NamedTuple):
    number: int
    """The row's number in the spreadsheet, counted from 1."""
    cells: list[str]

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


class Grid(NamedTuple):
    header: GridLine
    lines: list[GridLine]
    separator: str


def read_text(file: IO[bytes], name: str) -> str:
    stored = file.read(limits.SHEET_BYTES + 1)
    if stored.startswith(_WORKBOOKS):
        raise Refused(f"{name} is a workbook, not a CSV file. {_SAVE}", kind="file")
    if len(stored) > limits.SHEET_BYTES:
        raise over_limit(
            limits.SHEET_BYTES,
            f"{name} is past the limit of {limits.SHEET_BYTES >> 20} MB. Copy just the table "
            "to a new sheet, and save that.",
        )
    try:
        return read_orders(io.BytesIO(stored), name)
    except Refused:
        raise Refused(f"{name} is not UTF-8 text. {_SAVE}", kind="file") from None


def read_grid(text: str, layout: Layout) -> Grid:
    """Find the header, and the rows below it.

    The header is one of the first rows. A row that has the nation's column wins, then the row with
    the most titles that the game knows, and then the one with the most filled cells.
    """
    known = {*layout.titles(), *layout.nation_titles}

    def likeness(line: GridLine) -> tuple[bool, int, int]:
        words = [
            slug(title[: limits.NAME]) for title in line.cells[: limits.SHEET_COLUMNS] if title
        ]
        return not layout.nation_titles.isdisjoint(words), len(known & {*words}), len(words)

    top = [(mark, line) for mark in _SEPARATORS for line in _first_lines(text, mark)]
    if not top:
        raise Refused("The sheet has no rows that can be read.", kind="file")
    separator, header = max(top, key=lambda each: likeness(each[1]))
    for line in (line for mark, line in top if mark == separator):
        for pieces in _packed_cells(line):
            is_header = likeness(pieces)[1] > max(likeness(header)[1], 1)
            is_row = len(line.cells) == 1 < len(header.cells) <= len(pieces.cells)
            if is_header or (is_row and line.number > header.number):
                raise Refused(
                    f"All of row {line.number} is in one column, because the spreadsheet did not "
                    'split the file when it opened it. Select column A there, choose "Text to '
                    'Columns" in the Data menu, and save it again.',
                    kind="file",
                )
    below = (line for line in _lines(text, separator, strict=True) if line.number > header.number)
    lines = list(islice((line for line in below if any(line.cells)), limits.SHEET_ROWS + 1))
    if not lines:
        raise Refused(f"There is nothing below the header, which is row {header.number}.")
    if len(lines) > limits.SHEET_ROWS:
        raise over_limit(
            limits.SHEET_ROWS, f"A sheet has at most {limits.SHEET_ROWS:,} rows below its header."
        )
    if any(any(line.cells[limits.SHEET_COLUMNS :]) for line in (header, *lines)):
        raise over_limit(
            limits.SHEET_COLUMNS, f"A sheet has at most {limits.SHEET_COLUMNS:,} columns."
        )
    return Grid(header, lines, separator)


def _first_lines(text: str, separator: str) -> Iterator[GridLine]:
    with suppress(Refused):  # this may not be the file's separator
        first = islice(_lines(text, separator, strict=False), limits.SHEET_TITLE_ROWS)
        yield from (line for line in first if any(line.cells))


def _packed_cells(line: GridLine) -> Iterator[GridLine]:
    """If only a row's first cell is filled, that cell as each separator would split it."""
    if not any(line.cells[1:]):
        for separator in _SEPARATORS:
            yield from islice(_first_lines(line.cells[0], separator), 1)


def _lines(text: str, separator: str, strict: bool) -> Iterator[GridLine]:
    source = io.StringIO(text, newline="")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield GridLine(number, [cell.strip().strip("\ufeff\u200b") for cell in cells])
    except csv.Error as fault:
        raise Refused(
            f'Row {number + 1} cannot be read ({fault}). Look for a " that is not closed, or '
            "that is not at the edge of its cell."
        ) from None
