"""Hiding an entry from players, and revealing it. Undo does not affect either."""

from collections.abc import Sequence

from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ...core.basics.text import listing
from ...core.parts.calendar import MONTH_VERBS, Close
from ..journal.docket import Corrected, VisibilitySet
from ..journal.records import DOCKET, Record
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime
from ..secrecy import EntryAccess, Secrecy


def hide(transaction: Transaction, stamp: Stamp, entry: int) -> None:
    point = transaction.point
    if Secrecy.of(point).access(_record(point, entry)) == EntryAccess(True):
        raise Refused(f"Entry {entry} is already hidden from players.")
    if twin := _twin(point, entry):
        still_open = f"Entry {twin} came from the same command, and is still open."
        transaction.warn(transaction.command, still_open, Call("hide", [twin]))
    _set(transaction, "hide", stamp, entry, ())


def reveal(transaction: Transaction, stamp: Stamp, entry: int, to: Sequence[str]) -> None:
    record = _record(transaction.point, entry)
    secrecy, nations = Secrecy.of(transaction.point), transaction.nations_named(to, "to")
    access = secrecy.access(record)
    readers = access.readers(record)
    if any(secrecy.awaits_reveal(record, nation) for nation in nations or [""]):
        access, readers = EntryAccess(True), frozenset()
    if not access.secret and (readers is None or not nations):
        raise Refused(f"Entry {entry} is already open to players.")
    if nations and readers and readers.issuperset(nations):
        names = listing(map(transaction.view.name, nations))
        raise Refused(f"Entry {entry} is already open to {names}.")
    _set(transaction, "reveal", stamp, entry, nations)


def _record(point: PointInTime, entry: int) -> Record:
    record = Secrecy.of(point).current(entry)
    if record.part == DOCKET and record.verb in ("hide", "reveal"):
        raise Refused(f"Entry {entry} is a {record.verb}, which players never see.")
    return record


def _set(
    transaction: Transaction, verb: str, stamp: Stamp, entry: int, to: tuple[str, ...]
) -> None:
    point = transaction.point
    # An inserted order repeats the insert's reason, so it is hidden or revealed with it.
    inserted = [
        number
        for _, event in point.timeline.of_kind(Corrected, point.at)
        if (event.how, event.number) == ("insert", entry)
        for number in event.entries
    ]
    events = [VisibilitySet(transaction.command, n, verb == "hide", to) for n in (entry, *inserted)]
    transaction.entries.append(transaction.docket_entry(verb, stamp, point.world.month, *events))


def _twin(point: PointInTime, entry: int) -> int | None:
    """Find another entry of the same command that repeats this one's words and is not secret.

    For an overturn that is the replacement order. For an advance it is the close or the opening.
    """
    position = point.position(entry)
    record, event = point.journal.record(position), point.timeline.docket.get(position)
    if isinstance(event, Corrected) and event.how == "replace":
        twin = event.entry
    elif record.verb in MONTH_VERBS and record.why:
        twin = entry + (1 if record.verb == Close.verb else -1)
    else:
        return None
    secrecy = Secrecy.of(point)
    return None if secrecy.access(secrecy.current(twin)).secret else twin
