"""How the campaign, or one nation, stands at some time."""

from typing import Any

from ..reports.players.sheets import Overview
from ..reports.players.sheets import overview as overview_page
from ..reports.players.sheets import sheet as sheet_page
from ..reports.telling.reader import Reader
from .holder import HasLedger


def overview(self: HasLedger, *, month: int | None = None, as_of: int | None = None) -> Overview:
    """The campaign's own sheet, for the DM."""
    with self._ledger.read(as_of) as point:
        return overview_page(point.view(month))


def sheet(
    self: HasLedger,
    nation: str,
    *,
    month: int | None = None,
    as_of: int | None = None,
    dm: bool = False,
) -> Any:
    """A nation's sheet, of the Sheet type that its ruleset exports."""
    with self._ledger.read(as_of) as point:
        reader = Reader.named(point, nation, dm, month)
        return sheet_page(reader.view(point.aggregates_in(month)), reader.nation)
