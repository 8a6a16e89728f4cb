"""Turning pasted text into a table's rows and its die, or naming each line that is at fault."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.goods import COINS
from ...core.basics.messages import Message, Option
from ...core.basics.page import Block, Line, Readable
from ...core.basics.text import excerpt, listing, over_limit, plural
from ...core.contract.view import View
from ...core.language.loose_lines import lines_of
from ...core.parts.homebrew.state import TableDie, TableRow
from ...core.parts.homebrew.table_dice import (
    DieValue,
    check_cover,
    die_for,
    die_text,
    highest_face,
    plain_die,
)
from ...core.parts.homebrew.table_rows import RowValue, runs_of
from .layouts import BULLET, layouts
from .rows import FoundRows, PastedRow, find_rows

_NAMED = 10
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"[0-9]+[- ]{_MONTH}\b|{_MONTH}[- ][0-9]+|[0-9]+[/.][0-9]+[/.][0-9]+|[0-9]{{4}}-[0-9]+-", re.I
)
_OPEN_FACES = re.compile(
    r"^([ |*]{0,9})([0-9]{1,7})(?:\+| or (?:more|higher))(?=[\s|*,;:.)])", re.M
)
"""The faces of a last row such as "6+", which runs to the die's highest."""
_AN_AMOUNT = re.compile(r"\b[0-9]*d?[0-9]+(?:[-+][0-9]+)? (\w+)")


class PastedTable(Readable):
    """A table that was read from text. `die` and `rows` are written as `define` takes them."""

    die: str
    rows: list[str]
    warnings: list[str]

    def page(self) -> list[Block]:
        doubts = (Line(text, "warning") for text in self.warnings)
        return [Line(f"Its die is {self.die}."), *map(Line, self.rows), *doubts]


class _ReadRow(Struct):
    line: int
    row: TableRow


def read_table(text: str, view: View[Any], given_die: str = "") -> PastedTable:
    if len(text) > (most := limits.LINE):
        raise over_limit(most, f"A table has at most {most:,} characters. Copy just its rows.")
    given = DieValue().read(given_die, view) if given_die else None
    found = min(map(find_rows, layouts(text)), key=_badness)
    if (named := given or found.die) and _OPEN_FACES.search(text):
        found = min(map(find_rows, layouts(_closed(text, named))), key=_badness)
    if not (found.rows or found.unread):
        found.rows.extend(_numbered(text, given or found.die))
    if (count := len(found.rows)) > (most := limits.TABLE_ROWS):
        raise over_limit(most, f"That is {count:,} rows; the limit is {most}.")
    read = _read_rows(found, dict(lines_of(text)), view)
    rows = [each.row for each in read]
    die = given or found.die or plain_die(rows)
    _check_cover(read, die_for(rows, die), found.headings)
    written = [RowValue().write(row, view.name) for row in rows]
    return PastedTable(die_text(die), written, list(_doubts(found, view)))


def _closed(text: str, die: TableDie) -> str:
    """The text with "6+" written as "6-8", if the die is a d8."""
    top = highest_face(die)
    return _OPEN_FACES.sub(lambda row: f"{row[1]}{row[2]}-{max(top, int(row[2]))}", text)


def _badness(found: FoundRows) -> tuple[int, bool]:
    """How badly one layout reads. "1,2 Rain" has two readings, so a tie goes to a whole table."""
    try:
        rows = [TableRow(runs_of(row.faces), "") for row in found.rows]
        if rows:
            check_cover(rows, die_for(rows, found.die or plain_die(rows)))
    except Refused:
        return len(found.unread) - len(found.rows), True
    return len(found.unread) - len(found.rows), False


def _numbered(text: str, die: TableDie | None) -> Iterator[PastedRow]:
    """The rows of a list that has no numbers: one with bullets, or with a line for each face."""
    lines = lines_of(text)
    items = [(n, line[bullet.end() :]) for n, line in lines if (bullet := BULLET.match(line))]
    if not items or items[0][0] != lines[-len(items)][0]:
        items = lines if len(lines) == die else []
    if not items:
        raise Refused(
            'No line starts with the faces of a die, as "1-2 Rats" does. Number the rows, or give '
            "a list one line for each face of its ",
            Option("die"),
            ".",
        )
    for face, (number, item) in enumerate(items, 1):
        yield PastedRow(number, str(face), item)


def _read_rows(found: FoundRows, lines: dict[int, str], view: View[Any]) -> list[_ReadRow]:
    read = []
    faults: dict[int, Message] = {line.number: _why_not(line.cells) for line in found.unread}
    for row in found.rows:
        try:
            read.append(_ReadRow(row.line, RowValue().read(" | ".join(row[1:]), view)))
        except Refused as refusal:
            faults[row.line] = refusal.message
    if faults:
        named = sorted(faults)[:_NAMED]
        raise Refused(
            f"{plural(len(faults), 'line')} of the table cannot be read:",
            *((f"\nline {n}, {excerpt(lines.get(n, ''))}: ", faults[n]) for n in named),
            f"\nand {len(faults) - _NAMED:,} more." if len(faults) > _NAMED else "",
            facts={"lines": sorted(faults)},
        )
    return read


def _why_not(cells: Sequence[str]) -> str:
    if _DATE.match(cells[0]):
        return (
            "The spreadsheet has turned its faces into a date. Format that column as text, or "
            'type them as "1 to 2".'
        )
    if _OPEN_FACES.match(f"{cells[0]} "):
        return 'The table names no die, so this row has no end. Name one, or write it as "6-8".'
    if len(cells) == 1 and cells[0].replace("-", "").isdigit():
        return "It has faces but no text."
    return (
        "A row starts with its faces, such as 3, 1-2 or 1,3,5, and then has its text. Mend the "
        "line, join it to the row above, or delete it."
    )


def _check_cover(read: Sequence[_ReadRow], die: TableDie, headings: Sequence[int]) -> None:
    try:
        check_cover([each.row for each in read], die)
    except Refused as refusal:
        face = refusal.facts.get("face")
        if not isinstance(face, int):
            skipped = f"\nThe text on {_lines_text(headings)} was taken for a title or a header."
            raise Refused(refusal.message, skipped if headings else "", wraps=refusal) from None
        lines = [each.line for each in read if any(a <= face <= b for a, b in each.row.faces)]
        raise Refused(refusal.message, f" See {_lines_text(lines)}.", wraps=refusal) from None


def _lines_text(numbers: Sequence[int]) -> str:
    shown = [*map(str, numbers[:_NAMED]), *(["more"] if numbers[_NAMED:] else [])]
    return f"{'lines' if numbers[1:] else 'line'} {listing(shown)}"


def _doubts(found: FoundRows, view: View[Any]) -> Iterator[str]:
    if found.joined:
        yield f"The text on {_lines_text(found.joined)} was taken for the rest of the row above."
    if found.in_words:
        yield (
            f"A further column of {_lines_text(found.in_words)} was kept as words, so a draw moves "
            'nothing for it. Amounts look like "-d4 food".'
        )
    goods = view.quantities().keys() | COINS.keys()
    plain = (row for row in found.rows if not row.amounts and row.line not in found.in_words)
    if lines := [row.line for row in plain if goods & set(_AN_AMOUNT.findall(row.text.lower()))]:
        yield (
            f"The text on {_lines_text(lines)} speaks of amounts, but a draw moves nothing unless "
            'they have a column of their own: "1-2 | Rats | -d4 food".'
        )
