"""What the guesser is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from ..contract.orders import Order
from ..contract.view import View


class TrialStage(Protocol):
    """A copy of the game as one player knows it, on which their orders can be tried."""

    @property
    def view(self) -> View[Any]:
        """It holds the state of no other nation."""

    def allows(self, order: Order, /) -> bool:
        """Whether the order would work, as far as the player can know. Nothing changes."""

    def play(self, order: Order, /) -> object:
        """Keep the order's effect, if it works, for the orders that come after it."""


class OpenRequest(Struct, frozen=True):
    """An offer to the player, or a request of their own. Plain words have no orders."""

    number: int
    sender: str
    orders: Sequence[Order] = ()


class GuessedOrder(Struct, frozen=True):
    choices: tuple[Order, ...]
    """The order, and then each one to try if those before it are not possible."""
    line: int
    """The line of the message on which it starts, counted from 0."""
    known_to: tuple[str, ...] = ()
    """For a secret: the ids of the player's nation and of those that must agree."""
    when_able: bool = False
    with_previous: bool = False
    """It stands or falls with the step before it, as a loan's repayment does."""


class GuessedAnswer(Struct, frozen=True):
    verb: Literal["agree", "decline", "withdraw", "ready"]
    line: int
    request: int | None = None


class Unfinished(Struct, frozen=True):
    """An order whose verb is clear, and which needs one more field at least."""

    order: type[Order]
    typed: Mapping[str, list[str]]
    """The words of the fields that were found, as `bind` takes them."""
    ask: str
    """The name of the field to ask for."""
    line: int
    secret: bool = False
    when_able: bool = False


class LeftOut(Struct, frozen=True):
    text: str
    line: int


class Guess(Struct, frozen=True):
    steps: tuple[GuessedOrder | GuessedAnswer, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    """The parts of the message that no step explains, without greetings and thanks."""
    unfinished: Unfinished | None = None
    """The first order that lacks something. Its words are also among those left out."""
    search_steps: int = 0
    """How many steps the search took."""
    is_lasting: bool = False
    """The message asks that an offer stay open, which no offer can do past its time."""
