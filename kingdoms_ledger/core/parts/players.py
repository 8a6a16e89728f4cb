"""Who plays each nation: the `player` order, and the house rule that makes it public."""

from typing import Annotated, Any, cast

from ..basics.messages import Call, Option
from ..basics.page import Block, Line, Readable
from ..contract.declarations import HouseRule
from ..contract.fields import Arg
from ..contract.orders import Order
from ..contract.ruleset import Sheet
from ..contract.sentence import Sentence
from ..contract.standard import Standard, spelling
from ..contract.turn import Turn
from ..contract.values import NAME, NATION, SWITCH
from ..contract.view import View
from ..model.events import Event, State
from ..model.names import Names, Naming

PLAYER_NAMES = HouseRule(
    "player-names",
    "off",
    SWITCH,
    "On: who plays each nation is public, so a message may call a nation by its player's name.",
)


class PlayerHistory(State):
    """Each player that the `player` order has named for a nation, ending with the present one."""

    namings: list[Naming] = []


class PlayerChanged(Event, tag="player-changed"):
    nation: str
    player: Naming

    def apply(self, history: PlayerHistory) -> None:
        history.namings.append(self.player)

    def tell(self, name: Names) -> str:
        return f"{name(self.nation)} is now played by {self.player.name}."


class SetPlayer(Order):
    """Say who plays a nation from now on. Earlier months keep their player."""

    verb = "player"
    example = "player Avalon Kai"
    sentence = Sentence("make {name} the player of {nation}")
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, PlayerChanged(self.nation, Naming(self.name, turn.source)))
        turn.advise(
            "Any link or code that the last player was given still works. To end them",
            Call("invite", [turn.name(self.nation)], [Option("revoke")]),
        )


class Players(Standard[PlayerHistory]):
    name = "core.players"
    state = PlayerHistory
    events = (PlayerChanged,)
    verbs = {"Running the game": (SetPlayer,)}
    house_rules = (PLAYER_NAMES,)


class _PlayedBy(str):
    """The player's name, as an extra section of a sheet that has no field for it."""

    def page(self) -> list[Block]:
        return [Line(f"Played by {self}.")]

    def in_brief(self) -> list[Block]:
        return []


def _latest_player(view: View[Any], nation: str) -> str:
    namings = view.state(PlayerHistory, nation).namings
    return next((n.name for n in reversed(namings) if view.may_know(n.source)), "")


def players_of(view: View[Any]) -> dict[str, str]:
    """The player of each nation that the reader knows of. Check `PLAYER_NAMES` before using it."""
    found = {}
    for nation in filter(view.name.is_known, view.world.nations):
        player = _latest_player(view, nation) or getattr(view.nation(nation), "player", "")
        if player and isinstance(player, str):
            found[nation] = player
    return found


def name_player(view: View[Any], sheet: Sheet, nation: str) -> None:
    """Put the nation's present player on its sheet, if the `player` order has named one.

    The name replaces the sheet's own `player` field, which holds the founder. If the sheet has no
    such field, or the game has a `player` verb of its own, the name is added as an extra section.
    """
    if player := _latest_player(view, nation):
        own_verb = view.game.verbs(view.world.addons)[SetPlayer.verb] is not SetPlayer
        if "player" in sheet.__struct_fields__ and not own_verb:
            setattr(sheet, "player", player)  # noqa: B010 (not every Sheet has one)
        else:
            taken = {*sheet.__struct_encode_fields__, *sheet.extra}
            sheet.extra[spelling("player", taken)] = cast(Readable, _PlayedBy(player))
