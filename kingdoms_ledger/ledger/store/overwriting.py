"""Putting a backup's contents into the ledger's own file, and keeping what it held aside.

The file is never moved or replaced, which Windows forbids while another program has it open.
SQLite's backup API writes into it as one transaction, so a crash leaves all of the old contents or
all of the new.
"""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ..files import Unusable, explained, new_file
from . import Store, notes
from .connection import fault_name

_DAMAGE = ("CORRUPT", "NOTADB")


class PresentFile(Store):
    """A ledger's file that is about to be overwritten. It may be damaged in any way."""

    _is_locked = False

    def lock(self) -> None:
        """Shut every other reader and writer out until this store is closed.

        A file that is too damaged to lock needs no lock, since nobody can write to it.
        """
        if not self._file.stat().st_size:
            return  # SQLite would delete a journal that it found beside an empty file
        execute = self._reader.execute
        try:
            for setting in self._unset:
                execute(setting)
            # This order matters. A connection that failed to get the lock in the exclusive mode
            # would keep its read lock, and so stop the very writer that it waits for.
            execute("BEGIN EXCLUSIVE")
            execute("PRAGMA locking_mode = EXCLUSIVE")
            execute("COMMIT")
            self._is_locked = True
        except Unusable as fault:
            if not fault.code.startswith(_DAMAGE):
                raise
            with suppress(Unusable):  # this lets SQLite read what is left of a file cut short
                execute("PRAGMA writable_schema = ON")

    def keep_as(self, aside: Path) -> None:
        """Copy the file to a new name, together with any journal that SQLite could not use."""
        with new_file(aside) as partial:
            if self._is_locked:
                # Closing a plain handle on the file would drop this program's locks on it.
                self.copy_to(partial, aside)
                return
            _copy_bytes(self._file, partial)
        if os.path.lexists(journal := journal_beside(self._file)):
            with explained(journal, "move"):
                journal.rename(journal_beside(aside))

    def overwrite_with(self, source: Store) -> None:
        if not self._is_locked:
            # SQLite cannot write to a file that it cannot make out, but it can fill an empty one.
            self.close()
            with explained(self.path, "write"):
                os.truncate(self._file, 0)
            source.copy_to(self._file, self.path)
            return
        try:
            with closing(sqlite3.connect(source._file)) as backup:
                backup.backup(self._reader.sqlite)
        except sqlite3.Error as fault:
            # A disk can fail just after the commit, and the DM must then not hear that it failed.
            if self.note(notes.WENT_BACK) != source.note(notes.WENT_BACK):
                raise Unusable(self.path, fault_name(fault), fault) from fault


def journal_beside(file: Path) -> Path:
    return Path(f"{file}-journal")


def copy_with_journal(file: Path, copy: Path) -> None:
    """Copy a file's bytes and its journal's, so that SQLite mends the copy and not the file."""
    _copy_bytes(file, copy)
    with suppress(FileNotFoundError):
        _copy_bytes(journal_beside(file), journal_beside(copy))


def _copy_bytes(file: Path, copy: Path) -> None:
    with file.open("rb") as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target)
        target.flush()
        os.fsync(target.fileno())
