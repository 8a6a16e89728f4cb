"""Reading each row of a spreadsheet into options, numbers and buildings, and noting bad cells."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.goods import money_text, parse_values
from ...core.basics.messages import Call, ForCommandLine, Message, Option
from ...core.basics.text import checked_name, excerpt, listing, plural, slug, suggestion
from ...core.parts.ruling import Number
from ...core.stock.moving import find_quantity
from . import cells
from .columns import BUILDINGS, NATION, SETTLEMENT, STOCK, Column, Layout
from .grid import Grid
from .matching import filled_columns, stated_meanings

_MOST_FAULTS = 300
_MATCH_OR_SKIP = ForCommandLine(
    (
        "To say what a column means, add ",
        Option("column", "TITLE=MEANING"),
        ". To leave out all that this game does not know, add ",
        Option("skip-unknown"),
        ".",
    ),
    instead="Match each column that this game does not know, or skip it.",
)
_NAME_THE_MARK = (
    "If all such numbers are alike, say which mark groups thousands, with ",
    Option("thousands", "comma"),
    " or ",
    Option("thousands", "point"),
    ".",
)


class SheetReading(Struct, frozen=True):
    """How the DM wants a sheet read. `Campaign.adopt` explains each field."""

    columns: Mapping[str, str]
    skip_unknown: bool
    rounding: str | None
    thousands: str | None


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
        self.advice: dict[Message, None] = {}
        """Ways to mend many faults at once. Each is said once, after the list."""
        self.warnings: list[str] = []
        self._found: dict[tuple[int, str], Message] = {}

    def add(self, row: int, column: str, fault: Message | Refused) -> None:
        where = f", {self.titles.get(column, column)}" if column else ""
        message = fault.message if isinstance(fault, Refused) else fault
        self._found[row, f"{where}: {fault}"] = f"\nrow {row}{where}: ", message
        if isinstance(fault, cells.AmbiguousNumber):
            self.advice[_NAME_THE_MARK] = None

    @contextmanager
    def noting(self, row: int, column: str = "") -> Iterator[None]:
        """Note any refusal inside the block as a fault of that cell, and carry on."""
        try:
            yield
        except Refused as refusal:
            self.add(row, column, refusal)

    def refuse_if_any(self) -> None:
        lines = [self._found[key] for key in sorted(self._found, key=lambda key: key[0])]
        if lines:
            count = plural(len(lines), "thing needs", "things need")
            more = [f"\n…and {len(lines) - _MOST_FAULTS:,} more."] if lines[_MOST_FAULTS:] else []
            head = f"Nothing was recorded, because {count} mending:"
            advice = (("\n", each) for each in self.advice)
            raise Refused(head, *lines[:_MOST_FAULTS], *more, *advice)


def read_rows(
    grid: Grid, layout: Layout, reading: SheetReading, faults: SheetFaults
) -> list[SheetRow]:
    columns = _read_header(grid, layout, reading, faults)
    style = _number_style(grid, columns, reading)
    first_fraction: tuple[int, str, str] | None = None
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
            cell = line.cell(index)
            if cell and (cell not in cells.DASHES or column.is_numeric):
                try:
                    _read_cell(row, column, cell, style, layout)
                except Refused as refusal:
                    faults.add(row.number, column.key, refusal)
                    row.unread.add(column.option.name if column.option else column.key)
                if style.rounded and not first_fraction:
                    first_fraction = row.number, column.key, cell
        if _is_named(row, rows, faults):
            rows.append(row)
    if first_fraction and reading.rounding:
        count = plural(style.rounded, "fraction was", "fractions were")
        faults.warnings.append(f"{count} rounded ({reading.rounding}).")
    elif first_fraction:
        number, key, cell = first_fraction
        faults.add(number, key, _fractions_fault(cell, style.rounded - 1))
    return rows


def _number_style(
    grid: Grid, columns: dict[int, Column], reading: SheetReading
) -> cells.NumberStyle:
    for word, known in (
        (reading.rounding, cells.ROUNDINGS),
        (reading.thousands, cells.THOUSANDS_MARKS),
    ):
        if word and word not in known:
            raise Refused(f"{excerpt(word)} is not {listing(known, 'or')}.", kind="unknown")
    numeric = [index for index, column in columns.items() if column.is_numeric]
    numbers = (line.cell(index) for line in grid.lines for index in numeric)
    stated = cells.THOUSANDS_MARKS.get(reading.thousands or "")
    mark = stated or cells.thousands_mark(numbers, grid.separator)
    # Fractions are rounded even without leave, so that the rest of their rows can be checked.
    return cells.NumberStyle(mark, bool(stated), cells.ROUNDINGS[reading.rounding or "nearest"])


def _fractions_fault(cell: str, others: int) -> Message:
    more = f", and {plural(others, 'other cell has', 'other cells have')} a fraction too"
    return (
        f"{excerpt(cell)} is not a whole number{more if others else ''}. ",
        "To round every fraction, use ",
        Option("round", "down"),
        ", ",
        Option("round", "nearest"),
        " or ",
        Option("round", "up"),
        ".",
    )


def _read_header(
    grid: Grid, layout: Layout, reading: SheetReading, faults: SheetFaults
) -> dict[int, Column]:
    stated, titles = stated_meanings(grid, reading.columns, layout), layout.titles()
    columns: dict[int, Column] = {}
    skipped = []
    for each in filled_columns(grid):
        position, title = each
        column = stated[position] if position in stated else layout.column(title)
        is_skipped = column is None if position in stated else title.startswith("#")
        where = grid.header.number, f"{each.label} {excerpt(title)}"
        if is_skipped:
            continue
        if column is None and reading.skip_unknown:
            skipped.append(excerpt(title) if title else each.label)
        elif column is None:
            unknown = f"This game has no such column. {suggestion(title, titles)}"
            faults.add(*where, unknown if title else "It has cells but no title.")
            faults.advice[_MATCH_OR_SKIP] = None
        elif column.key in faults.titles:
            faults.add(*where, f"It means the same as {faults.titles[column.key]}. Keep one.")
        else:
            columns[position] = column
            faults.titles[column.key] = title or each.label
            if column.option:
                faults.titles[column.option.name] = faults.titles[column.key]
    if skipped:
        faults.warnings.append(f"These columns were skipped: {listing(skipped)}.")
    if NATION not in faults.titles:
        faults.add(grid.header.number, "", _no_nation_fault(grid))
        faults.refuse_if_any()
    return columns


def _no_nation_fault(grid: Grid) -> Message:
    first = next(filled_columns(grid), None)
    name = (first.title or first.label) if first else "TITLE"
    return (
        "There is no column called nation. Say which one names the nations",
        ForCommandLine(
            (
                ", as in ",
                Option("column", f"{name}={NATION}"),
                ". ",
                Call("adopt", options=[Option("template")]),
                " shows this game's columns",
            )
        ),
        ".",
    )


def _read_cell(
    row: SheetRow, column: Column, cell: str, style: cells.NumberStyle, layout: Layout
) -> None:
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
        value = cells.copper(cell, style, column.coin)
        _take(row, column, value, money_text(value))
    elif column.is_numeric:
        value = cells.whole_number(cell, style, layout.view.quantities().get(column.key))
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
