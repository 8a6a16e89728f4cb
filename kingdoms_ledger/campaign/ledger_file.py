"""Opening a ledger file with the game that it names."""

import os
from pathlib import Path

from .. import catalogue
from ..core.basics.errors import LedgerError, Refused
from ..core.parts.builtin import new_game
from ..core.parts.calendar import Init
from ..ledger.journal.records import read
from ..ledger.journal.storage import Journal, Progress, first_record
from ..ledger.open_ledger import OpenLedger
from ..ledger.store import Store

File = str | os.PathLike[str]


def open_ledger(path: File, progress: Progress | None) -> OpenLedger:
    return OpenLedger(Path(path), lambda store: journal_of(store, progress))


def journal_of(store: Store, progress: Progress | None) -> Journal:
    """A store's journal, with the game that its first entry names."""
    first = first_record(store)
    try:
        ruleset = catalogue.ruleset(read(Init, first.order, "entry 1").rules)
    except Refused as refusal:
        raise LedgerError(f"{store.path} cannot be opened. ", refusal.message) from None
    return Journal(store, new_game(ruleset, catalogue.addon), first.dice_secret, progress)
