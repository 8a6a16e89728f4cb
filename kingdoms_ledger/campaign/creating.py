"""Making a ledger file: a new campaign, or one from an export."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from .. import catalogue
from ..core.basics.text import checked_name, checked_text, slug
from ..core.parts.builtin import new_game
from ..core.parts.calendar import Init
from ..ledger import files
from ..ledger.journal.chain import Broken
from ..ledger.journal.storage import Journal, Progress
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.safety.export import Importer
from ..ledger.safety.verify import verify
from ..ledger.store import Store
from .arguments import stamp
from .opening import File, journal_of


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
    importer = Importer(Path(export))
    with (
        files.new_file(Path(path)) as partial,
        closing(Store.create(partial, Path(path))) as store,
    ):
        importer.load(store, progress)
        try:
            verify(journal_of(store, progress), rebuild=True)
        except Broken as broken:
            raise importer.blame(broken) from None
