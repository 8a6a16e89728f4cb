"""Playing old entries again after a correction, with the dice, names and numbers that they had."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext

from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.basics.text import normalise
from ...core.contract.every_place import naming_the_place
from ...core.contract.orders import Order
from ...core.contract.turn import Claims, NameClaim
from ...core.dice.given_faces import GivenFaces
from ...core.model.events import split_stream
from ...core.model.world import SERIALS, WORLD, Named, Numbered
from ...core.parts.calendar import MONTH_VERBS
from ...core.parts.posted import PostedDice, without_posted_faces
from ..journal.records import Record, StoredEntry
from ..recording.transaction import Stamp, Transaction


def stamp_of(record: Record) -> Stamp:
    secrecy = record.secret, record.known_to, record.reason_for
    return Stamp(record.by, record.at, record.why, *secrecy)


class Rerun:
    """Plays the corrected or inserted orders, and then the `later` entries again.

    The dice, names and serial numbers of the later entries are reserved first, so that a new order
    cannot take them.
    """

    def __init__(self, transaction: Transaction, later: Sequence[StoredEntry]) -> None:
        self.transaction = transaction
        self.revised: list[tuple[StoredEntry, StoredEntry]] = []
        """Each entry that came out differently, as it was and as it is now."""
        self._revisions = transaction.point.timeline.revisions(transaction.point.at)
        self._highest: dict[str, int] = {}
        self._names: dict[str, list[NameClaim]] = {}
        for old in later:
            for die in old.record.dice:
                transaction.engine.used_dice.add(die)
            for serial in self._serials(old):
                taken = self._highest.get(serial.series, 0)
                self._highest[serial.series] = max(taken, serial.number)
            self._claim_names(old)

    def _claim_names(self, old: StoredEntry) -> None:
        for form, claim in self._namings(old):
            self._names.setdefault(form, []).append(claim)

    def _namings(self, old: StoredEntry) -> Iterator[tuple[str, NameClaim]]:
        for event in self.transaction.game.events(WORLD, old.rows.get(WORLD, b"[]")):
            if isinstance(event, Named):
                claim = NameClaim(old.record.number, event.id, bool(event.former))
                yield normalise(event.naming.name), claim

    def insert(self, orders: Sequence[Order], stamp: Stamp, given: GivenFaces) -> None:
        """Add an entry for each order, or for none if any is refused. They share the faces."""
        transaction, engine = self.transaction, self.transaction.engine
        claims = Claims(highest=self._highest, names=self._names)
        first, why, secret = transaction.command + len(transaction.entries), stamp.why, stamp.secret
        played = []
        with engine.all_or_none():
            for number, order in enumerate(orders, first):
                with naming_the_place(order, transaction.view, len(orders) > 1):
                    played.append(
                        engine.play(
                            order, number, why=why, secret=secret, given=given, claims=claims
                        )
                    )
            given.check_all_used()
        for number, each in enumerate(played, first):
            record = transaction.record_of(each, number, stamp)
            record = replace(record, corrected_by=transaction.command)
            transaction.add(record, each.rows, settled=each is played[-1])

    def play(self, old: StoredEntry, order: Order, stamp: Stamp, given: GivenFaces) -> None:
        self._add(old, *self._play(order, old.record.number, stamp, given, self._claims(old)))

    def _claims(self, old: StoredEntry) -> Claims:
        """What an old entry may use again: its dice, its serial numbers and its names."""
        was = old.record
        game = self.transaction.game
        rows = (each for each in old.rows.items() if split_stream(each[0])[0] == PostedDice.name)
        dice = without_posted_faces(was.dice, (e for row in rows for e in game.events(*row)))
        return Claims(dice, was.unused, self._tied(old), self._highest, self._names)

    def _play(
        self, order: Order, number: int, stamp: Stamp, given: GivenFaces, claims: Claims
    ) -> tuple[Record, dict[str, bytes]]:
        engine = self.transaction.engine
        with engine.all_or_none() if given else nullcontext():
            played = engine.play(
                order, number, why=stamp.why, secret=stamp.secret, given=given, claims=claims
            )
            given.check_all_used()
        return self.transaction.record_of(played, number, stamp), played.rows

    def repeat(self, old: StoredEntry) -> None:
        """Play an entry again as it was given. If the rules now refuse it, it lapses."""
        record = old.record
        if record.status == "void":
            self.void(old)
            return
        try:
            self.play(old, self.order(old), stamp_of(record), GivenFaces())
        except Refused as refusal:
            if record.verb in MONTH_VERBS:
                raise
            # A lapsed entry keeps its dice and serial numbers, as a later correction may revive it.
            rows = {stream: row for stream, row in old.rows.items() if stream == SERIALS}
            for stream, row in rows.items():
                self.transaction.engine.states.apply(stream, row)
            lapsed = replace(
                record,
                status="lapsed",
                lapse=str(refusal),
                dice=(),
                unused=(*record.dice, *record.unused),
                streams=tuple(rows),
            )
            self._add(old, lapsed, rows)

    def overturn(self, old: StoredEntry, order: Order, stamp: Stamp, given: GivenFaces) -> None:
        """Play an order in place of the overturned entry. It may reuse that entry's names."""
        self._claim_names(old)
        self.play(old, order, stamp, given)

    def try_out(self, old: StoredEntry, order: Order, stamp: Stamp, given: GivenFaces) -> Record:
        """Return the record that `overturn` would add, without changing anything."""
        self._claim_names(old)
        with self.transaction.engine.trial():
            return self._play(order, old.record.number, stamp, given, self._claims(old))[0]

    def void(self, old: StoredEntry) -> None:
        self._add(
            old, replace(old.record, status="void", lapse="", dice=(), unused=(), streams=()), {}
        )

    def order(self, old: StoredEntry) -> Order:
        record = old.record
        order: Order = self.transaction.game.order(record.part, record.verb, record.order)
        return order

    def _serials(self, old: StoredEntry) -> list[Numbered]:
        if SERIALS not in old.rows:
            return []
        events = self.transaction.game.events(SERIALS, old.rows[SERIALS])
        return [event for event in events if isinstance(event, Numbered)]

    def _tied(self, old: StoredEntry) -> list[tuple[str, Numbered]]:
        """Pair each serial number that an entry took with the thing that it was taken for."""
        game, serials = self.transaction.game, self._serials(old)
        while serials and old.record.status == "lapsed":  # a lapsed revision lacks the events
            old = self.transaction.journal.written(old.record.replaces)
        events = (event for stream, row in old.rows.items() for event in game.events(stream, row))
        ties = game.ruleset.serial_ties(events) if serials else {}
        return [(serial.of or ties.get(serial.number, ""), serial) for serial in serials]

    def _add(self, old: StoredEntry, record: Record, rows: dict[str, bytes]) -> None:
        """Add an entry's new version. It gets a new revision number only if it has changed."""
        was, command = old.record, self.transaction.command
        # The entry has been replayed, so its names need no reserving any more.
        for form, claim in self._namings(old):
            self._names[form] = [c for c in self._names.get(form, ()) if c != claim]
        changed = rows != old.rows or _substance(record) != _substance(was)
        record = replace(
            record,
            command=command,
            revision=self._revisions[was.number] + 2 if changed else was.revision,
            corrected_by=command if changed else was.corrected_by,
            replaces=old.position if changed else was.replaces,
        )
        new = self.transaction.add(record, rows)
        if changed:
            self.revised.append((old, new))


def _substance(record: Record) -> tuple[object, ...]:
    """The parts of a record in which a difference counts as a new revision."""
    secrecy = record.secret, record.known_to
    return record.verb, record.order, record.why, secrecy, record.status, record.dice
