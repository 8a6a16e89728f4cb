"""The backups that each month's turn makes, in a folder beside the ledger.

A backup's name holds a serial number and the start of its campaign's first hash. Only a file with
exactly such a name is ever removed, so the DM's own copies and another campaign's are safe.
"""

import re
import time
from contextlib import suppress
from pathlib import Path

from ..core.basics.errors import LedgerError
from ..ledger.files import explained
from ..ledger.open_ledger import OpenLedger
from . import copies

NEWEST_KEPT = 7


def back_up(ledger: OpenLedger, month: int) -> str:
    """Make a backup and return its path. Older ones are thinned out only if it is sound."""
    journal, folder = ledger.journal, Path(f"{ledger.file}.backups")
    campaign = journal.hash_at(1)[:8]
    with explained(folder, "create"):
        folder.mkdir(exist_ok=True)
        older = _own_backups(folder, campaign)
    serial = max(older, default=0) + 1
    name = f"{serial:04}-month-{month}-on-{time.strftime('%Y-%m-%d')}-{campaign}.ledger"
    copied = copies.backup(journal, folder / name)
    if copied.damage:
        raise LedgerError(f"{copied.file} is not sound, so keep the older ones. {copied.damage}")
    _thin_out([older[each] for each in sorted(older)])
    return copied.file


def _own_backups(folder: Path, campaign: str) -> dict[int, tuple[Path, str]]:
    """By serial number, each backup with the year and month of the day on which it was made."""
    own = re.compile(rf"(\d+)-month-\d+-on-(\d{{4}}-\d\d)-\d\d-{campaign}\.ledger")
    names = ((path, own.fullmatch(path.name)) for path in folder.iterdir())
    return {int(found[1]): (path, found[2]) for path, found in names if found}


def _thin_out(older: list[tuple[Path, str]]) -> None:
    """Keep the newest few, of which the new backup is one, and the first of each calendar month."""
    seen = set()
    for path, calendar_month in older[: -(NEWEST_KEPT - 1)]:
        if calendar_month in seen:
            with suppress(OSError):  # Windows keeps a file that is open, until the next time
                path.unlink()
        seen.add(calendar_month)
