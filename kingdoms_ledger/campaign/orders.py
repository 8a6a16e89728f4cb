"""Recording the DM's orders: a campaign's first entry, one order, or a file of them."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from msgspec.structs import asdict, replace

from .. import catalogue
from ..core.basics.text import checked_name, checked_text, slug
from ..core.language.syntax import ParsedOrder
from ..core.parts.builtin import new_game
from ..core.parts.calendar import Init
from ..ledger import files
from ..ledger.journal.storage import Journal
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording import orders_file
from ..ledger.recording.foresight import warn_of_unused_faces
from ..ledger.recording.line import Given, give_line
from ..ledger.recording.transaction import Stamp, Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.store import Store
from ..reports.dm import outcomes
from ..reports.dm.outcomes import Ran
from ..reports.dm.recorded import Recorded
from .commands import CommandOptions, Orders, text_of
from .ledger_file import File


def start_campaign(
    path: File,
    name: str,
    rules: str,
    addons: Iterable[str],
    seed: str | None,
    options: CommandOptions,
) -> None:
    """Make a ledger file whose first entry names the game and holds the dice's secret."""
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
        first = options.stamp()
        played = transaction.engine.play(order, 1, why=first.why)
        record = transaction.record_of(played, 1, first)
        transaction.add(replace(record, dice_secret=secret), played.rows)
        transaction.commit()


def record(ledger: OpenLedger, order: Given, options: CommandOptions) -> Recorded:
    def act(transaction: Transaction) -> Recorded:
        def give(parsed: ParsedOrder) -> None:
            # The line may have dice and readers of its own, beside the command's.
            dice, known_to = [*parsed.dice, *options.dice], [*parsed.known_to, *options.known_to]
            parsed = replace(parsed, dice=dice, known_to=known_to)
            parsed = parsed.with_defaults(options.why, options.secret)
            transaction.give(parsed, options.by, options.dice_asker())

        give_line(transaction, order, give)
        warn_of_unused_faces(transaction)
        return outcomes.recorded(transaction)

    return options.commit(ledger, act)


def run(ledger: OpenLedger, orders: Orders, partial: bool, options: CommandOptions) -> Ran:
    text = text_of(orders)

    def decide(point: PointInTime) -> tuple[Transaction, Ran]:
        transaction = Transaction(point, known_to=options.known_to)
        stamp = Stamp.now(options.by, options.why, options.secret and not options.known_to)
        refused = orders_file.run(transaction, text, stamp, options.dice_asker(), partial)
        warn_of_unused_faces(transaction)
        return transaction, Ran(**asdict(outcomes.recorded(transaction)), refused=refused)

    return options.write(ledger, decide)
