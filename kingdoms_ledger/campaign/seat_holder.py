"""What each of Seat's methods needs of it, so that they can live in files of their own."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from ..core.basics.errors import KingdomsError, LedgerError, Refused
from ..ledger.open_ledger import OpenLedger
from ..ledger.replay.point_in_time import PointInTime
from ..reports.telling.reader import Reader

PLAYERS_COMMANDS = (
    "show", "history", "why", "diff", "report", "chronicle", "rules", "dispute", "forecast",
    "submit", "requests", "withdraw", "agree", "decline",
)  # fmt: skip


class HasSeat(Protocol):
    _ledger: OpenLedger
    _nation: str


@contextmanager
def for_player() -> Iterator[None]:
    """Errors leave without the DM's files and commands. `__cause__` keeps those for a log."""
    try:
        yield
    except LedgerError as fault:
        raise LedgerError("The campaign's ledger cannot be used just now. Tell the DM.") from fault
    except KingdomsError as refusal:
        if refusal.suggestion.partition(" ")[0] not in PLAYERS_COMMANDS:
            refusal.suggestion = ""
        raise


@contextmanager
def seated(seat: HasSeat, as_of: int | None = None, month: int | None = None) -> Iterator[Reader]:
    """The seat's reader at that point, if its nation is there by the end of `month`."""
    with for_player(), seat._ledger.read(as_of) as point:
        yield reader_of(seat, point, month)


def reader_of(seat: HasSeat, point: PointInTime, month: int | None = None) -> Reader:
    if seat._nation not in point.present.world.things:
        raise Refused("This seat's nation is not in the campaign. Ask the DM.")
    reader = Reader(point, seat._nation)
    reader.view(point.aggregates_in(month)).require(seat._nation)
    return reader
