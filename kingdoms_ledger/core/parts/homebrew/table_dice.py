"""A table's die, and the check that its rows cover each of that die's faces once."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ...basics import limits
from ...basics.errors import Refused
from ...basics.messages import Option
from ...basics.text import excerpt, normalise
from ...contract.values import Value
from ...contract.view import View
from .state import TableDie, TableRow

D66 = "d66"
"""Two d6, read as tens and units. A d66 whose rows start from 1 is one die, stored as 66."""
_D66_FACES = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_DIE = re.compile(r"(?:([1-9][0-9]?)? ?d)?([0-9]{1,7})")


def die_in(text: str) -> TableDie | None:
    """The die that the text names, if a table can have it."""
    if found := _DIE.fullmatch(normalise(text[:40]).replace("%", "100")):
        count, sides = int(found[1] or 1), int(found[2])
        if sides >= 2 and count * sides <= limits.SIDES:
            return sides if count == 1 else f"{count}d{sides}"
    return None


def die_text(die: TableDie) -> str:
    return f"d{die}" if isinstance(die, int) else die


class DieValue(Value[TableDie]):
    metavar = "DIE"

    def read(self, text: str, view: View[Any]) -> TableDie:
        if die := die_in(text):
            return die
        raise Refused(
            f"A table takes one die from d2 to d{limits.SIDES}, a sum of like dice such as 2d6, or "
            f"d66, and {excerpt(text)} is not that."
        )

    def write(self, value: TableDie, name: Callable[[str], str]) -> str:
        return die_text(value)


def _span(rows: Sequence[TableRow]) -> tuple[int, int]:
    faces = [face for row in rows for run in row.faces for face in run]
    return min(faces), max(faces)


def die_for(rows: Sequence[TableRow], given: TableDie) -> TableDie:
    """The die that was `given`, with the rows deciding which kind of d66 is meant."""
    return D66 if given == 66 and _span(rows)[0] >= _D66_FACES[0] else given


def plain_die(rows: Sequence[TableRow]) -> TableDie:
    """The die that the rows' lowest and highest faces make plain. Refuse if they make none so."""
    low, high = _span(rows)
    if 1 == low < high or (low, high) == (_D66_FACES[0], _D66_FACES[-1]):
        return high
    # Rows from 2 to 6 are a d6 that has lost a row more often than they are 2d3.
    if low <= 10 and high % low == 0 and high // low in USUAL_SIDES[2:]:
        return f"{low}d{high // low}"
    raise Refused(
        f"The rows run from {low} to {high}, which fits no usual die. Add any row that is missing, "
        "or name the die with ",
        Option("die"),
        ".",
        kind="incomplete",
        facts={"field": "die"},
    )


def _count_and_sides(die: TableDie) -> tuple[int, int]:
    count, sides = die_text(die).split("d")
    return int(count or 1), int(sides)


def roll_face(die: TableDie, roll: Callable[[int], int]) -> tuple[int, tuple[int, ...]]:
    """Roll a table's die. Return its face, and each single die's face if there are several."""
    if isinstance(die, int):
        return roll(die), ()
    if die == D66:
        tens, units = roll(6), roll(6)
        return 10 * tens + units, (tens, units)
    count, sides = _count_and_sides(die)
    faces = tuple(roll(sides) for _ in range(count))
    return sum(faces), faces


def _faces(die: TableDie) -> Sequence[int]:
    count, sides = _count_and_sides(die)
    return _D66_FACES if die == D66 else range(count, count * sides + 1)


def highest_face(die: TableDie) -> int:
    return _faces(die)[-1]


def check_cover(rows: Sequence[TableRow], die: TableDie) -> None:
    """Each face of the die must be in exactly one row. A refusal's fact "face" names the fault."""
    faces, covered = _faces(die), 0
    for first, last in sorted(_positions(rows, die)):
        if first < covered:
            twice = f"The face {faces[first]} is given twice. Keep it in one row."
            raise Refused(twice, facts={"face": faces[first]})
        _check_gap(faces[covered:first], die)
        covered = last + 1
    _check_gap(faces[covered:], die)


def _positions(rows: Sequence[TableRow], die: TableDie) -> Iterator[tuple[int, int]]:
    """Each range of faces, as the positions of its ends among the die's faces."""
    faces = _faces(die)
    for first, last in (run for row in rows for run in row.faces):
        for face in (last, first):
            if face not in faces:
                named = die if isinstance(die, str) and die != D66 else f"a {die_text(die)}"
                lacked = f"A row has the face {face}, which {named} lacks."
                raise Refused(lacked, facts={"face": face})
        yield faces.index(first), faces.index(last)


def _check_gap(missing: Sequence[int], die: TableDie) -> None:
    if missing:
        gap = f"{missing[0]}-{missing[-1]}" if len(missing) > 1 else str(missing[0])
        raise Refused(
            f"No row covers {gap}, and a table needs every face of its {die_text(die)}. Add one: ",
            Option("row", f"{gap} | Nothing happens"),
            kind="incomplete",
        )
