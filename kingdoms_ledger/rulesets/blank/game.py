"""Founding a nation. The core brings build, demolish, trade and the rest."""

from typing import Annotated

from ...core import (
    NAME,
    Arg,
    Block,
    Defined,
    Event,
    Facts,
    Goods,
    Line,
    Names,
    Opt,
    Order,
    Ruleset,
    Sentence,
    Sheet,
    State,
    Stock,
    Turn,
    View,
    move,
)

_BUILDING = Defined("building")


class Nation(State):
    founded: bool = False
    player: str = ""


class Founded(Event, tag="founded"):
    audience = "public"
    player: str = ""

    def apply(self, nation: Nation) -> None:
        nation.founded, nation.player = True, self.player

    def tell(self, name: Names) -> str:
        return f"{name.nation} is founded."


class Found(Order):
    """Found a nation. Define its goods first."""

    verb = "found"
    example = "found Avalon"
    sentence = Sentence("found {nation}[, starting with {stock}][, played by {player}]")

    nation: Annotated[str, Arg(NAME, "NATION")]
    stock: Annotated[dict[str, int], Opt(Goods(Defined("good")), "What it starts with.")] = {}
    player: Annotated[str, Opt(NAME, "Who plays it.")] = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = turn.found(self.nation)
        turn.emit(nation, Founded(self.player))
        for good, amount in self.stock.items():
            move(turn, nation.id, good, amount, f"starts with {amount} {good}")


class BlankSheet(Sheet, kw_only=True):
    player: str | None

    def sections(self) -> list[Block]:
        return [Line(f"Played by {self.player}.")] if self.player else []

    def in_brief(self) -> list[Block]:
        return []


class Blank(Ruleset[Nation]):
    name = "blank"
    title = "A game of the DM's own"
    state = Nation
    stock = Stock
    events = (Founded,)
    verbs = {"Nations": (Found,)}

    def sheet(self, view: View[Nation], nation: Nation) -> BlankSheet:
        return BlankSheet(name=view.name(nation.id), month=view.month, player=nation.player or None)

    def describe(self, view: View[Nation], nation: Nation) -> Facts:
        return {nation.id: {}} if nation.founded else {}

    def add(self, turn: Turn[Nation], place: str, what: str) -> None:
        """Refuse an unknown building. The core handles every building that the DM has defined."""
        _BUILDING.read(what, turn)

    remove = add
