"""Reading one row of a table: its faces, its text and any amounts."""

import re
from collections.abc import Callable
from typing import Any

from ...basics.errors import Refused
from ...basics.text import checked_text, excerpt
from ...contract.values import Text, Value
from ...contract.view import View
from ...stock.amounts import AmountsOf, amounts_text
from .events import faces_text
from .state import TableRow

TABLE_FILE = Text("FILE", checked_text)
"""The name of a file that holds a table's rows."""

_RUN = re.compile(r"([0-9]{1,7})(?: ?(?:[-‐‑‒−–—]|to) ?([0-9]{1,7}))?")
FACES = re.compile(rf"{_RUN.pattern}(?: ?, ?{_RUN.pattern}){{0,99}}")
# The faces are matched whole, so that "1-2x" and "1,2" cannot be read as the face 1 and some text.
_FACES_THEN_TEXT = re.compile(
    rf"\(?(?P<faces>(?>{FACES.pattern}))(?:[.):]+ |[):]|\.(?![0-9])| ?[-–—=:] |[–—]| )(?P<text>.+)"
)
_OPEN_RANGE = re.compile(r"or (?:less|lower|more|higher)\b|[-–—+&/] ?[0-9]+(?: |$)|\+ ", re.I)


def cells_of(line: str) -> list[str]:
    """Cut a row at each |, and part its faces from its text if no | stands between them."""
    first, *rest = (cell.strip() for cell in line.strip().removeprefix("|").split("|"))
    tidy = " ".join(first.split())
    found = _FACES_THEN_TEXT.fullmatch(tidy)
    if found and not (FACES.fullmatch(tidy) or _OPEN_RANGE.match(found["text"])):
        return [found["faces"], found["text"].strip(), *rest]
    return [first, *rest]


class RowValue(Value[TableRow]):
    metavar = "ROW"

    def read(self, text: str, view: View[Any]) -> TableRow:
        faces, words, amounts, *more = *cells_of(checked_text(text)), "", ""
        if not words or any(more):
            raise Refused(
                f"Cannot read {excerpt(text)} as a row. Write its faces, its text and any amounts, "
                'with | between them: "1-2 | Rats | -d4 food".'
            )
        moved = AmountsOf(losses=True).read(amounts, view) if amounts else {}
        return TableRow(runs_of(faces), words, moved)

    def write(self, value: TableRow, name: Callable[[str], str]) -> str:
        return " | ".join(
            filter(None, (faces_text(value), value.text, amounts_text(value.amounts)))
        )


def runs_of(faces: str) -> tuple[tuple[int, int], ...]:
    return tuple(_run(run.strip()) for run in faces.split(","))


def _run(text: str) -> tuple[int, int]:
    if found := _RUN.fullmatch(text):
        # Printed tables write a d100's last face as 00.
        first, last = (100 if n == "00" else int(n) for n in (found[1], found[2] or found[1]))
        if 1 <= first <= last:
            return first, last
    raise Refused(f"Cannot read {excerpt(text)} as a row's faces. Write 3, or 1-2, or 1,3,5.")
