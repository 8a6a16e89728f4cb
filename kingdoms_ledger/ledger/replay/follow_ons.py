"""Finding the earlier entry that an order such as `draw` or `end-treaty` acted on."""

from ...core.contract.orders import FollowOnOrder
from ..journal.records import Record
from .point_in_time import PointInTime


def source_of(present: PointInTime, record: Record, order: FollowOnOrder) -> Record | None:
    """The revision of that earlier entry which stood when this revision of the order was played."""
    key = "source", record.number, record.corrected_by, record.replaces
    return present.once(key, lambda: _find(present, record, order))


def _find(present: PointInTime, record: Record, order: FollowOnOrder) -> Record | None:
    journal = present.journal
    if record.status != "standing" and record.replaces:
        # A void or lapsed order acted on nothing, but it still names what it once acted on.
        before = journal.record(record.replaces)
        if (before.verb, before.order) == (record.verb, record.order):
            return _find(present, before, order)
    written = (p for p in present.positions_of(record.number) if journal.record(p) == record)
    then = present.at_position(next(written, present.at))
    entry = order.source_entry(then.view)
    return journal.record(then.position(entry)) if 0 < entry <= then.last_number else None
