"""Disputes, and who may see an entry. Undo passes over both."""

from typing import Literal

from msgspec import Struct

from ...core.calendar import MONTH_VERBS, Close
from ...core.errors import Malformed, Refused, Suggestion
from ...core.text import checked_text
from ...core.values import NATION, Text
from ..journal.docket import Corrected, DisputeDismissed, DisputeOpened, VisibilitySet
from ..journal.records import DOCKET
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime


class Case(Struct):
    position: int
    opened: DisputeOpened
    status: Literal["open", "dismissed", "granted"] = "open"
    settled_at: int = 0
    """The position of the entry that settled it."""


def cases(point: PointInTime) -> dict[int, Case]:
    timeline = point.timeline
    found = {
        event.dispute: Case(p, event) for p, event in timeline.of_kind(DisputeOpened, point.at)
    }
    for position, dismissal in timeline.of_kind(DisputeDismissed, point.at):
        found[dismissal.dispute].status = "dismissed"
        found[dismissal.dispute].settled_at = position
    for position, correction in timeline.of_kind(Corrected, point.at):
        if correction.dispute and position in point.in_force:
            found[correction.dispute].status = "granted"
            found[correction.dispute].settled_at = position
    return found


def case(point: PointInTime, dispute: int) -> Case:
    if found := cases(point).get(dispute):
        return found
    raise Refused(f"There is no dispute {dispute}.", suggestion="dispute list")


def require_open(point: PointInTime, dispute: int) -> None:
    found = case(point, dispute)
    if found.status != "open":
        raise Refused(
            f"Dispute {dispute} is already {found.status}. To hear it again, open a new one: "
            f"dispute open {found.opened.entry}"
        )


def open_dispute(
    transaction: Transaction, stamp: Stamp, entry: int, nation: str, claim: str
) -> int:
    point = transaction.point
    position = point.position(entry)
    if point.status(position, transaction.journal.record(position)) == "undone":
        raise Refused(f"Entry {entry} was undone, so there is nothing left to dispute.")
    dispute = len(cases(point)) + 1
    by, claim = (
        NATION.read(nation, transaction.view),
        Text("The claim", checked_text).read(claim, transaction.view),
    )
    event = DisputeOpened(transaction.command, dispute, entry, by, claim)
    transaction.entries.append(transaction.docket_entry("dispute", stamp, point.world.month, event))
    return dispute


def dismiss(transaction: Transaction, stamp: Stamp, dispute: int) -> None:
    require_open(transaction.point, dispute)
    if not stamp.why:
        raise Malformed('A dismissal needs its reason on the record: add --why "…".')
    event = DisputeDismissed(transaction.command, dispute)
    transaction.entries.append(
        transaction.docket_entry("dismiss", stamp, transaction.point.world.month, event)
    )


def set_visibility(transaction: Transaction, stamp: Stamp, entry: int, hidden: bool) -> None:
    point = transaction.point
    record = transaction.journal.record(point.position(entry))
    if record.part == DOCKET and record.verb in ("hide", "reveal"):
        raise Refused(f"Entry {entry} is a {record.verb}, which players never see.")
    if point.timeline.withheld(entry, record.secret) == hidden:
        raise Refused(f"Entry {entry} is already {'hidden from' if hidden else 'open to'} players.")
    events = [VisibilitySet(transaction.command, entry, hidden)]
    inserts = (
        event for _, event in point.timeline.of_kind(Corrected, point.at) if event.how == "insert"
    )
    # An inserted order carries the insert's reason.
    events += (
        VisibilitySet(transaction.command, a.entry, hidden) for a in inserts if a.number == entry
    )
    if hidden and (twin := _twin(point, entry)):
        caution = Suggestion(
            f"Entry {twin} came from the same command, and is still open.", f"hide {twin}"
        )
        transaction.cautions.append((transaction.command, caution))
    verb = "hide" if hidden else "reveal"
    transaction.entries.append(transaction.docket_entry(verb, stamp, point.world.month, *events))


def _twin(point: PointInTime, entry: int) -> int | None:
    """An open entry with words from the same command: a replacement, or an advance's other half."""
    position = point.position(entry)
    record, event = point.journal.record(position), point.timeline.docket.get(position)
    if isinstance(event, Corrected) and event.how == "replace":
        twin = event.entry
    elif record.verb in MONTH_VERBS and record.why:
        twin = entry + (1 if record.verb == Close.verb else -1)
    else:
        return None
    secret = point.journal.record(point.position(twin)).secret
    return None if point.timeline.withheld(twin, secret) else twin
