"""A ledger that stays open. Every reading and every command goes through it.

A reading takes no lock. Rows never change, so it notes the last position and ignores later rows.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from ..core.basics.errors import LedgerError, Refused
from .files import Unusable
from .journal.records import missing
from .journal.storage import Journal
from .replay.point_in_time import PointInTime
from .store import PositionTaken, Store

if TYPE_CHECKING:  # imported for types only, so that a reading stays quick
    from .recording.transaction import Transaction

T = TypeVar("T")
Decide = Callable[[PointInTime], tuple["Transaction", T]]
"""Works out a command at a point in time, and returns its transaction and its result."""

_holding_file = ContextVar("holding_file", default=False)


class _MustAsk(BaseException):
    """Stops a command that holds the file. As a BaseException, it passes any rule's `except`."""


def before_asking() -> None:
    """Call this before waiting for a person, so that the file is not locked while they think.

    A command that holds the file's lock gives it up here, and starts again.
    """
    if _holding_file.get():
        raise _MustAsk


class OpenLedger:
    def __init__(self, path: Path, journal_in: Callable[[Store], Journal]) -> None:
        self._shown, self.file = path, path.absolute()
        self._journal_in = journal_in
        self._swapping = Lock()
        self._closed = False
        self._expected_seal = ContextVar[str | None]("expected_seal", default=None)
        self._journal = self._open()

    @property
    def journal(self) -> Journal:
        """The journal of the file now at the ledger's path. A replaced file is opened afresh."""
        with self._swapping:
            if self._closed:
                raise Unusable(self._shown, "CLOSED")
            known = self._journal
        if known.is_current():
            return known
        with self._swapping:
            if self._journal is known and not self._closed:
                self._journal = self._open()
        known.store.close("REPLACED")
        return self._journal

    def close(self) -> None:
        with self._swapping:
            self._closed = True
        self._journal.store.close()

    @contextmanager
    def read(self, as_of: int | None = None) -> Iterator[PointInTime]:
        """The ledger as it stands, or just after the command that first recorded an entry."""
        with _minding_a_restore(journal := self.journal):
            yield PointInTime(journal).as_of(as_of)

    def write(self, decide: Decide[T], dry_run: bool) -> T:
        """Call `decide` to make a command's entries, then lock the file and commit them.

        The first call holds no lock. If another command was committed in between, `decide` is
        called again while the lock is held. So a long correction succeeds however often others
        write. With `dry_run`, the result is returned and nothing is committed.
        """
        decide = _at_expected_seal(decide, self._expected_seal.get())
        while True:
            with _minding_a_restore(journal := self.journal):
                transaction, outcome = decide(PointInTime(journal))
            if dry_run or transaction.is_empty:
                return outcome
            commit = partial(_commit, decide, transaction, outcome)
            with suppress(_MustAsk):
                outcome = copy_context().run(journal.store.holding, commit)
                self._expected_seal.set(None)  # this command has itself moved the ledger
                return outcome

    @contextmanager
    def unchanged_since(self, seal: str) -> Iterator[None]:
        """Refuse unless the ledger has that seal, both now and when this thread next records."""
        _require_seal(PointInTime(self.journal), seal)
        token = self._expected_seal.set(seal)
        try:
            yield
        finally:
            self._expected_seal.reset(token)

    def write_alone(self, decide: Decide[T]) -> T:
        """As `write`, but the file is locked first, so `decide` is called once and may not ask.

        Any other command waits, and is then judged after this one.
        """
        journal, decide = self.journal, _at_expected_seal(decide, self._expected_seal.get())

        def decide_and_commit() -> T:
            return _commit(decide, *decide(PointInTime(journal)))

        outcome = copy_context().run(journal.store.holding, decide_and_commit)
        self._expected_seal.set(None)
        return outcome

    def _open(self) -> Journal:
        store = Store.open(self.file, self._shown)
        return store.or_close(lambda: self._journal_in(store))


def _require_seal(point: PointInTime, seal: str) -> None:
    if point.seal() != seal:
        raise Refused(
            "The campaign has changed since this was shown, so nothing was done. Look at it again.",
            facts={"changed": "ledger"},
        )


def _at_expected_seal(decide: Decide[T], seal: str | None) -> Decide[T]:
    """Inside `unchanged_since`, make each attempt at a command check the seal first."""

    def checked(point: PointInTime) -> tuple["Transaction", T]:
        if seal is not None:
            _require_seal(point, seal)
        return decide(point)

    return checked


@contextmanager
def _minding_a_restore(journal: Journal) -> Iterator[None]:
    """A restore takes away rows that a reading had counted on. Never report that as damage."""
    try:
        yield
    except LedgerError as fault:
        if not isinstance(fault, Unusable) and journal.store.was_restored():
            raise Unusable(journal.store.path, "REPLACED") from None
        raise


def _commit(decide: Decide[T], transaction: "Transaction", outcome: T) -> T:
    _holding_file.set(True)
    journal, point = transaction.journal, transaction.point
    if not journal.is_current():
        raise Unusable(journal.store.path, "REPLACED")
    if journal.head() != (point.head, point.hash) or transaction.requests.is_stale():
        transaction, outcome = decide(PointInTime(journal))
    try:
        if not transaction.is_empty:
            transaction.commit()
    except PositionTaken:
        raise missing(journal.store, "the end of its journal") from None
    return outcome
