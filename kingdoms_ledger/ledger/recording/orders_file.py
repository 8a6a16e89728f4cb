"""Running a file with one order on each line.

Normally one bad line refuses the whole file. A partial run records the lines that work.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import IO

from msgspec import Struct

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.messages import UNDO
from ...core.basics.text import listing, over_limit, plural, slug
from ...core.contract.game import encode
from ...core.dice.given_faces import Ask
from ...core.language.alternatives import alternatives
from ...core.language.loose_lines import Verbs, is_fence, lines_of
from ...core.language.syntax import ParsedOrder
from ...core.parts.calendar import Advance
from ..files import SQLITE_MARK
from ..journal.records import Record
from .line import give_line
from .refusals import tell_its_nation
from .transaction import Stamp, Transaction

_AS_PRINTED = re.compile(r"#\d+[.:]?\s+(\S{1,80})")


class RefusedLine(Struct, frozen=True):
    line: int
    text: str
    reason: str
    nation: str | None = None
    """The nation whose report will mention the refusal, if any."""


def read_orders(file: IO[bytes], name: str) -> str:
    """Read an orders file as text. `name` is what a refusal calls the file."""
    stored = file.read(limits.FILE_BYTES + 1)
    if stored.startswith(SQLITE_MARK.encode()):
        raise Refused(f"{name} is a ledger, not a file of orders. Open it as it is.", kind="file")
    if len(stored) > limits.FILE_BYTES:
        raise over_limit(
            limits.FILE_BYTES,
            f"{name} is past the limit of {limits.FILE_BYTES >> 20} MB. Split it up.",
        )
    # UTF-16 without a byte-order mark would decode as UTF-8, but full of NULs.
    if b"\0" not in stored:
        with suppress(UnicodeDecodeError):
            return stored.decode("utf-8-sig")
    raise Refused(
        f'{name} is not UTF-8 text. Save it as plain text in the encoding "UTF-8".', kind="file"
    )


def run(
    transaction: Transaction, text: str, stamp: Stamp, ask: Ask | None, partial: bool
) -> list[RefusedLine]:
    def give(parsed: ParsedOrder) -> None:
        transaction.give(parsed.with_defaults(stamp.why, stamp.secret), stamp.by, ask)

    def tell(line: str, refusal: Refused) -> str | None:
        nation = tell_its_nation(transaction, line, refusal, stamp.secret)
        return transaction.view.name(nation) if nation else None

    if partial:
        transaction.requests.by = stamp.by
    refused = give_lines(transaction, text, give, tell if partial else None)
    if not partial:
        require_none(refused)
    _warn_of_repeat(transaction)
    return refused


def give_lines(
    transaction: Transaction,
    text: str,
    give: Callable[[ParsedOrder], object],
    tell: Callable[[str, Refused], str | None] | None = None,
) -> list[RefusedLine]:
    """Give each line, and return those that were refused.

    A refused line changes nothing, so later lines are judged without it. `tell` is called with each
    refusal, and returns the name of the nation that was told of it.
    """
    refused = []
    lines = _orders_in(text, transaction)
    _check_size(transaction, (line for _, line in lines))
    for done, (number, line) in enumerate(lines, 1):
        try:
            give_line(transaction, line, give)
        except Refused as refusal:
            told = tell(line, refusal) if tell else None
            refused.append(RefusedLine(number, line, str(refusal), told))
        transaction.journal.progress("Running orders", done, len(lines))
    return refused


def require_none(refused: Sequence[RefusedLine]) -> None:
    """If any line was refused, refuse the whole file with a list of those lines."""
    if refused:
        count = plural(len(refused), "line needs", "lines need")
        faults = (f"line {each.line}: {each.reason}\n    {each.text[:100]}" for each in refused)
        raise Refused("\n".join([f"Nothing was recorded, because {count} mending:", *faults]))


def _warn_of_repeat(transaction: Transaction) -> None:
    if transaction.repeats_last_command():
        repeat = "These orders are the same as the last command's."
        transaction.warn(transaction.command, repeat, UNDO)
    elif entry := _given_this_month(transaction):
        repeat = f"These orders were given this month already, from entry {entry}."
        transaction.warn(transaction.command, repeat, UNDO)


def _verbs(transaction: Transaction) -> Verbs:
    return transaction.game.verbs(transaction.world.addons)


def _given_this_month(transaction: Transaction) -> int | None:
    """If this very sequence of orders already stands this month, its first entry's number."""
    point = transaction.point
    if not transaction.entries:
        return None
    this_month = point.standing.after(point.end_of_month(point.world.month - 1))
    earlier = [r for _, r in point.journal.records(this_month) if r.status == "standing"]
    before = _as_lines(earlier)
    start = before.find(_as_lines(written.record for written in transaction.entries))
    return None if start < 0 else earlier[before.count(b"\n", 0, start)].number


def _as_lines(records: Iterable[Record]) -> bytes:
    return b"".join(b"\n" + encode((r.verb, r.order, r.why)) for r in records)


def _orders_in(text: str, transaction: Transaction) -> list[tuple[int, str]]:
    """The lines that are neither comments nor code fences, with their numbers."""
    verbs, orders, numbered = _verbs(transaction), [], []
    for number, line in lines_of(text):
        if line[0] != "#" and not is_fence(line, verbs):
            orders.append((number, line))
        elif (found := _AS_PRINTED.match(line)) and slug(found[1]) in verbs:
            numbered.append(str(number))
    if numbered:
        shown = listing(numbered if len(numbered) <= 10 else [*numbered[:10], "more"])
        transaction.warn(
            transaction.command,
            f"Skipped {'line' if len(numbered) == 1 else 'lines'} {shown}: # starts a comment. "
            "To give an order that was copied from the log, take its number off.",
        )
    return orders


def _check_size(transaction: Transaction, lines: Iterable[str]) -> None:
    """Refuse a file that would record too many entries, before playing any of it.

    The file's length is no guide, since one short `advance` can ask for thousands of months.
    """
    entries = 0
    for line, count in Counter(lines).items():
        entries += count * _entries_in(line, transaction)
        if entries > limits.ENTRIES:
            raise over_limit(
                limits.ENTRIES,
                f"One command records at most {limits.ENTRIES:,} entries, and each month takes "
                "two. Split it up.",
            )


def _entries_in(line: str, transaction: Transaction) -> int:
    if len(line) <= limits.LINE and Advance.verb in line.casefold():
        with suppress(Refused):
            offered = alternatives(line, _verbs(transaction), transaction.view)
            orders = map(transaction.read, offered)
            return max(2 * order.months if isinstance(order, Advance) else 1 for order in orders)
    return 1
