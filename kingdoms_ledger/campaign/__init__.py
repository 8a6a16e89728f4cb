"""A campaign: one ledger file, opened with the game that it names."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from .. import catalogue
from ..core.builtin import new_game
from ..core.calendar import Init
from ..core.errors import LedgerError, Refused
from ..core.text import checked_name, checked_text, slug
from ..ledger import files
from ..ledger.journal.chain import Broken
from ..ledger.journal.storage import Journal, Progress, first_record, read
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.store import Store
from ..reports.verbs import Verb, describe_all
from . import correcting, keeping, reading, recording
from .arguments import File, stamp


class Campaign:
    """Make one with `create`, `open` or `import_from`, and close it, best with `with`.

    `progress` is called during long work with what is being done, how much, and of how much.
    """

    def __init__(self, journal: Journal) -> None:
        self._ledger = OpenLedger(journal)

    @classmethod
    def create(
        cls,
        path: File,
        name: str,
        *,
        rules: str = catalogue.DEFAULT_RULES,
        addons: Iterable[str] = (),
        seed: str | None = None,
        why: str = "",
        by: str = "",
        progress: Progress | None = None,
    ) -> Self:
        """Start a campaign in a new file. Whoever guesses a `seed` knows the dice."""
        order = Init(
            checked_name(name),
            slug(checked_name(rules)),
            tuple(slug(checked_name(a)) for a in addons),
        )
        game = new_game(catalogue.ruleset(order.rules), catalogue.addon)
        secret = os.urandom(32).hex() if seed is None else f"seed:{checked_text(seed)}"
        with (
            files.new_file(Path(path)) as partial,
            closing(Store.create(partial, Path(path))) as store,
        ):
            transaction = Transaction(PointInTime(Journal(store, game, secret, None)))
            first = stamp(by, why)
            played = transaction.engine.play(order, 1, why=first.why)
            record = transaction.record_of(played, 1, first)
            transaction.add(replace(record, dice_secret=secret), played.rows)
            transaction.commit()
        return cls.open(path, progress=progress)

    @classmethod
    def open(cls, path: File, *, progress: Progress | None = None) -> Self:
        files.require_ledger(Path(path))
        store = Store.open(Path(path))
        try:
            return cls(_journal(store, progress))
        except BaseException:
            store.close()
            raise

    @classmethod
    def import_from(cls, export: File, path: File, *, progress: Progress | None = None) -> Self:
        """Make a new ledger from an export. A damaged one names its line and creates nothing."""
        from ..ledger.safety.export import Importer
        from ..ledger.safety.verify import verify

        importer = Importer(Path(export))
        with (
            files.new_file(Path(path)) as partial,
            closing(Store.create(partial, Path(path))) as store,
        ):
            importer.load(store, progress)
            try:
                verify(_journal(store, progress), rebuild=True)
            except Broken as broken:
                raise importer.blame(broken) from None
        return cls.open(path, progress=progress)

    def close(self) -> None:
        self._ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    record = recording.record
    run = recording.run

    undo = correcting.undo
    redo = correcting.redo
    overturn = correcting.overturn
    insert = correcting.insert
    hide = correcting.hide
    reveal = correcting.reveal
    open_dispute = correcting.open_dispute
    dismiss_dispute = correcting.dismiss_dispute

    overview = reading.overview
    sheet = reading.sheet
    history = reading.history
    why = reading.why
    diff = reading.diff
    report = reading.report
    reports = reading.reports
    chronicle = reading.chronicle
    log = reading.log
    audit = reading.audit
    todo = reading.todo
    disputes = reading.disputes
    evidence = reading.evidence
    rules = reading.rules
    ask = reading.ask
    verbs = reading.verbs
    completions = reading.completions

    seal = keeping.seal
    verify = keeping.verify
    backup = keeping.backup
    export = keeping.export


def verbs_of(rules: str = catalogue.DEFAULT_RULES, addons: Iterable[str] = ()) -> list[Verb]:
    """A game's verbs and their help, without a ledger."""
    return describe_all(new_game(catalogue.ruleset(rules), catalogue.addon), list(addons))


def save(path: File, text: str) -> None:
    """Write rendered text as UTF-8, whole or not at all, and never over a ledger or an export."""
    files.write_output(Path(path), text)


def _journal(store: Store, progress: Progress | None) -> Journal:
    first = first_record(store)
    try:
        ruleset = catalogue.ruleset(read(Init, first.order, "entry 1").rules)
    except Refused as refusal:
        raise LedgerError(f"{store.path} cannot be opened. {refusal}") from None
    return Journal(store, new_game(ruleset, catalogue.addon), first.dice_secret, progress)
