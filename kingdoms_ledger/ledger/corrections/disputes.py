"""Opening and dismissing disputes, and working out their status. Undo does not affect them."""

from typing import Literal

from msgspec import Struct

from ...core.basics.errors import Malformed, Refused
from ...core.basics.messages import Call, Option
from ...core.basics.text import checked_text
from ...core.contract.values import Text
from ..journal.docket import Corrected, DisputeDismissed, DisputeOpened
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime


class DisputeCase(Struct):
    """A dispute with its present status. `position` is that of the entry that opened it."""

    position: int
    opened: DisputeOpened
    status: Literal["open", "dismissed", "granted"] = "open"
    settled_at: int = 0
    """The position of the entry that settled it."""


def cases(point: PointInTime) -> dict[int, DisputeCase]:
    """Every dispute by its number. A dispute whose granting was undone counts as open again."""
    timeline = point.timeline
    found = {
        event.dispute: DisputeCase(p, event)
        for p, event in timeline.of_kind(DisputeOpened, point.at)
    }
    for position, dismissal in timeline.of_kind(DisputeDismissed, point.at):
        found[dismissal.dispute].status = "dismissed"
        found[dismissal.dispute].settled_at = position
    for position, correction in timeline.of_kind(Corrected, point.at):
        if correction.dispute and position in point.in_force:
            found[correction.dispute].status = "granted"
            found[correction.dispute].settled_at = position
    return found


def case(point: PointInTime, dispute: int) -> DisputeCase:
    if found := cases(point).get(dispute):
        return found
    raise Refused(
        f"There is no dispute {dispute}.",
        suggestion=Call("dispute", ["list"]),
        kind="unknown",
        facts={"what": "dispute", "typed": str(dispute), "near": []},
    )


def require_open(point: PointInTime, dispute: int) -> None:
    found = case(point, dispute)
    if found.status != "open":
        raise Refused(
            f"Dispute {dispute} is already {found.status}. To hear it again, open a new one: ",
            Call("dispute", ["open", found.opened.entry]),
        )


def open_dispute(
    transaction: Transaction, stamp: Stamp, entry: int, nation: str, claim: str
) -> DisputeOpened:
    """Record that a nation, given by its id, contests an entry."""
    point = transaction.point
    position = point.position(entry)
    if point.status(position, transaction.journal.record(position)) == "undone":
        raise Refused(f"Entry {entry} was undone, so there is nothing left to dispute.")
    dispute = len(cases(point)) + 1
    claim = Text("The claim", checked_text).read(claim, transaction.view)
    event = DisputeOpened(transaction.command, dispute, entry, nation, claim)
    transaction.entries.append(transaction.docket_entry("dispute", stamp, point.world.month, event))
    return event


def dismiss(transaction: Transaction, stamp: Stamp, dispute: int) -> None:
    require_open(transaction.point, dispute)
    if not stamp.why:
        raise Malformed(
            "A dismissal needs its reason on the record: add ",
            Option("why", "…"),
            ".",
            facts={"field": "why"},
        )
    event = DisputeDismissed(transaction.command, dispute)
    transaction.entries.append(
        transaction.docket_entry("dismiss", stamp, transaction.point.world.month, event)
    )
