"""Many orders, one a line, recorded all or none."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import IO

from ...core import limits
from ...core.calendar import Advance
from ...core.errors import Refused, Suggestion
from ...core.given_faces import Ask
from ...core.orders import Order
from ...core.syntax import ParsedOrder, parse_given
from ...core.text import plural
from ..files import SQLITE_MARK
from .transaction import Stamp, Transaction


def read_orders(file: IO[bytes], name: str) -> str:
    stored = file.read(limits.FILE_BYTES + 1)
    if stored.startswith(SQLITE_MARK.encode()):
        raise Refused(f"{name} is a ledger, not a file of orders. Open it as it is.")
    if len(stored) > limits.FILE_BYTES:
        raise Refused(f"{name} is past the limit of {limits.FILE_BYTES >> 20} MB. Split it up.")
    # UTF-16 without its mark would decode, to text full of NULs.
    if b"\0" not in stored:
        with suppress(UnicodeDecodeError):
            return stored.decode("utf-8-sig")
    raise Refused(f'{name} is not UTF-8 text. Save it as plain text in the encoding "UTF-8".')


def read_order(given: Order | str | Sequence[str], transaction: Transaction) -> ParsedOrder:
    return parse_given(given, transaction.game.verbs(transaction.world.addons))


def run(transaction: Transaction, text: str, stamp: Stamp, ask: Ask | None) -> None:
    """Each line is judged as if the bad ones before it were absent."""
    faults = []
    lines = _lines(text)
    _check_size(transaction, (line for _, line in lines))
    for done, (number, line) in enumerate(lines, 1):
        try:
            transaction.give(
                read_order(line, transaction).with_defaults(stamp.why, stamp.secret), stamp.by, ask
            )
        except Refused as refusal:
            faults.append(f"line {number}: {refusal}\n    {line[:100]}")
        transaction.journal.progress("Running orders", done, len(lines))
    if faults:
        count = plural(len(faults), "line needs", "lines need")
        raise Refused("\n".join([f"Nothing was recorded, because {count} mending:", *faults]))
    if transaction.repeats_last_command():
        caution = Suggestion("These orders are the same as the last command's.", "undo")
        transaction.cautions.append((transaction.command, caution))


def _lines(text: str) -> list[tuple[int, str]]:
    # Only these end a line in an editor; splitlines() knows more, and would miscount.
    every = re.split(r"\r\n|\r|\n", text, maxsplit=limits.LINES)
    if len(every) > limits.LINES and every[-1]:
        raise Refused(f"An orders file has at most {limits.LINES:,} lines. Split it up.")
    # Files joined together carry a byte-order mark in the middle.
    stripped = (line.lstrip("\ufeff").strip() for line in every)
    return [(number, line) for number, line in enumerate(stripped, 1) if line and line[0] != "#"]


def _check_size(transaction: Transaction, lines: Iterable[str]) -> None:
    """A few short lines can ask for millennia. That is refused before any of it is played."""
    entries = 0
    for line, count in Counter(lines).items():
        entries += count * _entries_in(line, transaction)
        if entries > limits.ENTRIES:
            raise Refused(
                f"One command records at most {limits.ENTRIES:,} entries, and each month takes "
                "two. Split it up."
            )


def _entries_in(line: str, transaction: Transaction) -> int:
    if len(line) <= limits.LINE and Advance.verb in line.casefold():
        with suppress(Refused):
            parsed = read_order(line, transaction)
            if parsed.command is Advance and isinstance(order := transaction.read(parsed), Advance):
                return 2 * order.months
    return 1
