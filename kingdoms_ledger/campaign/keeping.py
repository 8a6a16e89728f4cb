"""Keeping a campaign safe: seals, checks and copies."""

import os
from contextlib import closing
from pathlib import Path

from ..core.basics.errors import LedgerError
from ..ledger import files
from ..ledger.journal.chain import seal_text
from ..ledger.journal.storage import Journal
from ..ledger.store import Store
from ..reports.dm.safety import Copied, Seal, Verified
from .holder import HasLedger
from .opening import File


def seal(self: HasLedger, *, as_of: int | None = None) -> Seal:
    """A token for the whole history so far."""
    with self._ledger.read(as_of) as point:
        return Seal(point.seal())


def verify(self: HasLedger, seal: str | None = None, *, rebuild: bool = False) -> Verified:
    """Check the chain, the dice and the snapshots, or raise LedgerError naming the place.

    With `rebuild`, the snapshots are made afresh instead of checked.
    """
    return _verified(self._ledger.journal, seal, rebuild)


def backup(self: HasLedger, path: File) -> Copied:
    """A whole copy in a new file, safe while others write. The copy is verified."""
    journal = self._ledger.journal
    with files.new_file(Path(path)) as partial:
        journal.store.copy_to(partial, Path(path))
        with closing(Store(partial, Path(path))) as store:
            copy = Journal(store, journal.game, journal.secret.decode(), journal.progress)
            try:
                token, damage = _verified(copy).seal, None
            except LedgerError as fault:
                token, damage = "", str(fault)
    return Copied(_shown(path), token, damage)


def export(self: HasLedger, path: File) -> Copied:
    """The whole ledger as JSON Lines, in a new file."""
    from ..ledger.safety.export import export

    return Copied(_shown(path), export(self._ledger.journal, Path(path)))


def _verified(journal: Journal, seal: str | None = None, rebuild: bool = False) -> Verified:
    from ..ledger.safety.verify import verify

    checked = verify(journal, seal, rebuild)
    token = seal_text(checked.entries, checked.hash)
    return Verified(
        checked.entries, checked.dice, checked.snapshots, token, seal is not None or None
    )


def _shown(path: File) -> str:
    return os.fsencode(path).decode(errors="replace")
