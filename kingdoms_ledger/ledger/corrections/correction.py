"""The steps that an overturn and an insert share: go back, make the change, replay what followed.

The result is the game that would have been played if the corrected orders had been given from the
start.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.errors import Malformed, Refused
from ...core.basics.messages import Option
from ...core.contract.orders import Order
from ...core.dice.given_faces import Ask
from ...core.language.syntax import ParsedOrder, order_text
from ...core.parts.calendar import Advance
from ..journal.docket import Corrected, DocketEvent
from ..journal.records import DOCKET, StoredEntry
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime
from . import disputes
from .rerun import Rerun


class CorrectionOptions(Struct, frozen=True):
    """What the DM gave with an overturn or an insert, apart from the order itself."""

    stamp: Stamp
    dice: Sequence[str] = ()
    dispute: int | None = None
    new_rules: bool = False
    ask: Ask | None = None
    known_to: Sequence[str] = ()
    """The names of the nations that may read it. `begin` puts their ids into the stamp."""


class Replayed(Struct):
    """A correction that has been worked out, and is not yet committed."""

    transaction: Transaction
    event: Corrected
    revised: list[tuple[StoredEntry, StoredEntry]]
    """Each entry that came out differently, as it was and as it is now."""
    moved_by_rules: list[StoredEntry]
    """Entries that today's rules would change even without the correction."""


def standing_position(point: PointInTime, entry: int, done: str) -> int:
    """The position of an order that can still be corrected. Any other entry is refused.

    `done` completes the refusal "it cannot be ...", as "overturned" does.
    """
    position = point.position(entry)
    record = point.journal.record(position)
    if record.part == DOCKET:
        raise Refused(
            f"Entry {entry} ({record.verb}) is not an order, so it cannot be {done}. To reverse "
            "a correction, undo it, or overturn the order itself again."
        )
    if position == 1:
        raise Refused(f"Entry 1 starts the campaign, and cannot be {done}.")
    if position not in point.standing:
        raise Refused(f"Entry {entry} was undone, so it cannot be {done}: it no longer counts.")
    return position


def begin(
    point: PointInTime, to: int, options: CorrectionOptions
) -> tuple[Transaction, CorrectionOptions]:
    """Start a correction's transaction on the game as it stood at position `to`."""
    if not options.stamp.why:
        raise Malformed(
            "A correction needs its reason on the record: add ",
            Option("why", "…"),
            ".",
            facts={"field": "why"},
        )
    if options.dispute is not None:
        disputes.require_open(point, options.dispute)
    if options.known_to:
        known_to = Transaction(point).nations_named(options.known_to)
        options = replace(options, stamp=replace(options.stamp, secret=True, known_to=known_to))
    transaction = Transaction(point, to)
    # The correction's own entry comes first, and is filled in once its effects are known.
    transaction.entries.append(transaction.docket_entry("", options.stamp, 0))
    return transaction, options


def stamp_for(
    transaction: Transaction,
    order: Order,
    parsed: ParsedOrder,
    by: str,
    why: str,
    options: CorrectionOptions,
) -> Stamp:
    """Stamp a new order. It takes the correction's secrecy unless it has its own."""
    if parsed.known_to or parsed.secret or order.is_secret():
        return Stamp.now(by, why, True, transaction.nations_named(parsed.known_to))
    return Stamp.now(by, why, options.stamp.secret, options.stamp.known_to)


def read_order(transaction: Transaction, parsed: ParsedOrder) -> Order:
    if parsed.command is Advance:
        raise Refused("A month cannot be inserted or swapped in. Use advance, or undo.")
    return transaction.read(parsed)


def typed_text(
    transaction: Transaction, order: Order, parsed: ParsedOrder, dice: Sequence[str]
) -> str:
    known_to = transaction.nations_named(parsed.known_to)
    return order_text(order, transaction.view.name, parsed.why, dice, parsed.secret, known_to)


def finish(
    rerun: Rerun,
    event: Corrected,
    stretch: Sequence[StoredEntry],
    later: Sequence[StoredEntry],
    options: CorrectionOptions,
    more: Sequence[DocketEvent],
) -> Replayed:
    """Replay the `later` entries, and fill in the correction's own entry.

    `stretch` is every entry that stood after the point of the correction, including an overturned
    one. `more` holds further docket events to store with the correction.
    """
    transaction, point = rerun.transaction, rerun.transaction.point
    for done, old in enumerate(later, 1):
        rerun.repeat(old)
        transaction.journal.progress("Replaying", done, len(later))
    moved = [
        old
        for old in _moved_by_rules(point, event.to, stretch)
        if old.record.number not in event.entries
    ]
    statuses = [
        (old.record.number, old.record.status, new.record.status) for old, new in rerun.revised
    ]
    event = replace(
        event,
        rerun=tuple(written.record.number for written in transaction.entries[1:]),
        revised=tuple(number for number, _, _ in statuses),
        lapsed=tuple(n for n, was, now in statuses if (was, now) == ("standing", "lapsed")),
        revived=tuple(n for n, was, now in statuses if (was, now) == ("lapsed", "standing")),
        dispute=options.dispute or 0,
        new_rules=options.new_rules,
    )
    verb = "insert" if event.how == "insert" else "overturn"
    transaction.entries[0] = transaction.docket_entry(
        verb, options.stamp, point.world.month, event, *more
    )
    return Replayed(transaction, event, rerun.revised, moved)


def _moved_by_rules(
    point: PointInTime, to: int, stretch: Sequence[StoredEntry]
) -> list[StoredEntry]:
    """Find the entries that come out differently just because the rules have a new version."""
    today = set(point.journal.game.version(point.world.addons).split(", "))
    played = {old.record.rules for old in stretch if old.record.status == "standing"}
    if all(today.issuperset(rules.split(", ")) for rules in played):
        return []
    trial = Rerun(Transaction(point, to), stretch)
    for old in stretch:
        trial.repeat(old)
    return [old for old, _ in trial.revised]
