"""The journal, the disputes and the day's tasks, for the DM."""

from ..core.contract.values import NATION
from ..reports.dm.audit import Audit
from ..reports.dm.audit import audit as audit_page
from ..reports.dm.log import Filters, Log
from ..reports.dm.log import log as log_page
from ..reports.dm.todo import Todo
from ..reports.dm.todo import todo as todo_page
from ..reports.players.disputes import Disputes, Evidence
from ..reports.players.disputes import disputes as disputes_page
from ..reports.players.disputes import evidence as evidence_page
from .holder import HasLedger


def log(
    self: HasLedger,
    *,
    nation: str | None = None,
    from_month: int | None = None,
    to_month: int | None = None,
    verb: str = "",
    by: str = "",
    search: str = "",
    last: int | None = None,
    everything: bool = False,
    as_of: int | None = None,
) -> Log:
    """The DM's journal, by entry number. `everything` adds what no longer stands."""
    with self._ledger.read(as_of) as point:
        whose = NATION.read(nation, point.view()) if nation else ""
        return log_page(
            point, Filters(whose, from_month or 0, to_month, verb, by, search, last, everything)
        )


def audit(self: HasLedger, entry: int, *, as_of: int | None = None) -> Audit:
    """Every revision of one entry, and who corrected it and why."""
    with self._ledger.read(as_of) as point:
        return audit_page(point, entry)


def todo(self: HasLedger, *, month: int | None = None, as_of: int | None = None) -> Todo:
    """What needs the DM's eye before the close."""
    with self._ledger.read(as_of) as point:
        return todo_page(point, month)


def disputes(self: HasLedger, *, month: int | None = None, as_of: int | None = None) -> Disputes:
    """Every dispute opened so far."""
    with self._ledger.read(as_of) as point:
        return disputes_page(point, month)


def evidence(
    self: HasLedger, dispute: int, *, as_of: int | None = None, dm: bool = False
) -> Evidence:
    """The contested entry, replayed, as the nation that contests it may see it."""
    with self._ledger.read(as_of) as point:
        return evidence_page(point, dispute, dm)
