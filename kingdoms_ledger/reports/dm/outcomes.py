"""The results of commands that record something, each built from the command's transaction."""

from collections.abc import Iterator
from itertools import groupby

from ...core.basics.page import Block, Line
from ...core.parts.calendar import Close, Open
from ...ledger.journal.records import DOCKET, StoredEntry
from ...ledger.positions import Positions
from ...ledger.recording.orders_file import RefusedLine
from ...ledger.recording.transaction import Transaction
from ..players.alerts import Alert, alerts
from ..telling.entries import Entry
from ..telling.headlines import headlines
from ..telling.reader import Reader
from .recorded import Recorded


class Ran(Recorded, kw_only=True):
    """The result of running an orders file. Only a partial run has `refused` lines."""

    refused: list[RefusedLine] = []

    def body(self) -> Iterator[Block]:
        if self.entries or not self.refused:
            yield from super().body()
        for each in self.refused:
            yield Line(f"Line {each.line} is left out: {each.reason}", "warning")
            yield Line(each.text[:100], "command", 1)
            told = f"{each.nation}'s report tells of it." if each.nation else "No player is told."
            yield Line(told, "quiet", 1)
        if self.entries and self.refused:
            yield Line("Give a mended line by itself: the whole file would repeat the others.")


class DisputeRecorded(Recorded, kw_only=True):
    dispute: int


class Rewound(Recorded, kw_only=True):
    """The result of an undo or a redo. `entries` has its own entry, then those it affected."""

    month: int
    orders: list[str]
    """The orders that were taken back or restored, as they could be typed again."""

    def body(self) -> Iterator[Block]:
        own = self.entries[0]
        yield Line(f"{own.summary} It is month {self.month}.", "good", tag=own.tag)
        yield from (Line(order, "command", 1) for order in self.orders)


def dm_reader(transaction: Transaction) -> Reader:
    return Reader(transaction.point, dm=True, names=transaction.view.name)


def entries_in(transaction: Transaction, stored: list[StoredEntry]) -> list[Entry]:
    reader = dm_reader(transaction)
    return [entry for w in stored if (entry := reader.entry(w, w.record.status))]


def recorded(transaction: Transaction) -> Recorded:
    touched = {nation: None for written in transaction.entries for nation in written.record.nations}
    warnings = [a for nation in touched for a in alerts(transaction.view, nation, urgent_only=True)]
    alone = len(transaction.entries) == 1
    warnings += (
        Alert(None, c.text if alone else f"#{n}: {c.text}", c.order or None)
        for n, c in transaction.cautions
    )
    advice = transaction.advice if alone else []
    entries = entries_in(transaction, transaction.entries)
    opens_month = bool(entries) and entries[-1].verb == Open.verb
    return Recorded(
        entries=entries,
        headlines=headlines(entries) if opens_month else [],
        warnings=warnings,
        advice=[each.worded() for each in advice],
        suggestions=advice,
    )


def rewound(transaction: Transaction, rows: Positions) -> Rewound:
    own, reader = transaction.entries[0].record, dm_reader(transaction)
    undoing = own.verb == "undo"
    entries, orders, close = entries_in(transaction, transaction.entries), [], None
    for _, command in groupby(
        transaction.journal.entries(rows), lambda written: written.record.command
    ):
        for written in command:
            record = written.record
            if entry := reader.entry(written, "undone" if undoing else record.status):
                entries.append(entry)
            if record.part == DOCKET:
                orders.append(entries[-1].order)
                break  # a correction's other rows only replay later entries
            if record.verb == Close.verb:
                close = record
                continue
            dice = (*(close.dice if close else ()), *record.dice)
            orders.append(reader.typed(record, dice, as_then=True))
            close = None
    return Rewound(entries=entries, month=own.month, orders=orders)
