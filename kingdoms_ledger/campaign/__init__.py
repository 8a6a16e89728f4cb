"""A campaign: one ledger file, opened with the game that it names."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from .. import catalogue
from ..core.calendar import Init
from ..core.dice import GivenFaces
from ..core.errors import LedgerError, Refused
from ..core.game import Game
from ..core.text import checked_name, checked_text, slug
from ..ledger import files
from ..ledger.journal.chain import Broken, seal_text
from ..ledger.journal.storage import Journal, Progress, first_record, read
from ..ledger.recording.transaction import Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.store import Store
from ..reports.dm.safety import Copied, Seal, Verified
from ..reports.players.post import seal
from ..reports.verbs import Verb, describe_all
from .arguments import stamp
from .correcting import Correcting

File = str | os.PathLike[str]


class Campaign(Correcting):
    """Make one with `create`, `open` or `import_from`, and close it, best with `with`.

    `progress` is called during long work with what is being done, how much, and of how much.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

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
        game = Game(catalogue.ruleset(order.rules), catalogue.addon)
        secret = os.urandom(32).hex() if seed is None else f"seed:{checked_text(seed)}"
        with (
            files.new_file(Path(path)) as partial,
            closing(Store.create(partial, Path(path))) as store,
        ):
            transaction = Transaction(PointInTime(Journal(store, game, secret, None)))
            first = transaction.decide(order, 1, stamp(by, why), GivenFaces())
            transaction.add(replace(first, record=replace(first.record, dice_secret=secret)))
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
        self._journal.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def seal(self, *, as_of: int | None = None) -> Seal:
        """A token for the whole history so far."""
        return Seal(seal(self._point(as_of)))

    def verify(self, seal: str | None = None, *, rebuild: bool = False) -> Verified:
        """Check the chain, the dice and the snapshots, or raise LedgerError naming the place.

        With `rebuild`, the snapshots are made afresh instead of checked.
        """
        from ..ledger.safety.verify import verify

        checked = verify(self._journal, seal, rebuild)
        token = seal_text(checked.entries, checked.hash)
        return Verified(
            checked.entries, checked.dice, checked.snapshots, token, seal is not None or None
        )

    def backup(self, path: File) -> Copied:
        """A whole copy in a new file, safe while others write. The copy is verified."""
        with files.new_file(Path(path)) as partial:
            self._journal.store.copy_to(partial, Path(path))
            with closing(Store(partial, Path(path))) as store:
                copy = type(self)(_journal(store, self._journal.progress))
                try:
                    token, damage = copy.verify().seal, None
                except LedgerError as fault:
                    token, damage = "", str(fault)
        return Copied(_shown(path), token, damage)

    def export(self, path: File) -> Copied:
        """The whole ledger as JSON Lines, in a new file."""
        from ..ledger.safety.export import export

        return Copied(_shown(path), export(self._journal, Path(path)))


def verbs_of(rules: str = catalogue.DEFAULT_RULES, addons: Iterable[str] = ()) -> list[Verb]:
    """A game's verbs and their help, without a ledger."""
    return describe_all(Game(catalogue.ruleset(rules), catalogue.addon), list(addons))


def save(path: File, text: str) -> None:
    """Write rendered text as UTF-8, whole or not at all, and never over a ledger or an export."""
    files.write_output(Path(path), text)


def _shown(path: File) -> str:
    return os.fsencode(path).decode(errors="replace")


def _journal(store: Store, progress: Progress | None) -> Journal:
    first = first_record(store)
    try:
        ruleset = catalogue.ruleset(read(Init, first.order, "entry 1").rules)
    except Refused as refusal:
        raise LedgerError(f"{store.path} cannot be opened. {refusal}") from None
    return Journal(store, Game(ruleset, catalogue.addon), first.dice_secret, progress)
