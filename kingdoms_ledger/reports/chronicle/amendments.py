"""Corrections, each with its before and after."""

from msgspec import Struct
from msgspec.structs import replace

from ...core.common.note import Note
from ...core.page import Table
from ..players.corrections import Correction, Revision
from ..telling.changes import Change, number_text
from ..telling.reader import Reader
from .sheets import quantity_title


class Amendment(Struct):
    correction: Correction
    own: Revision | None
    """Of the entry that the DM corrected."""
    followed: list[Revision]
    """Of the later entries that came out differently."""
    outcome: Table


def amendment(reader: Reader, correction: Correction) -> Amendment:
    # Of a secret correction a player learns the amounts alone.
    revisions = correction.revisions if correction.number else []
    revisions = [_without_slips(reader, revision) for revision in revisions]
    own = next((r for r in revisions if r.entry == correction.entry), None)
    followed = [r for r in revisions if r is not own]
    outcome = Table(("What", "Before", "After"), list(map(_row, correction.changes)))
    return Amendment(correction, own, followed, outcome)


def _without_slips(reader: Reader, revision: Revision) -> Revision:
    """A note is the DM's own words, and may have been struck because no player should read it."""
    point = reader.point
    verbs = (point.journal.record(at).verb for at in point.positions_of(revision.entry))
    if reader.dm or not revision.before or Note.verb not in verbs:
        return revision
    return replace(revision, before=["Words that the DM has withdrawn."])


def _row(change: Change) -> tuple[str, ...]:
    sides = (
        number_text(change.quantity, side) if isinstance(side, int) else side or "none"
        for side in (change.before, change.after)
    )
    return f"{change.place}: {quantity_title(change.quantity)}", *sides
