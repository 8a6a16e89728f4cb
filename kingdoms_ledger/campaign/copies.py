"""Checking a ledger, and copying it: backups, exports and imports."""

import os
from contextlib import closing
from pathlib import Path

from ..core.basics.errors import LedgerError
from ..ledger import files
from ..ledger.journal.chain import Broken, seal_text
from ..ledger.journal.storage import Journal, Progress
from ..ledger.safety.export import Importer
from ..ledger.safety.export import export as write_export
from ..ledger.safety.verify import verify
from ..ledger.store import Store
from ..reports.dm.safety import Copied, Verified
from .ledger_file import File, journal_of


def verified(journal: Journal, seal: str | None = None, rebuild: bool = False) -> Verified:
    checked = verify(journal, seal, rebuild)
    token = seal_text(checked.entries, checked.hash)
    return Verified(
        checked.entries, checked.dice, checked.snapshots, token, seal is not None or None
    )


def backup(journal: Journal, path: File) -> Copied:
    """A damaged ledger is still copied, and the result says what the damage is."""
    with files.new_file(Path(path)) as partial:
        journal.store.copy_to(partial, Path(path))
        with closing(Store(partial, Path(path))) as store:
            copy = Journal(store, journal.game, journal.secret.decode(), journal.progress)
            try:
                token, damage = verified(copy).seal, None
            except LedgerError as fault:
                token, damage = "", str(fault)
    return Copied(printable(path), token, damage)


def export(journal: Journal, path: File) -> Copied:
    return Copied(printable(path), write_export(journal, Path(path)))


def import_from(export: File, path: File, progress: Progress | None) -> None:
    importer = Importer(Path(export))
    with (
        files.new_file(Path(path)) as partial,
        closing(Store.create(partial, Path(path))) as store,
    ):
        importer.load(store, progress)
        try:
            verify(journal := journal_of(store, progress), rebuild=True)
        except Broken as broken:
            raise importer.blame(broken) from None
        store.note_going_back(journal.head()[0])


def printable(path: File) -> str:
    return os.fsencode(path).decode(errors="replace")
