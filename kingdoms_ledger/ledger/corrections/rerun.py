"""Playing old entries again on a changed past, with the dice, names and numbers they had."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...core.calendar import MONTH_VERBS
from ...core.dice import GivenFaces
from ...core.errors import Refused
from ...core.orders import Order
from ...core.text import normalise
from ...core.turn import Claims
from ...core.world import SERIALS, WORLD, Named, Numbered
from ..journal.records import Record, Written
from ..recording.transaction import Stamp, Transaction


def stamp_of(record: Record) -> Stamp:
    return Stamp(record.by, record.at, record.why, record.secret)


class Rerun:
    """`later` is what will be played again. Nothing new may take what those entries hold."""

    def __init__(self, transaction: Transaction, later: Sequence[Written]) -> None:
        self.transaction = transaction
        self.revised: list[tuple[Written, Written]] = []
        """Each entry that came out differently: before, and after."""
        self._revisions = transaction.point.timeline.revisions(transaction.point.at)
        self._highest: dict[str, int] = {}
        self._names: dict[str, int] = {}
        for old in later:
            transaction.used_dice.add(old.record.dice)
            for serial in self._serials(old):
                taken = self._highest.get(serial.series, 0)
                self._highest[serial.series] = max(taken, serial.number)
            for event in transaction.game.events(WORLD, old.rows.get(WORLD, b"[]")):
                if isinstance(event, Named):
                    self._names.setdefault(normalise(event.naming.name), old.record.number)

    def insert(self, order: Order, stamp: Stamp, hand: GivenFaces) -> None:
        claims = Claims((), self._highest, self._names)
        new = self.transaction.decide(
            order, self.transaction.command + 1, stamp, hand, claims=claims
        )
        hand.check_all_used()
        self.transaction.add(
            replace(new, record=replace(new.record, corrected_by=self.transaction.command))
        )

    def play(self, old: Written, order: Order, stamp: Stamp, hand: GivenFaces) -> None:
        record = old.record
        claims = Claims(self._serials(old), self._highest, self._names)
        carried = (*record.dice, *record.unused)
        new = self.transaction.decide(order, record.number, stamp, hand, carried, claims)
        hand.check_all_used()
        self._add(old, new.record, new.rows)

    def repeat(self, old: Written) -> None:
        """Play an entry unchanged. If the rules now refuse it, it lapses."""
        record = old.record
        if record.status == "void":
            self.void(old)
            return
        try:
            self.play(old, self.order(old), stamp_of(record), GivenFaces())
        except Refused as refusal:
            if record.verb in MONTH_VERBS:
                raise
            # It keeps its dice and serial numbers, in case it revives.
            rows = {stream: row for stream, row in old.rows.items() if stream == SERIALS}
            for stream, row in rows.items():
                self.transaction.aggregates.apply(stream, row)
            lapsed = replace(
                record,
                status="lapsed",
                lapse=str(refusal),
                dice=(),
                unused=(*record.dice, *record.unused),
                streams=tuple(rows),
            )
            self._add(old, lapsed, rows)

    def void(self, old: Written) -> None:
        self._add(
            old, replace(old.record, status="void", lapse="", dice=(), unused=(), streams=()), {}
        )

    def order(self, old: Written) -> Order:
        return self.transaction.game.order(old.record.part, old.record.verb, old.record.order)

    def _serials(self, old: Written) -> list[Numbered]:
        if SERIALS not in old.rows:
            return []
        events = self.transaction.game.events(SERIALS, old.rows[SERIALS])
        return [event for event in events if isinstance(event, Numbered)]

    def _add(self, old: Written, record: Record, rows: dict[str, bytes]) -> None:
        was, command = old.record, self.transaction.command
        changed = rows != old.rows or _substance(record) != _substance(was)
        record = replace(
            record,
            command=command,
            revision=self._revisions[was.number] + 2 if changed else was.revision,
            corrected_by=command if changed else was.corrected_by,
            replaces=old.position if changed else was.replaces,
        )
        new = Written(self.transaction.next_position, record, rows)
        self.transaction.add(new)
        if changed:
            self.revised.append((old, new))


def _substance(record: Record) -> tuple[object, ...]:
    return record.verb, record.order, record.why, record.secret, record.status, record.dice
