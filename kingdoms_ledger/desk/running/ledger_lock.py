"""Keeping a second desk off a ledger, so that only one clock and one bot serve a campaign."""

import os
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from ...core.basics.errors import LedgerError, Refused


class LedgerLock:
    """A lock on a file beside the ledger. The system frees it when the process ends or crashes."""

    def __init__(self) -> None:
        self._lock: FileLock | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        if self._lock:
            self._lock.release()

    def move_to(self, ledger: Path) -> None:
        """Take this ledger's lock, and then give up the one that was held."""
        file = Path(f"{os.path.realpath(ledger)}.desk")
        if self._lock and Path(self._lock.lock_file) == file:
            return
        if not file.parent.is_dir():
            raise LedgerError(f"There is no folder {file.parent} to keep the ledger in.")
        lock = FileLock(file, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise Refused(
                f"A desk is already open on {ledger}. Use the link in its window, or press Ctrl-C "
                "there and start this one again."
            ) from None
        except OSError as fault:
            raise LedgerError(
                f"The desk cannot write in {file.parent}: {(fault.strerror or 'error').lower()}. "
                "Keep the ledger in a folder of your own."
            ) from None
        self.__exit__()
        self._lock = lock
