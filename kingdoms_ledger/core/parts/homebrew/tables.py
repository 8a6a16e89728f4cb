"""The DM's random tables: drawing from one, by order or at an opening."""

from collections.abc import Callable
from typing import Annotated, Any

from ...basics.messages import Call, Option
from ...contract.every_place import PLACE_OR_ALL, AtEveryPlace
from ...contract.fields import Arg
from ...contract.orders import FollowOnOrder
from ...contract.sentence import Sentence
from ...contract.turn import Turn
from ...contract.view import View
from ...dice.keyed import SOURCED_DICE
from ...model.names import Source
from ...stock.amounts import gain_or_lose
from ...stock.moving import NO_SECRET, because
from .events import Drawn, sentence
from .state import Defined, Definition, Holdings, definitions
from .support import require_standing
from .table_dice import roll_face

_TABLE = Defined("table")


class Draw(AtEveryPlace, FollowOnOrder):
    """Draw from one of your tables for a place. A loss takes at most what there is.

    Its die is PLACE.TABLE, and the dice of a row's amounts are PLACE.TABLE.GOOD.
    PLACE may be everyone or everywhere.
    """

    verb = "draw"
    example = "draw omens Camelot --dice Camelot.omens=2"
    sentence = Sentence("draw from the {table} table for {place}")
    by_player = False
    can_be_revealed = True

    table: Annotated[str, Arg(_TABLE)]
    place: Annotated[str, Arg(PLACE_OR_ALL)]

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
    face, dice = roll_face(table.die, lambda sides: turn.roll(place, name, sides, of=SOURCED_DICE))
    row = next(row for row in table.rows if any(a <= face <= b for a, b in row.faces))
    turn.emit(turn.holder(place), Drawn(source, name, place, face, sentence(row.text), dice))
    with because(turn, source):
        for key, amount in row.amounts.items():
            gain_or_lose(
                turn, place, key, amount, f"{name}.{key}", SOURCED_DICE, f"the {name} table"
            )
