"""One command being written. Its entries are worked out in memory, then committed together."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, cast

from msgspec import Raw, Struct

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused, Suggestion
from ...core.basics.messages import Call, Message, Option
from ...core.basics.text import checked_name, checked_text, plural
from ...core.contract.every_place import naming_the_place, spread
from ...core.contract.fields import bind
from ...core.contract.game import encode
from ...core.contract.orders import Order
from ...core.contract.values import NATION
from ...core.contract.view import View
from ...core.dice.given_faces import Ask, GivenFaces
from ...core.dice.keyed import Die, UsedDice, keyed_face
from ...core.engine.engine import Engine, Played
from ...core.language.syntax import ParsedOrder
from ...core.model.names import Names
from ...core.model.world import World
from ...core.parts.calendar import Advance, Close
from ...core.parts.players import SetPlayer
from ..journal.docket import DocketEvent
from ..journal.records import DOCKET, Record, StoredEntry
from ..player_view import player_view
from ..replay.aggregates import Aggregates
from ..replay.point_in_time import PointInTime
from ..requests.closing import before_closing, expire_offers
from ..requests.inbox import InboxDraft
from ..requests.lookup import sent_by
from .unsighted import unsighted


class Stamp(Struct, frozen=True):
    """Who gave an entry, when and why."""

    by: str
    at: int
    why: str = ""
    secret: bool = False
    known_to: tuple[str, ...] = ()
    reason_for: str = ""
    """The nation whose player gave `why`, which is then kept from other nations."""

    @classmethod
    def now(
        cls, by: str, why: str = "", secret: bool = False, known_to: tuple[str, ...] = ()
    ) -> "Stamp":
        why = checked_text(why, "The reason") if why.strip() else ""
        return cls(
            checked_name(by), time.time_ns() // 10**6, why, secret or bool(known_to), known_to
        )


Step = tuple[Order, Stamp, GivenFaces]
"""An order that is ready to be played."""


class Transaction:
    """The entries, requests and warnings of one command.

    It plays on the game as it stands, or for a correction as it stood at position `base`.
    `known_to` names the nations that may read each order that has no secrecy of its own.
    """

    def __init__(
        self, point: PointInTime, base: int | None = None, known_to: Sequence[str] = ()
    ) -> None:
        self.known_to = known_to
        self.point = point
        self.journal = point.journal
        self.game = point.journal.game
        self.command = point.last_number + 1
        self.entries: list[StoredEntry] = []
        self.requests = InboxDraft(point)
        self.advice: list[Suggestion] = []
        self.cautions: list[tuple[int, Suggestion]] = []
        """Warnings for the DM, each with the number of the entry that it is about."""
        self._base = point.standing if base is None else point.timeline.standing(base)
        self.aggregates = Aggregates(self.journal, self._base)
        later = [] if base is None else [point.register]
        self.engine = Engine(
            self.game,
            self.aggregates.states,
            partial(keyed_face, self.journal.secret),
            UsedDice(self._dice_in),
            lambda own: Names([own, *later], point.forgotten),
        )
        self.view = self.engine.view

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def is_empty(self) -> bool:
        return not (self.entries or self.requests.events)

    def view_for(self, nation: str) -> View[Any]:
        """The game with this command's entries so far, as a nation's player may know it."""
        return player_view(self.point, nation, self.view.states, uncommitted=True)

    def warn(self, entry: int, text: Message, mend: Call | str = "") -> None:
        """Warn the DM about an entry. `mend` is the command to give if the entry was a slip."""
        self.cautions.append((entry, Suggestion(spell(text), spell(mend))))

    def read(self, parsed: ParsedOrder) -> Order:
        if not issubclass(parsed.command, Order):
            raise Refused(f"{parsed.command.verb} only answers a question; it is not an order.")
        return cast(Order, bind(parsed.command, parsed.typed, self.view))

    def nations_named(self, names: Sequence[str], option: str = "known-to") -> tuple[str, ...]:
        """The ids of the nations with these names. A refusal names `option` as the cause."""
        try:
            return tuple(dict.fromkeys(NATION.read(name, self.view) for name in names))
        except Refused as refusal:
            raise Refused(Option(option), ": ", refusal.message, wraps=refusal) from None

    def step_for(self, parsed: ParsedOrder, by: str, ask: Ask | None) -> Step:
        order = self.read(parsed)
        secret = parsed.secret or order.is_secret()
        known_to = self.nations_named(parsed.known_to or (() if secret else self.known_to))
        stamp = Stamp.now(parsed.by or by, parsed.why, secret, known_to)
        return order, stamp, GivenFaces(parsed.dice, ask)

    def give(self, parsed: ParsedOrder, by: str, ask: Ask | None = None) -> None:
        """Add the entries of one parsed order. If it is refused, nothing is changed."""
        order, stamp, given = self.step_for(parsed, by, ask)
        if isinstance(order, Advance):
            if parsed.dice and order.months > 1:
                raise Refused(
                    Option("dice"), " goes with a single month. Advance one month at a time."
                )
            self.advance(order, stamp, given)
            return
        self.enter(order, stamp, given)
        if isinstance(order, SetPlayer):
            self._warn_of_last_players_requests(order.nation)

    def advance(self, order: Advance, stamp: Stamp, given: GivenFaces) -> None:
        """Play the months of an advance, unless it names another month or orders still wait."""
        if order.from_ is not None and order.from_ != self.world.month:
            raise Refused(
                f"It is month {self.world.month}, not month {order.from_}, so nothing was "
                "advanced. The log shows what was recorded last.",
                suggestion=Call("log", options=[Option("last", 5)]),
            )
        cautions = before_closing(self.requests, self.engine, order, not self.entries)
        close = len(self.entries)
        for done in range(order.months):
            self.enter(order, stamp, given)
            if order.months > 1:
                self.journal.progress("Advancing", done + 1, order.months)
        self.cautions += ((self.command + close, caution) for caution in cautions)
        for entry in self.entries[close:]:
            if entry.record.verb == Close.verb:
                expire_offers(self.requests, self.view, entry.record.month, entry.position)

    def enter(self, order: Order, stamp: Stamp, given: GivenFaces) -> None:
        """Play one order, or one month of an advance, and add its entries."""
        self.enter_together([(order, stamp, given)])

    def enter_together(self, steps: Iterable[Step]) -> None:
        """Play several orders and add their entries. If any is refused, nothing is changed.

        Each step is taken from `steps` only once those before it have been played.
        """
        first, engine = self.command + len(self.entries), self.engine
        done: list[tuple[Played, Stamp]] = []
        cautions: list[tuple[int, Suggestion]] = []
        with engine.all_or_none():
            for order, stamp, given in steps:
                played = self._play(order, first + len(done), stamp, given)
                given.check_all_used()
                done += ((each, stamp) for each in played)
                last = first + len(done) - 1
                cautions += ((last, Suggestion(text)) for text in given.shortfalls())
        for number, (each, stamp) in enumerate(done, first):
            self.advice += each.advice
            self.cautions += ((number, caution) for caution in each.cautions)
            self.cautions += ((number, c) for c in unsighted(each, self.view, self.view_for))
            self.add(self.record_of(each, number, stamp), each.rows, settled=each is done[-1][0])
        self.cautions += cautions

    def _play(self, order: Order, first: int, stamp: Stamp, given: GivenFaces) -> Sequence[Played]:
        """Play an order's entries: two for a month, one for each of many places, or else one."""
        why, secret = stamp.why, stamp.secret
        if isinstance(order, Advance):
            return self.engine.play_month(first, why=why, secret=secret, given=given)
        played, orders = [], spread(order, self.view)
        for number, each in enumerate(orders, first):
            with naming_the_place(each, self.view, len(orders) > 1):
                played.append(self.engine.play(each, number, why=why, secret=secret, given=given))
        return played

    def _warn_of_last_players_requests(self, nation: str) -> None:
        if count := len(sent_by(self.point, self.requests.inbox, nation)):
            waits = plural(count, "request that was", "requests that were")
            text = f"{self.view.name(nation)} still has {waits} sent before this change of player."
            self.warn(self.entries[-1].record.number, text, Call("inbox"))

    def record_of(self, played: Played, number: int, stamp: Stamp) -> Record:
        is_own_affair = played.nations == (stamp.reason_for,) and not played.secret
        return Record(
            number=number,
            command=self.command,
            month=played.month,
            part=played.part,
            verb=played.order.verb,
            order=Raw(encode(played.order)),
            by=stamp.by,
            at=stamp.at,
            why=stamp.why,
            secret=played.secret,
            known_to=stamp.known_to,
            reason_for="" if is_own_affair else stamp.reason_for,
            rules=self.game.version(self.world.addons),
            actor=played.actor,
            nations=played.nations,
            dice=played.dice,
            unused=played.unused,
            streams=tuple(played.rows),
        )

    def add(self, record: Record, rows: dict[str, bytes], settled: bool = True) -> StoredEntry:
        """Put an entry at the next position. The engine has already applied its rows.

        `settled` is False if the engine has applied a later entry too, which rules out a snapshot.
        """
        self.entries.append(StoredEntry(self.point.head + len(self.entries) + 1, record, rows))
        self.aggregates.note(self.entries[-1].position, rows, settled)
        return self.entries[-1]

    def docket_entry(
        self, verb: str, stamp: Stamp, month: int, *events: DocketEvent
    ) -> StoredEntry:
        """Make the entry for a correction, a dispute or the like. It comes first in its command."""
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
            known_to=stamp.known_to,
            streams=(DOCKET,),
        )
        return StoredEntry(self.point.head + 1, record, {DOCKET: encode(events)})

    def repeats_last_command(self) -> bool:
        """Whether this command gives the same orders as the previous one."""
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
        by = self.entries[0].record.by if self.entries else ""
        batch = self.requests.batch(len(self.entries), by)
        self.journal.append(self.point.hash, self.entries, batch)
        self.journal.store.keep_snapshots([*self.aggregates.snapshots, *self.requests.snapshots()])

    def _dice_in(self, month: int) -> Iterator[Die]:
        if self._base and month <= self.journal.record(self._base.last).month:
            this_month = self._base.after(self.point.end_of_month(month - 1))
            for _, record in self.journal.records(this_month):
                yield from record.dice
