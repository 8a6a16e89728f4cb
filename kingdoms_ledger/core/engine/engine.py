"""The engine plays orders and months on states in memory. It knows no file.

The ledger, a correction's re-run, a request's check and a forecast all play on it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from ..basics.errors import Malformed, Refused, Suggestion
from ..basics.messages import Option
from ..contract.fields import references
from ..contract.game import Game
from ..contract.orders import Order
from ..contract.turn import Claims, Turn
from ..contract.view import View
from ..dice.given_faces import GivenFaces
from ..dice.keyed import Die, EntryDice, Faces, UsedDice
from ..model.events import split_stream
from ..model.names import Names, Register
from ..parts.calendar import Close, Open
from .states import MemoryStates

MakeNames = Callable[[Callable[[], Register]], Names]
"""Makes the names that rules use, given the register of the engine's own world."""


class Played(Struct, frozen=True):
    """The result of playing one order: all that the ledger needs to record it."""

    order: Order
    part: str
    """The name of the part that declares the order."""
    month: int
    secret: bool
    rows: dict[str, bytes]
    """Its events in their stored form, by stream."""
    dice: tuple[Die, ...]
    unused: tuple[Die, ...]
    """The dice of an earlier run that this run did not roll."""
    actor: str
    """The nation that counts as having given the order, or ""."""
    nations: tuple[str, ...]
    """The nations that are told of it. If there are none, every nation is."""
    advice: list[Suggestion]
    cautions: list[Suggestion]


def _own_names(register: Callable[[], Register]) -> Names:
    return Names([register], register)


class Engine:
    """Plays orders on `states`, and takes each die's face from `faces`."""

    def __init__(
        self,
        game: Game,
        states: MemoryStates,
        faces: Faces,
        used_dice: UsedDice | None = None,
        naming: MakeNames = _own_names,
    ) -> None:
        self.game, self.states = game, states
        self.used_dice = used_dice or UsedDice()
        self.view: View[Any] = View(game, states, naming(lambda: self.view.world.register()))
        self._faces, self._naming = faces, naming

    def clone(self, faces: Faces | None = None) -> "Engine":
        """An independent copy of the game as it stands. `faces` gives the copy other dice."""
        states, used = self.states.clone(), self.used_dice.clone()
        return Engine(self.game, states, faces or self._faces, used, self._naming)

    def play(
        self,
        order: Order,
        entry: int = 0,
        *,
        why: str = "",
        secret: bool = False,
        given: GivenFaces | None = None,
        claims: Claims = Claims(),  # noqa: B008 (frozen)
        own_side: bool = False,
    ) -> Played:
        """Run an order's rule and apply its events. A refusal leaves everything as it was."""
        world = self.view.world
        part = self.game.part_of(type(order))
        if part is None or not self.game.plays(part, world.addons):
            raise Refused(f"{order.verb} belongs to an add-on that is not in play at that point.")
        if order.needs_reason and not why:
            raise Malformed(
                f"{order.verb} needs its reason on the record: add ",
                Option("why", "…"),
                ".",
                facts={"verb": order.verb, "field": "why"},
            )
        named = [world.things[t].holders[-1] for t in references(order) if t in world.things]
        dice = EntryDice(self._faces, self.used_dice, claims.dice, claims.unused_dice)
        turn = Turn(self.view, dice, entry, why, secret, claims, given, self.states.rebuild)
        with self.all_or_none():
            try:
                if own_side:
                    order.own_side(turn)
                else:
                    turn.play(order)
            finally:
                rows = {s: b"[%b]" % b",".join(row) for s, row in sorted(turn.emitted.items())}
                self.states.applied(rows)
        touched = [nation for stream in turn.emitted if (nation := split_stream(stream)[1])]
        return Played(
            order=order,
            part=part,
            month=self.view.month,
            secret=turn.secret,
            rows=rows,
            dice=tuple(dice.rolled),
            unused=tuple(dice.unused()),
            actor=(named or touched or [""])[0] if order.by_player else "",
            # A nation that is only named, as the target of a march is, is not told of it.
            nations=() if order.for_everyone else tuple(dict.fromkeys(named[:1] + touched)),
            advice=turn.advice,
            cautions=turn.cautions,
        )

    def play_month(
        self,
        entry: int = 0,
        *,
        why: str = "",
        secret: bool = False,
        given: GivenFaces | None = None,
    ) -> Sequence[Played]:
        """Close this month and open the next, as that entry and the one after."""
        with self.all_or_none():
            return [
                self.play(order, number, why=why, secret=secret, given=given)
                for number, order in enumerate((Close(), Open()), entry)
            ]

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """Take back every order played in the `with` block if the block raises Refused."""
        with self._savepoint() as roll_back:
            try:
                yield
            except Refused:
                roll_back()
                raise

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Take back every order played in the `with` block when the block ends."""
        with self._savepoint() as roll_back:
            try:
                yield
            finally:
                roll_back()

    @contextmanager
    def _savepoint(self) -> Iterator[Callable[[], None]]:
        rolled = self.used_dice.count
        with self.states.savepoint() as restore_states:

            def roll_back() -> None:
                restore_states()
                self.used_dice.keep_first(rolled)

            yield roll_back
