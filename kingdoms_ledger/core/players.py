"""Who plays a nation, when that is no longer who founded it."""

from typing import Annotated, Any, cast

from .events import Event, State
from .fields import Arg
from .names import Names, Naming
from .orders import Order
from .page import Block, Line, Readable
from .ruleset import Sheet
from .standard import Standard, spelling
from .turn import Turn
from .values import NAME, NATION
from .view import View
from .words import quote


class Player(State):
    namings: list[Naming] = []


class PlayerChanged(Event, tag="player-changed"):
    nation: str
    player: Naming

    def apply(self, player: Player) -> None:
        player.namings.append(self.player)

    def tell(self, name: Names) -> str:
        return f"{name(self.nation)} is now played by {self.player.name}."


class SetPlayer(Order):
    """Say who plays a nation from now on. Earlier months keep their player."""

    verb = "player"
    example = "player Avalon Kai"
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, PlayerChanged(self.nation, Naming(self.name, turn.source)))
        turn.advise(
            "Any link or code that the last player was given still works. To end them",
            f"invite {quote(turn.name(self.nation))} --revoke",
        )


class Players(Standard[Player]):
    name = "core.players"
    state = Player
    events = (PlayerChanged,)
    verbs = {"Running the game": (SetPlayer,)}


class _PlayedBy(str):
    """A field for the sheet of a game that names no player."""

    def page(self) -> list[Block]:
        return [Line(f"Played by {self}.")]

    def in_brief(self) -> list[Block]:
        return []


def name_player(view: View[Any], sheet: Sheet, nation: str) -> None:
    """A sheet's `player` is the founder, unless its game keeps that up with a verb of its own."""
    namings = view.state(Player, nation).namings
    if player := next((n.name for n in reversed(namings) if view.may_know(n.source)), ""):
        own_verb = view.game.verbs(view.world.addons)[SetPlayer.verb] is not SetPlayer
        if "player" in sheet.__struct_fields__ and not own_verb:
            setattr(sheet, "player", player)  # noqa: B010 (not every Sheet has one)
        else:
            taken = {*sheet.__struct_encode_fields__, *sheet.extra}
            sheet.extra[spelling("player", taken)] = cast(Readable, _PlayedBy(player))
