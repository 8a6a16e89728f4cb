"""What a replacement order keeps of the entry that it replaces: its secrecy, and its reason."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.contract.orders import Order
from ...core.dice.given_faces import GivenFaces
from ..journal.docket import VisibilitySet
from ..journal.records import Written
from ..recording.transaction import Stamp, Transaction
from ..secrecy import Access, Secrecy
from .rerun import Rerun, stamp_of


def stamp(
    rerun: Rerun, old: Written, order: Order, dice: Sequence[str], own: Stamp, correction: str
) -> Stamp:
    """`own` holds what was typed with the new order, and `correction` is the overturn's reason."""
    kept = stamp_of(old.record)
    if own.secret:
        kept = replace(kept, secret=True, known_to=own.known_to)
    if own.why:
        return replace(kept, why=own.why)
    if kept.why and not _has_new_readers(rerun, old, order, dice, kept, own.secret):
        return kept
    return replace(kept, why=correction if order.needs_reason else "")


def visibility(transaction: Transaction, entry: int, own: Stamp) -> list[VisibilitySet]:
    """Earlier hides and reveals would otherwise outrank the new order's own secrecy."""
    earlier = transaction.point.timeline.visibility.get(entry)
    events = []
    if own.secret and earlier:
        if not earlier[-1][1].hidden:
            events.append(VisibilitySet(transaction.command, entry, True))
        if own.known_to:
            events.append(VisibilitySet(transaction.command, entry, False, own.known_to))
    return events


def _has_new_readers(
    rerun: Rerun, old: Written, order: Order, dice: Sequence[str], kept: Stamp, made_secret: bool
) -> bool:
    was = Secrecy.of(rerun.transaction.point).access(old.record)
    before = was.readers(old.record)
    if before is None:
        return False
    try:
        new = rerun.try_out(old, order, kept, GivenFaces(dice))
    except Refused:
        return True
    after = (Access(True, frozenset(kept.known_to)) if made_secret else was).readers(new)
    return after is None or not after <= before
