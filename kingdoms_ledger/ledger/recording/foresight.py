"""Warning the DM of a die face that was posted for the next advance but will not be used.

Such a face is usually a typing slip, which is easiest to mend before the month closes.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused, Suggestion
from ...core.basics.messages import UNDO
from ...core.basics.text import listing, normalise, suggestion
from ...core.engine.engine import Played
from ...core.model.events import split_stream
from ...core.parts.posted import FaceDropped, PostedDice
from .transaction import Transaction


def warn_of_unused_faces(transaction: Transaction) -> None:
    """If this command posted faces, play the month on trial and warn of those that it drops."""
    if any(written.record.part == PostedDice.name for written in transaction.entries):
        with suppress(Refused), transaction.engine.trial():
            month = transaction.engine.play_month()
            transaction.cautions += dict.fromkeys(_cautions(transaction, month))


def _cautions(
    transaction: Transaction, month: Sequence[Played]
) -> Iterator[tuple[int, Suggestion]]:
    name = transaction.view.name
    for nation, dropped in _dropped(transaction, month):
        label, face = dropped.posted.label(name), dropped.posted.face
        dice = [die for played in month for die in played.dice if die.subject]
        own = [die for die in dice if transaction.view.holder(die.subject) == nation]
        if dropped.sides:
            text = f"{label} is a d{dropped.sides}, so the {face} will be dropped."
        elif faces := [str(d.face) for d in own if normalise(d.label(name)) == normalise(label)]:
            text = f"{label} has {listing(faces)} already, so the {face} will be dropped."
        else:
            hint = suggestion(label, [die.label(name) for die in own]) if own else ""
            text = f"As things stand, the next advance has no use for {label}. {hint}".strip()
        yield dropped.source.entry, Suggestion(text, spell(UNDO))


def _dropped(
    transaction: Transaction, month: Sequence[Played]
) -> Iterator[tuple[str, FaceDropped]]:
    for stream, row in (each for played in month for each in played.rows.items()):
        part, nation = split_stream(stream)
        for event in transaction.game.events(stream, row) if part == PostedDice.name else ():
            if isinstance(event, FaceDropped) and event.source.entry >= transaction.command:
                yield nation, event
