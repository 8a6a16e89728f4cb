"""Drawing from a table, when the DM says or when its month comes round."""

from typing import Annotated, Any

from ...basics.command_line import quote
from ...contract.fields import Arg
from ...contract.orders import Order
from ...contract.turn import Turn
from ...contract.values import PLACE
from ...model.names import Source
from ...stock.moving import NO_SECRET, because
from .events import OWN_DICE, Drawn
from .hosting import require_standing
from .moving import befall
from .naming import Defined
from .state import Definition, Holdings, definitions
from .wording import sentence

_TABLE = Defined("table")


class Draw(Order):
    """Draw from one of your tables for a place. A loss takes at most what there is.

    Its die is PLACE.TABLE, and the dice of a row's amounts are PLACE.TABLE.GOOD.
    """

    verb = "draw"
    example = "draw omens Camelot --dice Camelot.omens=2"
    by_player = False

    table: Annotated[str, Arg(_TABLE)]
    place: Annotated[str, Arg(PLACE)]

    def carry_out(self, turn: Turn[Any]) -> None:
        table, nation = _TABLE.definition(turn, self.table), turn.nation(self.place)
        require_standing(turn, self.place)
        if table.source.secret and not turn.secret:
            turn.secret = True
            tell = f"reveal {turn.entry} --to {quote(turn.name(nation.id))}"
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
    face = turn.roll(place, name, table.die, of=OWN_DICE)
    row = next(row for row in table.rows if any(a <= face <= b for a, b in row.faces))
    turn.emit(turn.holder(place), Drawn(source, name, place, face, sentence(row.text)))
    with because(turn, source):
        for key, amount in row.amounts.items():
            befall(turn, place, key, amount, f"{name}.{key}", "", f"the {name} table")
