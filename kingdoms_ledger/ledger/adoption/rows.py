"""Reading each row of a spreadsheet into options, numbers and buildings, and noting bad cells."""

from collections.abc import Iterator
from contextlib import contextmanager
from string import ascii_uppercase

from msgspec import Struct

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.goods import money_text, parse_values
from ...core.basics.text import checked_name, excerpt, plural, slug
from ...core.parts.ruling import Number
from ...core.stock.moving import find_quantity
from . import cells
from .columns import BUILDINGS, NATION, SETTLEMENT, STOCK, Column, Layout
from .grid import Grid, GridLine

_MOST_FAULTS = 300


class SheetRow(Struct):
    """One row of the spreadsheet, which describes one settlement or one whole nation."""

    number: int
    nation: str = ""
    settlement: str = ""
    options: dict[str, str] = {}
    """The text of each option for the founding order, by the name of that order's field."""
    numbers: dict[Number, int] = {}
    buildings: list[str] | None = None
    """This is None for an empty cell, and an empty list for a cell that says "none"."""
    unread: set[str] = set()
    """The fields whose cells could not be read."""
    place: str = ""
    """The id of the row's settlement or nation, once it has been founded."""


class SheetFaults:
    """Collects every fault by row and column, so that the DM can mend them all at once."""

    def __init__(self) -> None:
        self.titles: dict[str, str] = {}
        """Each column's title as the DM wrote it, by the column's key and by its field's name."""
        self._found: dict[tuple[int, str], None] = {}

    def add(self, row: int, column: str, fault: object) -> None:
        where = f", {self.titles.get(column, column)}" if column else ""
        self._found[row, f"row {row}{where}: {fault}"] = None

    @contextmanager
    def noting(self, row: int, column: str = "") -> Iterator[None]:
        """Note any refusal inside the block as a fault of that cell, and carry on."""
        try:
            yield
        except Refused as refusal:
            self.add(row, column, refusal)

    def refuse_if_any(self) -> None:
        lines = [text for _, text in sorted(self._found, key=lambda fault: fault[0])]
        if lines:
            count = plural(len(lines), "thing needs", "things need")
            more = [f"…and {len(lines) - _MOST_FAULTS:,} more."] if lines[_MOST_FAULTS:] else []
            head = f"Nothing was recorded, because {count} mending:"
            raise Refused("\n".join([head, *lines[:_MOST_FAULTS], *more]))


def read_rows(grid: Grid, layout: Layout, faults: SheetFaults) -> list[SheetRow]:
    columns = _read_header(grid, layout, faults)
    numeric = [index for index, column in columns.items() if column.is_numeric]
    mark = cells.thousands_mark(_cell(line, index) for line in grid.lines for index in numeric)
    width = max(len(grid.header.cells), min(len(line.cells) for line in grid.lines))
    rows: list[SheetRow] = []
    for line in grid.lines:
        if len(line.cells) > width or any(line.cells[len(grid.header.cells) :]):
            faults.add(
                line.number,
                "",
                f"It has {len(line.cells)} cells, and the header has {len(grid.header.cells)}. "
                'A cell that holds a comma needs quotes around it, as in "1,088".',
            )
            continue
        row = SheetRow(line.number)
        for index, column in columns.items():
            cell = _cell(line, index)
            if cell and (cell not in cells.DASHES or column.is_numeric):
                try:
                    _read_cell(row, column, cell, mark, layout)
                except Refused as refusal:
                    faults.add(row.number, column.key, refusal)
                    row.unread.add(column.option.name if column.option else column.key)
        if _is_named(row, rows, faults):
            rows.append(row)
    return rows


def _cell(line: GridLine, index: int) -> str:
    return line.cells[index] if index < len(line.cells) else ""


def _read_header(grid: Grid, layout: Layout, faults: SheetFaults) -> dict[int, Column]:
    columns: dict[int, Column] = {}
    for index, title in enumerate(grid.header.cells[: limits.SHEET_COLUMNS]):
        if title.startswith("#") or not any(_cell(line, index) for line in grid.lines):
            continue
        letter = ["", *ascii_uppercase][index // 26] + ascii_uppercase[index % 26]
        with faults.noting(grid.header.number, f"column {letter} {excerpt(title)}"):
            if not title:
                raise Refused("It has cells but no title. Give it one, or # to skip it.")
            column = layout.column(title)
            if column.key in faults.titles:
                raise Refused(f"It means the same as {faults.titles[column.key]}. Keep one.")
            columns[index] = column
            faults.titles[column.key] = " ".join(title[: limits.NAME].split())
            if column.option:
                faults.titles[column.option.name] = faults.titles[column.key]
    return columns


def _read_cell(row: SheetRow, column: Column, cell: str, mark: str, layout: Layout) -> None:
    if column.key == NATION:
        row.nation = checked_name(cell)
    elif column.key == SETTLEMENT:
        row.settlement = checked_name(cell)
    elif column.key == BUILDINGS:
        row.buildings = list(map(layout.adoption.building, cells.buildings(cell)))
    elif column.key == STOCK:
        for word, value in parse_values(cell):
            _set(row, find_quantity(layout.view, word), value)
    elif column.is_money:
        value = cells.copper(cell, mark, column.coin)
        _take(row, column, value, money_text(value))
    elif column.is_numeric:
        value = cells.whole_number(cell, mark, layout.view.quantities().get(column.key))
        _take(row, column, value, str(value))
    elif column.option:
        row.options[column.option.name] = cell


def _take(row: SheetRow, column: Column, value: int, text: str) -> None:
    if column.number:
        _set(row, column.number, value)
    # A founding order may refuse a negative number, so a debt is left to the ruling.
    if column.option and (value >= 0 or column.option.required or not column.number):
        row.options[column.option.name] = text


def _set(row: SheetRow, number: Number, value: int) -> None:
    if row.numbers.setdefault(number, value) != value:
        raise Refused(f"The row gives {number[1]} two values. Keep one.")


def _is_named(row: SheetRow, above: list[SheetRow], faults: SheetFaults) -> bool:
    if {slug(row.nation), slug(row.settlement)} & {"total", "totals", "sum", "subtotal"}:
        faults.add(row.number, "", "This looks like a row of totals. Delete it.")
        return False
    if NATION in row.unread:
        return False
    # A spreadsheet saves a cell that is merged over several rows in the first row only.
    if not row.nation and row.settlement and above:
        row.nation = above[-1].nation
    if not row.nation:
        faults.add(row.number, NATION, "It is empty. Name the nation, or delete the row.")
    return bool(row.nation)
