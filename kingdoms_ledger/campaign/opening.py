"""Making a ledger file, and opening one with the game that it names."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from .. import catalogue
from ..core.builtin import new_game
from ..core.calendar import Init
from ..core.errors import LedgerError, Refused
from ..core.text import checked_name, checked_text, slug
from ..ledger import files
from ..ledger.journal.chain import Broken
from ..ledger.journal.decoding import read
from ..ledger.journal.storage import Journal, Progress, first_record
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.store import Store
from .arguments import File, stamp


def create(
    path: File, name: str, rules: str, addons: Iterable[str], seed: str | None, why: str, by: str
) -> None:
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


def import_from(export: File, path: File, progress: Progress | None) -> None:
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


def open_ledger(path: File, progress: Progress | None) -> OpenLedger:
    return OpenLedger(Path(path), lambda store: _journal(store, progress))


def _journal(store: Store, progress: Progress | None) -> Journal:
    first = first_record(store)
    try:
        ruleset = catalogue.ruleset(read(Init, first.order, "entry 1").rules)
    except Refused as refusal:
        raise LedgerError(f"{store.path} cannot be opened. {refusal}") from None
    return Journal(store, new_game(ruleset, catalogue.addon), first.dice_secret, progress)
