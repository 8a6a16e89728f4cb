"""From a message in ordinary words to the steps that it probably asks for."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ..basics import limits
from ..contract.view import View
from .clauses import ClauseReading, MarkedText
from .context import without_second_thoughts, without_stray_answers
from .division import divide
from .omissions import share_backwards
from .player import PlayerFacts
from .results import Guess, LeftOut, OpenRequest, TrialStage
from .search import OrderSearch
from .steps import StepList


def guess(
    message: str,
    view: View[Any],
    nation: str,
    stage: TrialStage,
    offers: Sequence[OpenRequest] = (),
    requests: Sequence[OpenRequest] = (),
    with_player_names: bool = False,
) -> Guess:
    """What that nation's player probably means. `view` is their own, so a guess leaks nothing.

    The message may have several lines. `offers` are those that were open to the player when they
    wrote, and `requests` are their own open ones, oldest first. Each order that is guessed is
    played on the `stage`, so that the next can name what it makes. `with_player_names` acts as if
    the DM had made the players' names public, so only the DM may be told what comes of it.
    """
    if len(message) > limits.GUESSED_TEXT:
        return Guess(left_out=(LeftOut(message, 0),))
    player = PlayerFacts(view, nation, stage, offers, requests, with_player_names)
    marked, search = MarkedText(message, player), OrderSearch()
    steps, readings = StepList(marked), _readings(marked, 0, search)
    while readings:
        reading, *readings = readings
        steps.take(reading, readings)
        is_list_over = not (readings and readings[0].head is reading.head)
        if is_list_over and player.has_new_names() and search.spend(len(marked.tokens) * 30 + 2000):
            player.look_again()
            marked = MarkedText(message, player)
            steps.go_on_in(marked)
            readings = _readings(marked, reading.clause.end, search)
    return replace(steps.result(), search_steps=search.steps)


def _readings(message: MarkedText, start: int, search: OrderSearch) -> list[ClauseReading]:
    readings = divide(message, sum(piece.start < start for piece in message.pieces), search)
    share_backwards(readings)
    return without_stray_answers(message, without_second_thoughts(message, readings))
