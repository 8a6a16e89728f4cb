"""Reading a CSV file as spreadsheets save it, and finding its header and its rows."""

import csv
import io
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, NamedTuple

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.messages import Call, Option
from ...core.basics.text import over_limit, slug
from ..recording.orders_file import read_orders

_SEPARATORS = ",;\t"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods, and the older .xls
_SAVE = 'In your spreadsheet, save it as "CSV UTF-8", or as CSV with the character set UTF-8.'


class GridLine(NamedTuple):
    number: int
    """The row's number in the spreadsheet, counted from 1."""
    cells: list[str]


class Grid(NamedTuple):
    header: GridLine
    lines: list[GridLine]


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


def read_grid(text: str, key_titles: Collection[str]) -> Grid:
    """Find the header, and the rows below it.

    The header is one of the first rows, and holds one of `key_titles`. If several rows or
    separators fit, the one that gives the most filled cells wins.
    """
    found = [each for mark in _SEPARATORS for each in _headers(text, mark, key_titles)]
    if not found:
        raise Refused(
            f"None of the first {limits.SHEET_TITLE_ROWS} rows has a column called nation, so "
            "there is no header to go by. The template shows the columns.",
            suggestion=Call("adopt", options=[Option("template")]),
        )
    separator, header = max(found, key=lambda each: sum(map(bool, each[1].cells)))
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
    return Grid(header, lines)


def _headers(
    text: str, separator: str, key_titles: Collection[str]
) -> Iterator[tuple[str, GridLine]]:
    with suppress(Refused):  # this may not be the file's separator
        for line in islice(_lines(text, separator, strict=False), limits.SHEET_TITLE_ROWS):
            titles = line.cells[: limits.SHEET_COLUMNS]
            if any(slug(title[: limits.NAME]) in key_titles for title in titles):
                yield separator, line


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
