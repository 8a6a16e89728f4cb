"""Creating and writing files safely, and explaining why a file cannot be used.

A new file appears whole or not at all, and never replaces a ledger.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.basics.errors import LedgerError
from ..core.basics.messages import Call

FORMAT = 1
NEWEST_FORMAT = 3
"""The newest that this release can read. journal/formats.py decides which one a ledger gets."""
EXPORT_MARK = "kingdoms-ledger-export"
SQLITE_MARK = "SQLite format 3"

# SQLite treats a file with one of these endings as its own, and may delete or apply it.
_SIDE_FILES = ("-journal", "-wal", "-shm")

_RESTORE = Call("restore", ["BACKUP"])
_REPLACED = "was replaced or moved during this command, so nothing was recorded. Try again"
# The keys are SQLite's names for its faults. CLOSED and REPLACED are our own.
_CAUSES = {
    "BUSY": "is locked by another program. Close that program, or wait, and try again",
    "CANTOPEN": "cannot be opened. Check that you may read it, and write to its folder",
    "CLOSED": "has been closed. Open it again to go on",
    "CORRUPT": "is damaged or cut short. Go back to a backup, or copy the file again",
    "FULL": "cannot grow: the disk is full. Free some space and try again",
    "IOERR": "could not be read or written: the disk may be full, failing or unplugged",
    "NOTADB": "is not a Kingdoms ledger. For an export, use import",
    "READONLY": "or its folder is read-only. Make it writable, or work on a copy",
    "READONLY_DBMOVED": _REPLACED,
    "READONLY_ROLLBACK": (
        "was stopped in the middle of a command, and cannot recover while it is read-only. "
        "Make it writable, or copy it together with the -journal file beside it"
    ),
    "REPLACED": _REPLACED,
}


class Unusable(LedgerError):
    """The file cannot be read or written, for a reason that has nothing to do with its entries.

    An unknown fault is never reported as damage, or a DM might give up days of play for a backup.
    """

    def __init__(self, path: Path, code: str, detail: object = "") -> None:
        cause = _CAUSES.get(code) or _CAUSES.get(code.partition("_")[0])
        if cause is None:
            cause = f"could not be used. SQLite says: {detail}"
        elif code == "CORRUPT" and detail:
            cause += f" ({detail})"
        is_damaged = code.partition("_")[0] == "CORRUPT"
        super().__init__(
            f"{path} {cause}.",
            suggestion=_RESTORE if is_damaged else "",
            facts={"damaged": is_damaged},
        )
        self.code = code


def check_format(version: int, path: Path) -> None:
    if version > NEWEST_FORMAT:
        raise LedgerError(
            f"{path} is in format {version}, and this version of Kingdoms Ledger reads up to "
            f"format {NEWEST_FORMAT}. A newer version wrote it: upgrade, and it will open."
        )
    if version < 1:
        raise Unusable(path, "CORRUPT", f"there is no format {version}")


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turn an OSError inside the block into a plain message. `doing` is a verb such as "read"."""
    try:
        yield
    except FileNotFoundError:
        absent = "file" if doing == "read" else "folder to put it in"
        raise LedgerError(f"Cannot {doing} {path}: there is no such {absent}.") from None
    except OSError as fault:
        cause = (fault.strerror or str(fault)).lower().rstrip(".")
        # Windows says only "access is denied" of a file that is open, as in a spreadsheet.
        if os.name == "nt" and isinstance(fault, PermissionError) and os.path.lexists(path):
            cause += ". If another program has it open, close it there and try again"
        raise LedgerError(f"Cannot {doing} {path}: {cause}.") from None


def require_ledger(file: Path, shown: Path) -> None:
    """Refuse a missing file, an empty one or a folder. `shown` is the path as the DM typed it."""
    with explained(shown, "read"):
        if file.is_dir():
            raise LedgerError(f"{shown} is a folder, not a ledger.")
        if not file.is_file():
            raise LedgerError(f"There is no ledger at {shown}.", suggestion=Call("init", ["NAME"]))
        if not file.stat().st_size:
            raise LedgerError(
                f"{shown} is empty, so it is not a Kingdoms ledger. If it is still being copied "
                "or synced, wait; otherwise go back to a backup.",
                suggestion=_RESTORE,
                facts={"damaged": True},
            )


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yield a temporary file to fill. It gets the name `path` only if the block succeeds."""
    taken = LedgerError(f"{path} already exists, and is never overwritten. Choose another name.")
    with explained(path, "create"):
        if os.path.lexists(path):
            raise taken
        _refuse_name(path, *_SIDE_FILES)
        # SQLite would roll a stale journal back into the new file, and ruin it.
        if os.path.lexists(f"{path}-journal"):
            raise LedgerError(
                f"{path}-journal is left from an earlier ledger of that name. Keep it beside "
                "that ledger, or delete it, or choose another name."
            )
        with _partial(path) as partial:
            yield partial
            try:
                os.link(partial, path)  # unlike a rename, this cannot replace a file
            except FileExistsError:
                raise taken from None
            except OSError:  # memory sticks and some shared drives have no links
                if os.path.lexists(path):
                    raise taken from None
                partial.rename(path)
        _sync_folder(path.parent)


def write_output(path: Path, text: str | bytes) -> None:
    """Write a report to a file. It may replace an earlier report, but no ledger or export."""
    content = text.encode() if isinstance(text, str) else text
    with explained(path, "write"):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(100)
            if start.startswith(SQLITE_MARK.encode()) or EXPORT_MARK.encode() in start:
                raise LedgerError(
                    f"{path} is a ledger, a database or an export. Choose another name."
                )
        elif path.exists():  # a device or a pipe, which must not be replaced
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        _refuse_name(target, ".ledger", *_SIDE_FILES)
        with _partial(target) as partial:
            partial.write_bytes(content)
            partial.replace(target)


def _refuse_name(path: Path, *endings: str) -> None:
    for ending in endings:
        if path.name.lower().endswith(ending):
            raise LedgerError(
                f"{path.name} ends in {ending}, which is kept for a ledger's own files. "
                "Choose another name."
            )


def _sync_folder(folder: Path) -> None:
    """Flush a folder, so that a new file's name survives a power cut. Windows cannot do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def _partial(path: Path) -> Iterator[Path]:
    partial = path.absolute().parent / f".kingdoms-{os.urandom(6).hex()}.partial"
    partial.touch(exist_ok=False)
    try:
        yield partial
    finally:
        for leftover in (partial, Path(f"{partial}-journal")):
            with suppress(OSError):
                leftover.unlink()
