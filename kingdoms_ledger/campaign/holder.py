"""What each of Campaign's methods needs of it, so that they can live in files of their own."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from ..ledger.open_ledger import OpenLedger
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.recorded import Recorded

if TYPE_CHECKING:  # a reading never loads what records
    from ..ledger.recording.transaction import Transaction

R = TypeVar("R", bound=Recorded)


class HasLedger(Protocol):
    _ledger: OpenLedger


def transact(
    holder: HasLedger, decide: Callable[[PointInTime], tuple["Transaction", R]], dry_run: bool
) -> R:
    outcome = holder._ledger.write(decide, dry_run)
    outcome.dry_run = dry_run
    return outcome
