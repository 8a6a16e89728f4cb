"""A table's die and its rows, as the DM types them."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ...basics import limits
from ...basics.errors import Refused
from ...basics.text import checked_text, excerpt, normalise
from ...contract.values import Value
from ...contract.view import View
from ...stock.amounts import AmountsOf, amounts_text
from .state import Row
from .wording import faces_text

_RUN = re.compile(r"([0-9]{1,7})(?: ?(?:[-−–—]|to) ?([0-9]{1,7}))?")


class Sides(Value[int]):
    metavar = "dN"

    def read(self, text: str, view: View[Any]) -> int:
        found = re.fullmatch(r"(?:1?d)?([0-9]{1,7})", normalise(text[:40]).replace("%", "100"))
        if found and 2 <= int(found[1]) <= limits.SIDES:
            return int(found[1])
        raise Refused(
            f"A table takes one die, from d2 to d{limits.SIDES}, and {excerpt(text)} is not that. "
            "For a likelier row, give it more faces."
        )

    def write(self, value: int, name: Callable[[str], str]) -> str:
        return f"d{value}"


class RowOfTable(Value[Row]):
    metavar = "ROW"

    def read(self, text: str, view: View[Any]) -> Row:
        faces, words, amounts, *more = (p.strip() for p in f"{checked_text(text)}||".split("|"))
        if not words or any(more):
            raise Refused(
                f"Cannot read {excerpt(text)} as a row. Write its faces, its text and any amounts, "
                'with | between them: "1-2 | Rats | -d4 food".'
            )
        runs = tuple(_run(run.strip()) for run in faces.split(","))
        return Row(runs, words, AmountsOf(losses=True).read(amounts, view) if amounts else {})

    def write(self, value: Row, name: Callable[[str], str]) -> str:
        return " | ".join(
            filter(None, (faces_text(value), value.text, amounts_text(value.amounts)))
        )


def _run(text: str) -> tuple[int, int]:
    if found := _RUN.fullmatch(text):
        # Printed tables write a d100's last face as 00.
        first, last = (100 if n == "00" else int(n) for n in (found[1], found[2] or found[1]))
        if 1 <= first <= last:
            return first, last
    raise Refused(f"Cannot read {excerpt(text)} as a row's faces. Write 3, or 1-2, or 1,3,5.")


def check_cover(rows: Sequence[Row], sides: int) -> None:
    """Each face of the die must be in exactly one row."""
    reached = 0
    for first, last in sorted(run for row in rows for run in row.faces):
        if last > sides:
            raise Refused(f"A row has the face {last}, which a d{sides} lacks.")
        if first <= reached:
            raise Refused(f"The face {first} is given twice. Keep it in one row.")
        _check_gap(reached, first, sides)
        reached = last
    _check_gap(reached, sides + 1, sides)


def _check_gap(before: int, after: int, sides: int) -> None:
    if after > before + 1:
        gap = faces_text(Row(((before + 1, after - 1),), ""))
        raise Refused(
            f"No row covers {gap}, and a table needs every face of its d{sides}. Add one: "
            f'--row "{gap} | Nothing happens"'
        )
