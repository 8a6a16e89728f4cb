"""Overturning an entry, or inserting one, and replaying what followed.

The result is the game that would have been played had the corrected orders been given from
the start.
"""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...core.calendar import MONTH_VERBS, Advance, Open
from ...core.errors import Malformed, Refused
from ...core.given_faces import Ask, GivenFaces
from ...core.orders import Order
from ...core.syntax import ParsedOrder, order_text, quote
from ..journal.docket import Corrected, DocketEvent
from ..journal.records import DOCKET, Written
from ..recording.transaction import Stamp, Transaction
from ..replay.point_in_time import PointInTime
from . import disputes, replacement
from .rerun import Rerun, stamp_of

Asked = Callable[[Transaction], ParsedOrder]
"""Gives the new order, in the verbs of the game at the point where it goes."""


class Terms(Struct, frozen=True):
    stamp: Stamp
    dice: Sequence[str] = ()
    dispute: int | None = None
    new_rules: bool = False
    ask: Ask | None = None
    known_to: Sequence[str] = ()
    """By name. They are read into the stamp when the correction begins."""


class Replayed(Struct):
    """A correction worked out and not yet committed."""

    transaction: Transaction
    event: Corrected
    revised: list[tuple[Written, Written]]
    moved_by_rules: list[Written]
    """Entries that today's rules would change even without the correction."""


def overturn(point: PointInTime, entry: int, asked: Asked | None, terms: Terms) -> Replayed:
    position = _standing(point, entry, "overturned")
    old, *later = point.journal.entries(point.standing.after(position - 1))
    if old.record.status == "void":
        raise Refused(
            f"Entry {entry} is already void, by entry {old.record.corrected_by}. To bring it "
            f'back, undo that, or: insert "ORDER" --before {entry} --why "…"'
        )
    if old.record.verb in MONTH_VERBS and (asked or not (terms.dice or terms.ask)):
        raise Refused(
            f"Entry {entry} opens or closes a month, so only its dice can be replaced: "
            f"overturn {entry} --dice PURPOSE=FACE. "
            f'To take back the month, use "undo --to {entry}".'
        )
    transaction, terms = _begin(point, position - 1, terms)
    rerun = Rerun(transaction, later)
    stamp = stamp_of(old.record)
    how: Literal["void", "replace", "dice"]
    hiding: Sequence[DocketEvent] = ()
    if asked:
        parsed = asked(transaction)
        order, dice = _read(transaction, parsed), [*parsed.dice, *terms.dice]
        own = _stamp_for(transaction, order, parsed, stamp.by, parsed.why, terms)
        stamp = replacement.stamp(rerun, old, order, dice, own, terms.stamp.why)
        hiding = replacement.visibility(transaction, entry, own)
        how, typed = "replace", _text(transaction, order, parsed, dice)
        rerun.overturn(old, order, stamp, GivenFaces(dice, terms.ask))
    elif terms.dice or terms.ask:
        how, typed = "dice", " ".join(f"--dice {quote(d)}" for d in terms.dice)
        rerun.overturn(old, rerun.order(old), stamp, GivenFaces(terms.dice, terms.ask))
    else:
        how, typed = "void", ""
        rerun.void(old)
    if not rerun.revised:
        raise Refused(
            f"That is just what entry {entry} already says, so there is nothing to overturn."
        )
    event = Corrected(transaction.command, position - 1, entry, old.record.month, how, typed, ())
    return _finish(rerun, event, [old, *later], later, terms, hiding)


def insert(
    point: PointInTime, asked: Asked, month: int | None, before: int | None, terms: Terms
) -> Replayed:
    to = _place(point, month, before)
    later = list(point.journal.entries(point.standing.after(to)))
    transaction, terms = _begin(point, to, terms)
    rerun = Rerun(transaction, later)
    parsed = asked(transaction)
    order, dice = _read(transaction, parsed), [*parsed.dice, *terms.dice]
    by, why = parsed.by or terms.stamp.by, parsed.why or terms.stamp.why
    stamp = _stamp_for(transaction, order, parsed, by, why, terms)
    typed = _text(transaction, order, parsed, dice)
    rerun.insert(order, stamp, GivenFaces(dice, terms.ask))
    event = Corrected(
        transaction.command,
        to,
        transaction.command + 1,
        transaction.world.month,
        "insert",
        typed,
        (),
    )
    return _finish(rerun, event, later, later, terms, [])


