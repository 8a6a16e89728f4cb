"""An immutable ledger for nation-building tabletop campaigns.

This is the public API, with each game's orders in `kingdoms_ledger.rulesets.NAME` and
`kingdoms_ledger.addons.NAME`, and what a new game is written with in `kingdoms_ledger.core`.
Everything else is private.
"""

from .campaign import Campaign, save, verbs_of
from .campaign.seat import Seat
from .catalogue import installed_addons, installed_rulesets
from .core.basics.errors import KingdomsError, LedgerError, Malformed, Refused
from .core.basics.page import Readable
from .core.parts.calendar import Advance, Enable
from .core.parts.common_orders import Note, Rename, Roll, SetHouseRule
from .core.parts.ruling import Rule
from .reports.dm.recorded import Recorded
from .reports.formats import FORMATS, render
from .reports.formats.controls import visible
from .reports.telling.entries import Entry
from .reports.verbs import Verb
from .serving import run_bot, run_desk, serve

__all__ = [
    "FORMATS", "Advance", "Campaign", "Enable", "Entry", "KingdomsError", "LedgerError",
    "Malformed", "Note", "Readable", "Recorded", "Refused", "Rename", "Roll", "Rule",
    "Seat", "SetHouseRule", "Verb", "installed_addons", "installed_rulesets", "render",
    "run_bot", "run_desk", "save", "serve", "verbs_of", "visible",
]  # fmt: skip
