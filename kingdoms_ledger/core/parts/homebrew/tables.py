"""The DM's random tables: reading their dice and rows, and drawing from them."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from ...basics import limits
from ...basics.errors import Refused
from ...basics.messages import Call, Option
from ...basics.text import checked_text, excerpt, normalise
from ...contract.fields import Arg
from ...contract.orders import FollowOnOrder
from ...contract.sentence import Sentence
from ...contract.turn import Turn
from ...contract.values import PLACE, Value
from ...contract.view import View
from ...dice.keyed import SOURCED_DICE
from ...model.names import Source
from ...stock.amounts import AmountsOf, amounts_text, gain_or_lose
from ...stock.moving import NO_SECRET, because
from .events import Drawn, faces_text, sentence
from .state import Defined, Definition, Holdings, TableRow, definitions
from .support import require_standing

_RUN = re.compile(r"([0-9]{1,7})(?: ?(?:[-−–—]|to) ?([0-9]{1,7}))?")


class DieValue(Value[int]):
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


class RowValue(Value[TableRow]):
    metavar = "ROW"

    def read(self, text: str, view: View[Any]) -> TableRow:
        faces, words, amounts, *more = (p.strip() for p in f"{checked_text(text)}||".split("|"))
        if not words or any(more):
            raise Refused(
                f"Cannot read {excerpt(text)} as a row. Write its faces, its text and any amounts, "
                'with | between them: "1-2 | Rats | -d4 food".'
            )
        runs = tuple(_run(run.strip()) for run in faces.split(","))
        return TableRow(runs, words, AmountsOf(losses=True).read(amounts, view) if amounts else {})

    def write(self, value: TableRow, name: Callable[[str], str]) -> str:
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


def check_cover(rows: Sequence[TableRow], sides: int) -> None:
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
        gap = faces_text(TableRow(((before + 1, after - 1),), ""))
        raise Refused(
            f"No row covers {gap}, and a table needs every face of its d{sides}. Add one: ",
            Option("row", f"{gap} | Nothing happens"),
            kind="incomplete",
        )


_TABLE = Defined("table")


class Draw(FollowOnOrder):
    """Draw from one of your tables for a place. A loss takes at most what there is.

    Its die is PLACE.TABLE, and the dice of a row's amounts are PLACE.TABLE.GOOD.
    """

    verb = "draw"
    example = "draw omens Camelot --dice Camelot.omens=2"
    sentence = Sentence("draw from the {table} table for {place}")
    by_player = False
    can_be_revealed = True

    table: Annotated[str, Arg(_TABLE)]
    place: Annotated[str, Arg(PLACE)]

    def source_entry(self, game: Callable[[], View[Any]]) -> int:
        table = definitions(game(), "table").get(self.table)
        # A draw from a table that was secret from the start is a secret entry by itself.
        return table.source.entry if table and not table.source.secret else 0

    def carry_out(self, turn: Turn[Any]) -> None:
        table, nation = _TABLE.definition(turn, self.table), turn.nation(self.place)
        require_standing(turn, self.place)
        if table.source.secret and not turn.secret:
            turn.secret = True
            tell = Call("reveal", [turn.entry], [Option("to", turn.name(nation.id))])
            turn.advise("The table is secret, so this is too. To tell the player", tell)
        _draw(turn, table, self.place, NO_SECRET)


def draw_what_is_due(turn: Turn[Any], holdings: Holdings) -> None:
    for table in definitions(turn, "table").values():
        nation = turn.nation(holdings.id)
        due = table.every and (turn.month - table.since) % table.every == 0
        if due and not turn.ruleset.has_fallen(nation):
            _draw(turn, table, turn.ruleset.capital(turn, nation) or nation.id, table.source)


def _draw(turn: Turn[Any], table: Definition, place: str, source: Source) -> None:
    name = table.name
    face = turn.roll(place, name, table.die, of=SOURCED_DICE)
    row = next(row for row in table.rows if any(a <= face <= b for a, b in row.faces))
    turn.emit(turn.holder(place), Drawn(source, name, place, face, sentence(row.text)))
    with because(turn, source):
        for key, amount in row.amounts.items():
            gain_or_lose(
                turn, place, key, amount, f"{name}.{key}", SOURCED_DICE, f"the {name} table"
            )
