"""Going back to a backup.

The work is done on a scratch copy of the backup, so the backup itself is only read. The present
file is overwritten last, once the copy has passed its check and the present contents are kept.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.basics.errors import LedgerError, Refused
from ..core.basics.text import utc_text
from ..ledger import files
from ..ledger.journal.records import JOURNAL
from ..ledger.journal.requests import RequestEvent, RequestSent, RequestStream
from ..ledger.journal.storage import Journal, Progress, first_record
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.safety.losses import note_losses, readable_events
from ..ledger.safety.verify import verify
from ..ledger.store import Store
from ..ledger.store.overwriting import PresentFile, copy_with_journal, journal_beside
from ..reports.dm.safety import LostRequest, Restored
from .commands import CommandOptions
from .copies import printable
from .ledger_file import File, journal_of


def restore(
    backup: File, path: File, options: CommandOptions, progress: Progress | None
) -> Restored:
    source, shown, file = Path(backup), Path(path), Path(os.path.realpath(path))
    if file.is_dir():
        raise LedgerError(f"{shown} is a folder, not a ledger.")
    with files.explained(source, "read"):
        source.stat()
        if file.exists() and file.samefile(source):
            raise Refused(f"{source} is the ledger itself. Name a backup of it.")
    files.require_ledger(source, source)
    with ExitStack() as stack:
        journal = stack.enter_context(_checked_copy(source, file, progress))
        present, events, is_whole = None, list[RequestEvent](), False
        if file.exists():
            present = stack.enter_context(closing(PresentFile(file, shown)))
            present.lock()
        if present and file.stat().st_size:
            _require_same_campaign(present, journal)
            events, is_whole = readable_events(RequestStream(present))
        restored = _prepare(journal, events, options)
        restored.backup, restored.requests_known = printable(backup), is_whole
        if options.dry_run:
            return restored
        aside = _free_name(file)
        if present:
            present.keep_as(aside)
            restored.kept_as = printable(aside)
            present.overwrite_with(journal.store)
        else:
            restored.kept_as = _fill_missing(file, journal.store, aside)
        return restored


@contextmanager
def _checked_copy(backup: Path, beside: Path, progress: Progress | None) -> Iterator[Journal]:
    with ExitStack() as stack:
        # The copy holds every secret, so a crash should leave it only where the ledger is.
        with files.explained(beside, "restore"):
            scratch = TemporaryDirectory(
                ".partial", ".kingdoms-", beside.parent, ignore_cleanup_errors=True
            )
            folder = stack.enter_context(scratch)
        copy = Path(folder, "copy.ledger")
        with files.explained(backup, "copy"):
            copy_with_journal(backup, copy)
        try:
            store = stack.enter_context(closing(Store.open(copy, backup)))
            journal = journal_of(store, progress)
            verify(journal, rebuild=True)
        except LedgerError as fault:
            lead = "Nothing was changed, because the backup fails its check. "
            raise LedgerError(lead, fault.message, wraps=fault) from None
        yield journal


def _require_same_campaign(present: Store, backup: Journal) -> None:
    """Refuse another campaign's backup, if the present file can still say whose it is."""
    try:
        first = first_record(present)
        (row,) = present.rows(JOURNAL, 0, 1)
    except LedgerError:
        return
    # Damage may have changed either the entry or its hash, so it is enough that one agrees.
    if first != first_record(backup.store) and backup.hash_at(1).encode() not in row.state:
        raise Refused(
            f"{backup.store.path} is a backup of another campaign than {present.path}, so nothing "
            "was changed. To play that campaign, open its file as it is."
        )


def _prepare(journal: Journal, present: list[RequestEvent], options: CommandOptions) -> Restored:
    """Make the scratch copy ready to be the ledger, and say what going back to it means."""
    point = PointInTime(journal)
    transaction = Transaction(point)
    transaction.requests.by = options.stamp().by
    lost = note_losses(transaction.requests, present)
    if not transaction.is_empty:
        transaction.commit()
    journal.store.note_going_back(point.head)
    return Restored(
        month=point.world.month,
        entries=point.last_number,
        lost_requests=[_listed(point, sent) for sent in lost],
        dry_run=options.dry_run,
    )


def _listed(point: PointInTime, sent: RequestSent) -> LostRequest:
    exists = sent.nation in point.world.nations
    name = point.names()(sent.nation) if exists else sent.nation.partition(":")[2]
    sent_at = utc_text(sent.at)
    return LostRequest(name, sent.text, sent.month, sent_at, told=exists)


def _free_name(file: Path) -> Path:
    names = (file.with_name(f"{file.stem}-before-restore-{n}{file.suffix}") for n in count(1))
    return next(n for n in names if not (os.path.lexists(n) or os.path.lexists(journal_beside(n))))


def _fill_missing(file: Path, source: Store, aside: Path) -> str | None:
    """Make the ledger afresh. Return where a journal was moved to, if one was left behind."""
    moved = None
    with files.explained(journal_beside(file), "move"), suppress(FileNotFoundError):
        moved = printable(journal_beside(file).rename(journal_beside(aside)))
    with files.new_file(file) as partial:
        source.copy_to(partial, file)
    return moved
