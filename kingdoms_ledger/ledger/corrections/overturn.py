"""Voiding an entry, or replacing its order or its dice."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.messages import Call, Option
from ...core.contract.every_place import word_for_all
from ...core.contract.orders import Order
from ...core.dice.given_faces import GivenFaces
from ...core.language.syntax import ParsedOrder
from ...core.parts.calendar import MONTH_VERBS
from ..journal.docket import Corrected, DocketEvent, VisibilitySet
from ..journal.records import StoredEntry
from ..recording.line import Given, give_line
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime
from ..secrecy import EntryAccess, Secrecy
from .correction import (
    CorrectionOptions,
    Replayed,
    begin,
    finish,
    read_order,
    stamp_for,
    standing_position,
    typed_text,
)
from .rerun import Rerun, stamp_of


def overturn(
    point: PointInTime, entry: int, asked: Given | None, options: CorrectionOptions
) -> Replayed:
    """Replace an entry's order with `asked`, or its dice with new faces, or else void it."""
    position = standing_position(point, entry, "overturned")
    old, *later = point.journal.entries(point.standing.after(position - 1))
    if old.record.status == "void":
        raise Refused(
            f"Entry {entry} is already void, by entry {old.record.corrected_by}. To bring it "
            'back, undo that, or: insert "ORDER" ',
            Option("before", entry),
            " ",
            Option("why", "…"),
        )
    if old.record.verb in MONTH_VERBS and (asked is not None or not (options.dice or options.ask)):
        raise Refused(
            f"Entry {entry} opens or closes a month, so only its dice can be replaced: ",
            Call("overturn", [entry], [Option("dice", "PURPOSE=FACE")]),
            '. To take back the month, use "',
            Call("undo", options=[Option("to", entry)]),
            '".',
        )
    transaction, options = begin(point, position - 1, options)
    rerun = Rerun(transaction, later)
    how: Literal["void", "replace", "dice"]
    hiding: Sequence[DocketEvent] = ()
    if asked is not None:
        how = "replace"
        typed, hiding = give_line(transaction, asked, partial(_replace, rerun, old, options))
    elif options.dice or options.ask:
        how, typed = "dice", " ".join(spell(Option("dice", faces)) for faces in options.dice)
        rerun.overturn(
            old, rerun.order(old), stamp_of(old.record), GivenFaces(options.dice, options.ask)
        )
    else:
        how, typed = "void", ""
        rerun.void(old)
    if not rerun.revised:
        raise Refused(
            f"That is just what entry {entry} already says, so there is nothing to overturn."
        )
    event = Corrected(transaction.command, position - 1, entry, old.record.month, how, typed, ())
    return finish(rerun, event, [old, *later], later, options, hiding)


def _replace(
    rerun: Rerun, old: StoredEntry, options: CorrectionOptions, parsed: ParsedOrder
) -> tuple[str, Sequence[DocketEvent]]:
    """Play the new order. Return its text, and the hides and reveals to record with it."""
    transaction = rerun.transaction
    order, dice = read_order(transaction, parsed), [*parsed.dice, *options.dice]
    if word := word_for_all(order):
        raise Refused(
            f"An entry is for one place, so an order for {word} cannot replace it. Name the place, "
            "or void the entry and insert that order."
        )
    own = stamp_for(transaction, order, parsed, old.record.by, parsed.why, options)
    stamp = _replacement_stamp(rerun, old, order, dice, own, options.stamp.why)
    hiding = _replacement_visibility(transaction, old.record.number, own)
    typed = typed_text(transaction, order, parsed, dice)
    rerun.overturn(old, order, stamp, GivenFaces(dice, options.ask))
    return typed, hiding


def _replacement_stamp(
    rerun: Rerun, old: StoredEntry, order: Order, dice: Sequence[str], own: Stamp, correction: str
) -> Stamp:
    """Decide the secrecy and the reason of an order that replaces another.

    It keeps the old entry's, unless the DM typed new ones, which are in `own`. The old reason is
    dropped if new nations could read it. `correction` is the reason for the overturn itself.
    """
    kept = stamp_of(old.record)
    if own.secret:
        kept = replace(kept, secret=True, known_to=own.known_to)
    if own.why:
        return replace(kept, why=own.why, reason_for="")
    if kept.why and not _has_new_readers(rerun, old, order, dice, kept, own.secret):
        return kept
    return replace(kept, why=correction if order.needs_reason else "", reason_for="")


def _replacement_visibility(
    transaction: Transaction, entry: int, own: Stamp
) -> list[VisibilitySet]:
    """Events that make a replacement's own secrecy count, despite earlier hides and reveals."""
    earlier = transaction.point.timeline.visibility.get(entry)
    events = []
    if own.secret and earlier:
        if not earlier[-1][1].hidden:
            events.append(VisibilitySet(transaction.command, entry, True))
        if own.known_to:
            events.append(VisibilitySet(transaction.command, entry, False, own.known_to))
    return events


def _has_new_readers(
    rerun: Rerun,
    old: StoredEntry,
    order: Order,
    dice: Sequence[str],
    kept: Stamp,
    made_secret: bool,
) -> bool:
    """Whether some nation could read the new order that could not read the old one."""
    was = Secrecy.of(rerun.transaction.point).access(old.record)
    before = was.readers(old.record)
    if before is None:
        return False
    try:
        new = rerun.try_out(old, order, kept, GivenFaces(dice))
    except Refused:
        return True
    after = (EntryAccess(True, frozenset(kept.known_to)) if made_secret else was).readers(new)
    return after is None or not after <= before
