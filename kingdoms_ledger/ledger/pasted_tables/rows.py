"""Finding a table's rows among its lines of cells, apart from its title and its header."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.parts.homebrew.state import TableDie
from ...core.parts.homebrew.table_dice import die_in
from ...core.parts.homebrew.table_rows import FACES
from .layouts import TableLayout, TableLine

_NAMES_A_DIE = re.compile(r"(?<!\w)[0-9]{0,2}d(?:[0-9]{1,7}(?![\w+-])|%)", re.I)
_LIKE_AMOUNTS = re.compile(r"[-+−–—]? ?(?:[0-9]|d[0-9%])|[-+−–—](?:half|all) ", re.I)
_NOTHING = ("", "-", "–", "—", "0", "none", "n/a")
_WRAPPED_AT = 25
"""A line shorter than this many characters was not broken off by the edge of a page."""


class PastedRow(NamedTuple):
    line: int
    faces: str
    text: str
    amounts: str = ""


class FoundRows(NamedTuple):
    rows: list[PastedRow]
    unread: list[TableLine]
    die: TableDie | None
    """The die that the title or the header names."""
    headings: list[int]
    """The lines above the first row."""
    joined: list[int]
    """The lines that were taken for the rest of the row above."""
    in_words: list[int]
    """The lines with a further column that holds no amounts, and so became part of the text."""


def find_rows(layout: TableLayout) -> FoundRows:
    start = _first_row(layout.lines)
    above, below = layout.lines[:start], layout.lines[start:]
    # A table that runs over a page has its header again.
    below = [line for line in below if not (above and line.cells == above[-1].cells)]
    found = FoundRows([], [], _named_die(above), [line.number for line in above], [], [])
    lines = list(_side_by_side(_from_and_to(_rejoined(below, found.joined))))
    width = min((len(line.cells) for line in lines if _is_row(line)), default=0)
    width = max(width, len(above[-1].cells) if above else 0)
    for line in lines:
        if not _is_row(line):
            found.unread.append(line)
            continue
        faces, *words = (cell for cell in line.cells if cell)
        words[1:] = [cell for cell in words[1:] if cell.casefold() not in _NOTHING]
        columns = [at for at, cell in enumerate(words) if at and _LIKE_AMOUNTS.match(cell)]
        amounts = words.pop(columns[-1]) if columns else ""
        # In CSV that was typed by hand, a comma in the text is not put in quotes.
        was_one_cell = layout.separator in (",", ";") and len(line.cells) > width
        if words[1:] and not was_one_cell:
            found.in_words.append(line.number)
        text = (f"{layout.separator} " if was_one_cell else ": ").join(words)
        found.rows.append(PastedRow(line.number, faces, text, amounts))
    return found


def _is_row(line: TableLine) -> bool:
    return len(line.cells) > 1 and FACES.fullmatch(line.cells[0]) is not None


def _first_row(lines: Sequence[TableLine]) -> int:
    """The index of the first line below any title and header."""
    # A title such as "20 omens" looks like a row, but a header comes after it.
    skipped = int(len(lines) > 1 and _NAMES_A_DIE.match(lines[1].cells[0]) is not None)
    for index, line in enumerate(lines[skipped:], skipped):
        if re.match(r"\W?[0-9]", line.cells[0]) and not _NAMES_A_DIE.search(line.cells[0]):
            return index
    return len(lines)


def _named_die(above: Sequence[TableLine]) -> TableDie | None:
    """Only a header's first cell counts, or a title that starts or ends with the die."""
    for line in reversed(above):
        words = line.cells[0].split()
        for word in (words[0].strip("():"), words[-1].strip("():")):
            if _NAMES_A_DIE.fullmatch(word):
                return die_in(word)
    return None


def _rejoined(lines: Sequence[TableLine], joined: list[int]) -> list[TableLine]:
    """Put together again each row that the edge of a page has broken over several lines."""
    found: list[TableLine] = []
    for line in lines:
        above = found[-1].cells if found and _is_row(found[-1]) else []
        if above and len(line.cells) == 1 and _runs_on(above[-1], line.cells[0]):
            above[-1] += f" {line.cells[0]}"
            joined.append(line.number)
        else:
            found.append(line)
    return found


def _runs_on(text: str, more: str) -> bool:
    return len(text) >= _WRAPPED_AT and more[0].islower() and text[-1] not in ".!?"


def _from_and_to(lines: list[TableLine]) -> list[TableLine]:
    """Join the first two columns, if they hold the two ends of each row's faces."""
    rows = [line.cells for line in lines if _is_row(line)]
    if all(len(cells) > 2 and cells[0].isdigit() and f"0{cells[1]}".isdigit() for cells in rows):
        for cells in rows:
            cells[:2] = ["-".join(filter(None, cells[:2]))]
    return lines


def _side_by_side(lines: list[TableLine]) -> Iterator[TableLine]:
    """Part the rows of a table that is printed in two halves, side by side."""
    for line in lines:
        cells = [cell for cell in line.cells if cell]
        pairs = [TableLine(line.number, cells[at : at + 2]) for at in range(0, len(cells), 2)]
        yield from pairs if all(map(_is_row, pairs)) else [line]