def _standing(point: PointInTime, entry: int, done: str) -> int:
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


def _place(point: PointInTime, month: int | None, before: int | None) -> int:
    """The position after which an inserted order goes."""
    if before is None:
        if month is None:
            raise Malformed("insert needs --month M or --before N, to say where the order goes.")
        end = point.end_of_month(point.check_month(month))
        return end if month == point.world.month else end - 1
    position = _standing(point, before, "preceded by an order")
    record = point.journal.record(position)
    if record.verb == Open.verb:
        raise Refused(
            f"Entry {before} opens month {record.month}, and nothing goes between a close and an "
            f"opening. Use --month {record.month - 1} instead."
        )
    if month not in (None, record.month):
        raise Refused(f"Entry {before} is in month {record.month}, not {month}. Leave out --month.")
    return position - 1


def _begin(point: PointInTime, to: int, terms: Terms) -> tuple[Transaction, Terms]:
    if not terms.stamp.why:
        raise Malformed('A correction needs its reason on the record: add --why "…".')
    if terms.dispute is not None:
        disputes.require_open(point, terms.dispute)
    if terms.known_to:
        known_to = Transaction(point).nations_named(terms.known_to)
        terms = replace(terms, stamp=replace(terms.stamp, secret=True, known_to=known_to))
    transaction = Transaction(point, to)
    # The correction's own entry comes first, and is filled in once its effects are known.
    transaction.entries.append(transaction.docket_entry("", terms.stamp, 0))
    return transaction, terms


def _stamp_for(
    transaction: Transaction, order: Order, parsed: ParsedOrder, by: str, why: str, terms: Terms
) -> Stamp:
    """The new order's own secrecy, or else the correction's."""
    if parsed.known_to or parsed.secret or order.is_secret():
        return Stamp.now(by, why, True, transaction.nations_named(parsed.known_to))
    return Stamp.now(by, why, terms.stamp.secret, terms.stamp.known_to)


def _read(transaction: Transaction, parsed: ParsedOrder) -> Order:
    if parsed.command is Advance:
        raise Refused("A month cannot be inserted or swapped in. Use advance, or undo.")
    return transaction.read(parsed)


def _text(transaction: Transaction, order: Order, parsed: ParsedOrder, dice: Sequence[str]) -> str:
    known_to = transaction.nations_named(parsed.known_to)
    return order_text(order, transaction.view.name, parsed.why, dice, parsed.secret, known_to)


def _finish(
    rerun: Rerun,
    event: Corrected,
    stretch: Sequence[Written],
    later: Sequence[Written],
    terms: Terms,
    more: Sequence[DocketEvent],
) -> Replayed:
    transaction, point = rerun.transaction, rerun.transaction.point
    for done, old in enumerate(later, 1):
        rerun.repeat(old)
        transaction.journal.progress("Replaying", done, len(later))
    moved = [
        old for old in _moved_by_rules(point, event.to, stretch) if old.record.number != event.entry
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
        dispute=terms.dispute or 0,
        new_rules=terms.new_rules,
    )
    verb = "insert" if event.how == "insert" else "overturn"
    transaction.entries[0] = transaction.docket_entry(
        verb, terms.stamp, point.world.month, event, *more
    )
    return Replayed(transaction, event, rerun.revised, moved)


def _moved_by_rules(point: PointInTime, to: int, stretch: Sequence[Written]) -> list[Written]:
    today = set(point.journal.game.version(point.world.addons).split(", "))
    played = {old.record.rules for old in stretch if old.record.status == "standing"}
    if all(today.issuperset(rules.split(", ")) for rules in played):
        return []
    trial = Rerun(Transaction(point, to), stretch)
    for old in stretch:
        trial.repeat(old)
    return [old for old, _ in trial.revised]
