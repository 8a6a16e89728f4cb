"""One command being written: its entries are decided in memory, then committed as one."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, cast

from msgspec import Raw, Struct

from ...core.calendar import Advance, Close, Open
from ...core.dice import Ask, Die, EntryDice, GivenFaces, UsedDice
from ...core.errors import Malformed, Refused
from ...core.game import encode
from ...core.names import Names
from ...core.orders import Order, bind, references
from ...core.syntax import ParsedOrder
from ...core.text import checked_name, checked_text
from ...core.turn import Claims, Turn
from ...core.view import View, split_stream
from ...core.world import WORLD, World
from ..journal.docket import DocketEvent
from ..journal.records import DOCKET, Record, Written
from ..replay.aggregates import Aggregates
from ..replay.point_in_time import PointInTime


class Stamp(Struct, frozen=True):
    """Who gave an entry, when and why."""

    by: str
    at: int
    why: str = ""
    secret: bool = False

    @classmethod
    def now(cls, by: str, why: str = "", secret: bool = False) -> "Stamp":
        why = checked_text(why, "The reason") if why.strip() else ""
        return cls(checked_name(by), time.time_ns() // 10**6, why, secret)


class Transaction:
    """Builds on the game as it stood at `base`; by default, as it stands."""

    def __init__(self, point: PointInTime, base: int | None = None) -> None:
        self.point = point
        self.journal = point.journal
        self.game = point.journal.game
        self.command = point.last_number + 1
        self.entries: list[Written] = []
        self.advice: list[str] = []
        self.cautions: list[tuple[int, str]] = []
        """Each with the entry that it is about."""
        self._base = point.standing if base is None else point.timeline.standing(base)
        self.aggregates = Aggregates(self.journal, self._base)
        registers = [lambda: self.world.register(), *([] if base is None else [point.register])]
        self.view: View[Any] = View(self.game, self.aggregates, Names(registers, point.forgotten))
        self.used_dice = UsedDice(self._dice_in)

    @property
    def world(self) -> World:
        return cast(World, self.aggregates.get(WORLD))

    @property
    def next_position(self) -> int:
        return self.point.head + len(self.entries) + 1

    def read(self, parsed: ParsedOrder) -> Order:
        if not issubclass(parsed.command, Order):
            raise Refused(f"{parsed.command.verb} only answers a question; it is not an order.")
        return cast(Order, bind(parsed.command, parsed.typed, self.view))

    def give(self, parsed: ParsedOrder, by: str, ask: Ask | None = None) -> None:
        """Add the entries of one order. If it is refused, the draft is as it was."""
        order = self.read(parsed)
        stamp = Stamp.now(parsed.by or by, parsed.why, parsed.secret or order.is_secret())
        hand = GivenFaces(parsed.dice, ask)
        if not isinstance(order, Advance):
            self._enter([order], stamp, hand)
            return
        if order.from_ is not None and order.from_ != self.world.month:
            raise Refused(
                f"It is month {self.world.month}, not month {order.from_}, so nothing was "
                'advanced. "kingdoms log --last 5" shows what was recorded last.'
            )
        if parsed.dice and order.months > 1:
            raise Refused("--dice goes with a single month. Advance one month at a time.")
        for done in range(order.months):
            self._enter([Close(), Open()], stamp, hand)
            if order.months > 1:
                self.journal.progress("Advancing", done + 1, order.months)

    def _enter(self, orders: Sequence[Order], stamp: Stamp, hand: GivenFaces) -> None:
        decided: list[Written] = []
        try:
            for order in orders:
                number = self.command + len(self.entries) + len(decided)
                decided.append(self.decide(order, number, stamp, hand, offset=len(decided)))
            hand.check_all_used()
        except Refused:
            self.aggregates.restore({stream for written in decided for stream in written.rows})
            raise
        self.cautions += ((number, text) for text in hand.shortfalls())
        for written in decided:
            self.add(written, settled=written is decided[-1])

    def decide(
        self,
        order: Order,
        number: int,
        stamp: Stamp,
        hand: GivenFaces,
        carried: Sequence[Die] = (),
        claims: Claims = Claims(),  # noqa: B008 (frozen)
        offset: int = 0,
    ) -> Written:
        """Run an order's rule and apply its events. The result must then be added."""
        part = self.game.part_of(type(order))
        if part is None or part not in (WORLD, self.game.ruleset.name, *self.world.addons):
            raise Refused(f"{order.verb} belongs to an add-on that is not in play at that point.")
        if order.needs_reason and not stamp.why:
            raise Malformed(f'{order.verb} needs its reason on the record: add --why "…".')
        cup = EntryDice(self.journal.secret, self.used_dice, hand, carried)
        turn = Turn(self.view, cup, number, stamp.why, stamp.secret, claims)
        things = self.world.things
        named = [things[thing].holders[-1] for thing in references(order) if thing in things]
        try:
            turn.play(order)
        except Refused:
            self.aggregates.restore(turn.emitted)
            raise
        self.advice += turn.advice
        self.cautions += ((number, text) for text in turn.cautions)
        rows = {stream: b"[%b]" % b",".join(row) for stream, row in sorted(turn.emitted.items())}
        touched = [nation for stream in turn.emitted if (nation := split_stream(stream)[1])]
        record = Record(
            number=number,
            command=self.command,
            month=self.world.month,
            part=part,
            verb=order.verb,
            order=Raw(encode(order)),
            by=stamp.by,
            at=stamp.at,
            why=stamp.why,
            secret=turn.secret,
            rules=self.game.version(self.world.addons),
            actor=(named or touched or [""])[0] if order.by_player else "",
            # A nation that is only named, as the target of a march is, is not told of it.
            nations=tuple(dict.fromkeys(named[:1] + touched)),
            dice=tuple(cup.rolled),
            unused=tuple(cup.unused()),
            streams=tuple(rows),
        )
        return Written(self.next_position + offset, record, rows)

    def add(self, written: Written, settled: bool = True) -> None:
        self.entries.append(written)
        self.used_dice.add(written.record.dice)
        self.aggregates.note(written.position, written.rows, settled)

    def docket_entry(self, verb: str, stamp: Stamp, month: int, *acts: DocketEvent) -> Written:
        """The entry of a correction, a dispute or the like, which opens its command."""
        record = Record(
            number=self.command,
            command=self.command,
            month=month,
            part=DOCKET,
            verb=verb,
            order=Raw(b"{}"),
            by=stamp.by,
            at=stamp.at,
            why=stamp.why,
            secret=stamp.secret,
            streams=(DOCKET,),
        )
        return Written(self.point.head + 1, record, {DOCKET: encode(acts)})

    def repeats_last_command(self) -> bool:
        """Whether it gives the same orders as the command just before."""
        base, count = self._base, len(self.entries)
        if not 0 < count < len(base):
            return False
        last = [
            record for _, record in self.journal.records(base.after(base[len(base) - count] - 1))
        ]
        return last[0].number == last[-1].command and all(
            (old.verb, old.order, old.why) == (new.record.verb, new.record.order, new.record.why)
            for old, new in zip(last, self.entries, strict=True)
        )

    def commit(self) -> None:
        self.journal.append(self.point.hash, self.entries)
        self.journal.store.keep_snapshots(self.aggregates.snapshots)

    def _dice_in(self, month: int) -> Iterator[Die]:
        if self._base and month <= self.journal.record(self._base.last).month:
            this_month = self._base.after(self.point.end_of_month(month - 1))
            for _, record in self.journal.records(this_month):
                yield from record.dice
