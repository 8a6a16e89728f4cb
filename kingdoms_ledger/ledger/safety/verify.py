"""Checking a whole ledger: the chain, every die that it rolled, and every snapshot."""

from collections.abc import Iterator

from ...core.basics.errors import LedgerError, Refused
from ...core.basics.messages import Call, Option
from ...core.contract.game import encode
from ...core.dice.keyed import keyed_face
from ..files import Unusable
from ..journal.chain import Broken, EntryLink, RequestLink, Unknown, follow_both, length, read_seal
from ..journal.docket import Rewind
from ..journal.pictures import is_picture
from ..journal.records import DOCKET, StoredEntry
from ..journal.requests import REQUESTS
from ..journal.storage import Journal
from ..journal.timeline import Timeline
from ..positions import Positions
from ..replay.aggregates import Aggregates
from ..requests.inbox import SNAPSHOT_TOPIC, RebuiltInbox
from ..store import StoredRow

_BATCH = 200
_REBUILD = "Snapshots are only a cache, and can be made afresh."


class VerifiedCounts:
    """How much a verification has checked, and the last hash that it reached."""

    entries = dice = snapshots = 0
    hash = ""


def verify(journal: Journal, seal: str | None = None, rebuild: bool = False) -> VerifiedCounts:
    """Check the ledger, and a `seal` if given. With `rebuild`, make the snapshots afresh."""
    store, checked = journal.store, VerifiedCounts()
    sealed, digest = read_seal(seal) if seal is not None else (0, "")
    if rebuild:
        store.drop_snapshots()
    # List the snapshots first, so that none belongs to a row written during the check.
    snapshots = set(store.snapshot_keys())
    total, seal_holds = length(store), False
    fresh: list[StoredRow] = []
    inbox = RebuiltInbox(journal.requests, 0)
    for link, aggregates in _replay(journal):
        checked.entries, checked.hash = link.highest, link.hash
        seal_holds |= checked.entries == sealed and link.hash.startswith(digest)
        if isinstance(link, RequestLink):
            inbox.fold(link.version, link.batch, len(link.stored))
            if (link.version, REQUESTS) in snapshots:
                snapshots.remove((link.version, REQUESTS))
                checked.snapshots += _check_snapshot(
                    journal, REQUESTS, link.version, link.highest, SNAPSHOT_TOPIC, inbox.inbox
                )
            fresh += inbox.snapshots(link.version) if rebuild else []
            continue
        written = link.written
        checked.dice += _check_dice(journal, written)
        for stream in written.rows:
            if stream != DOCKET and (written.position, stream) in snapshots:
                snapshots.remove((written.position, stream))
                checked.snapshots += _check_snapshot(
                    journal,
                    stream,
                    written.position,
                    written.record.number,
                    aggregates.topic(stream),
                    aggregates.get(stream),
                )
        fresh += aggregates.snapshots if rebuild else []
        aggregates.snapshots.clear()
        if len(fresh) >= _BATCH or DOCKET in written.rows:
            store.keep_snapshots(fresh)
            fresh.clear()
        journal.progress("Verifying", written.position, max(total, written.position))
    store.keep_snapshots(fresh)
    if seal is not None and sealed > checked.entries:
        raise LedgerError(
            f"The seal covers entries 1 to {sealed}, but this ledger ends at entry "
            f"{checked.entries}. Entry {checked.entries + 1} and all after it are missing: this "
            "is an older copy, or its end was removed."
        )
    if seal is not None and not seal_holds:
        raise LedgerError(
            f"The seal does not match: the history up to entry {sealed} is not the one that was "
            "sealed. It was rewritten, or this is another campaign, or the seal is mistyped. "
            "An earlier seal can narrow down where."
        )
    for position, stream in sorted(snapshots, key=str):
        raise LedgerError(
            f"The snapshot of {stream} at journal row {position} belongs to no entry: it was "
            f"moved, or entries after entry {checked.entries} were removed. {_REBUILD}",
            suggestion=Call("verify", options=[Option("rebuild")]),
        )
    store.check_pages()
    return checked


def _replay(journal: Journal) -> Iterator[tuple[EntryLink | RequestLink, Aggregates]]:
    """Yield each checked row with the game as it stood just after that row."""
    timeline, aggregates = Timeline(), Aggregates(journal, Positions([]))
    for link in follow_both(journal.store.scan()):
        if isinstance(link, RequestLink):
            yield link, aggregates
            continue
        written = link.written
        record = written.record
        try:
            if DOCKET in written.rows:
                timeline.add(written.position, link.docket)
                if isinstance(link.docket[0], Rewind):
                    # This reads only snapshots that the replay has already confirmed.
                    aggregates = Aggregates(journal, timeline.standing(written.position))
            else:
                journal.game.order(record.part, record.verb, record.order)
                rows = {s: row for s, row in written.rows.items() if not is_picture(s)}
                for stream, row in rows.items():
                    aggregates.states.apply(stream, row)
                aggregates.note(written.position, rows)
        except (Unusable, Refused, MemoryError):
            raise  # the disk or a missing add-on is no fault of the entry's
        except Exception as fault:  # a game's `apply` may raise anything on a forged event
            raise Unknown(written.position, record.number, fault.__context__ or fault) from fault
        yield link, aggregates


def _check_dice(journal: Journal, written: StoredEntry) -> int:
    """Check an entry's dice, and return how many of them the ledger rolled.

    A face that was entered by hand can only be checked against the die's number of sides.
    """
    for die in written.record.dice:
        if not 1 <= die.face <= die.sides or not (
            die.by_hand or die.face == keyed_face(journal.secret, die)
        ):
            fault = f"its {die.purpose} die shows {die.face}, which the ledger did not roll"
            raise Broken(written.position, written.record.number, fault)
    return sum(not die.by_hand for die in written.record.dice)


def _check_snapshot(
    journal: Journal, stream: str, version: int, entry: int, topic: str, state: object
) -> bool:
    """Compare a snapshot with the replayed state. Return False if there was none to compare."""
    snapshot = journal.store.last_snapshot(stream, version)
    if snapshot is None or snapshot.originator_version != version:
        return False  # another program is making them afresh
    if snapshot.topic != topic:
        return False  # another version wrote it, and this one never reads it
    if snapshot.state != encode(state):
        raise LedgerError(
            f"The snapshot of {stream} after entry {entry} differs from a full "
            f"replay. The entries up to there are sound. {_REBUILD}",
            suggestion=Call("verify", options=[Option("rebuild")]),
        )
    return True
