"""Voiding an entry, or replacing its order or its dice."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from ...core.basics.command_line import quote
from ...core.basics.errors import Refused
from ...core.dice.given_faces import GivenFaces
from ...core.language.syntax import ParsedOrder
from ...core.parts.calendar import MONTH_VERBS
from ..journal.docket import Corrected, DocketEvent
from ..journal.records import Written
from ..recording.line import Given, give_line
from ..replay.point_in_time import PointInTime
from . import replacement
from .correction import (
    Replayed,
    Terms,
    begin,
    finish,
    read_order,
    stamp_for,
    standing_position,
    typed_text,
)
from .rerun import Rerun, stamp_of


def overturn(point: PointInTime, entry: int, asked: Given | None, terms: Terms) -> Replayed:
    position = standing_position(point, entry, "overturned")
    old, *later = point.journal.entries(point.standing.after(position - 1))
    if old.record.status == "void":
        raise Refused(
            f"Entry {entry} is already void, by entry {old.record.corrected_by}. To bring it "
            f'back, undo that, or: insert "ORDER" --before {entry} --why "…"'
        )
    if old.record.verb in MONTH_VERBS and (asked is not None or not (terms.dice or terms.ask)):
        raise Refused(
            f"Entry {entry} opens or closes a month, so only its dice can be replaced: "
            f"overturn {entry} --dice PURPOSE=FACE. "
            f'To take back the month, use "undo --to {entry}".'
        )
    transaction, terms = begin(point, position - 1, terms)
    rerun = Rerun(transaction, later)
    how: Literal["void", "replace", "dice"]
    hiding: Sequence[DocketEvent] = ()
    if asked is not None:
        how = "replace"
        typed, hiding = give_line(transaction, asked, partial(_replace, rerun, old, terms))
    elif terms.dice or terms.ask:
        how, typed = "dice", " ".join(f"--dice {quote(d)}" for d in terms.dice)
        rerun.overturn(
            old, rerun.order(old), stamp_of(old.record), GivenFaces(terms.dice, terms.ask)
        )
    else:
        how, typed = "void", ""
        rerun.void(old)
    if not rerun.revised:
        raise Refused(
            f"That is just what entry {entry} already says, so there is nothing to overturn."
        )
    event = Corrected(transaction.command, position - 1, entry, old.record.month, how, typed, ())
    return finish(rerun, event, [old, *later], later, terms, hiding)


def _replace(
    rerun: Rerun, old: Written, terms: Terms, parsed: ParsedOrder
) -> tuple[str, Sequence[DocketEvent]]:
    """Gives the new order as typed, and the hides and reveals that go with it."""
    transaction = rerun.transaction
    order, dice = read_order(transaction, parsed), [*parsed.dice, *terms.dice]
    own = stamp_for(transaction, order, parsed, old.record.by, parsed.why, terms)
    stamp = replacement.stamp(rerun, old, order, dice, own, terms.stamp.why)
    hiding = replacement.visibility(transaction, old.record.number, own)
    typed = typed_text(transaction, order, parsed, dice)
    rerun.overturn(old, order, stamp, GivenFaces(dice, terms.ask))
    return typed, hiding
