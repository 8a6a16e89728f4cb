"""The ledger as it stood at one position. Commands that are written later do not affect it."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import Any, Literal, TypeVar, cast

from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ...core.contract.view import View
from ...core.model.names import Names, Register
from ...core.model.world import WORLD, Named, World
from ..journal.chain import seal_text
from ..journal.docket import Corrected
from ..journal.records import DOCKET, Record
from ..journal.requests import RequestMark
from ..journal.storage import Journal
from ..journal.timeline import Timeline
from ..positions import Positions
from .aggregates import Aggregates

Status = Literal["standing", "undone", "void", "lapsed"]
T = TypeVar("T")


class PointInTime:
    """The ledger up to and including position `at`.

    `present` is the point at the journal's last position, `head`. Who may read an entry is always
    judged there, so that hiding an entry also hides it in readings of the past.
    """

    def __init__(self, journal: Journal, present: "PointInTime | None" = None, at: int = 0) -> None:
        self.journal = journal
        self.present: PointInTime = present or self
        self.head: int
        self.hash: str
        self.head, self.hash = (present.head, present.hash) if present else journal.head()
        self.timeline: Timeline = present.timeline if present else journal.timeline(self.head)
        self.at = at or self.head
        self.standing: Positions = self.timeline.standing(self.at)
        self.aggregates = Aggregates(journal, self.standing)
        self._made: dict[Hashable, Any] = {}

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Call `make` the first time that `key` is asked for at this point, and keep the result."""
        if key not in self._made:
            self._made[key] = make()
        return cast(T, self._made[key])

    def _record(self, position: int) -> Record:
        """Every search of the journal begins at the same few rows, so each is read only once."""
        return self.present.once(("record", position), lambda: self.journal.record(position))

    @property
    def world(self) -> World:
        return cast(World, self.aggregates.get(WORLD))

    @cached_property
    def in_force(self) -> Positions:
        return self.timeline.in_force(self.at)

    @cached_property
    def last_number(self) -> int:
        """The highest entry number so far."""
        if not self.at:
            return 0
        last = self._record(self.at)
        inserted = (event.entries[-1] for _, event in self.timeline.of_kind(Corrected, self.at))
        return max(last.number, last.command, *inserted)

    @cached_property
    def last_request(self) -> RequestMark:
        """The last row of requests. A past point leaves out those sent after its own command."""
        return self.journal.requests.upto(self.at, and_after=self.present is self)

    def seal(self) -> str:
        return self.once("seal", lambda: seal_text(self.last_number, self._last_hash()))

    def _last_hash(self) -> str:
        last = self.last_request
        return last.hash if last.position == self.at else self.journal.hash_at(self.at)

    def at_position(self, position: int) -> "PointInTime":
        return PointInTime(self.journal, self.present, position)

    def as_of(self, entry: int | None) -> "PointInTime":
        """The point just after the command that first recorded an entry. None gives this point."""
        return self if entry is None else self.at_position(self.end_of_command(entry))

    def end_of_command(self, entry: int) -> int:
        """The last position of the command that first recorded an entry."""
        if not 1 <= entry <= self.last_number:
            raise Refused(
                f"There is no entry {entry}: they run from 1 to {self.last_number}.",
                suggestion=Call("log"),
                kind="unknown",
                facts={"what": "entry", "typed": str(entry), "near": []},
            )
        positions = range(1, self.at + 1)
        return bisect_right(positions, entry, key=lambda p: self._record(p).command)

    def start_of_command(self, position: int) -> int:
        """The first position of the command that wrote a position."""
        record = self._record(position)
        for start, correction in self.timeline.of_kind(Corrected, position):
            if correction.number == record.command:
                return start
        return position - (record.number - record.command)

    def positions_of(self, entry: int) -> list[int]:
        """Every position at which an entry was written, first to last."""
        end = self.end_of_command(entry)
        start = self.start_of_command(end)
        first = start + entry - self._record(start).number
        reruns = self.timeline.reruns(entry, self.at)
        was_inserted = first != start and start in self.timeline.docket
        return reruns if was_inserted else [first, *reruns]

    def position(self, entry: int) -> int:
        """The position of an entry's current revision.

        An undone entry is at its first position, since undo takes back its corrections before it.
        """
        return self._standing_reruns.get(entry) or self.positions_of(entry)[0]

    @cached_property
    def _standing_reruns(self) -> dict[int, int]:
        found: dict[int, int] = {}
        for span in self.standing.ranges:
            if isinstance(event := self.timeline.docket.get(span.start - 1), Corrected):
                found.update(zip(event.rerun, span, strict=False))
        return found

    def status(self, position: int, record: Record) -> Status:
        if record.part != DOCKET:
            return record.status if position in self.standing else "undone"
        is_correction = isinstance(self.timeline.docket[position], Corrected)
        return "undone" if is_correction and position not in self.in_force else "standing"

    def undone(self) -> dict[int, Record]:
        """The orders that were taken back, by position."""
        return self._undone

    @cached_property
    def _undone(self) -> dict[int, Record]:
        return {
            position: record
            for position, record in self.journal.records(self.in_force.gaps(self.at))
            # Leave out rows that an undone correction had only replayed: those entries still stand.
            if record.number >= record.command and record.part != DOCKET
        }

    def fell_in(self, undone: Record, first: int, last: int) -> bool:
        """Whether an undone entry belongs in a report of months `first` to `last`.

        If whole months were undone, their entries belong to the current month.
        """
        return first <= undone.month and (undone.month <= last or last == self.world.month)

    def check_month(self, month: int | None) -> int:
        """Return the month, or the current one for None. Refuse one that the ledger lacks."""
        month, adopted_in = self._reached(month), self.world.adopted_in or 0
        if 0 < month < adopted_in and self._record(self.end_of_month(month)).month != month:
            raise Refused(
                f"Month {month} was played before this ledger, which took the game over in month "
                f"{adopted_in}. The numbers that it began with are in month 0."
            )
        return month

    def _reached(self, month: int | None) -> int:
        now = self.world.month
        if month is not None and not 0 <= month <= now:
            raise Refused(f"Month {month} has not been played: the months so far are 0 to {now}.")
        return now if month is None else month

    def end_of_month(self, month: int) -> int:
        """The position of a month's close. For the current month, that of its latest entry."""
        if month >= self.world.month:
            return self.standing.last
        count = bisect_right(self.standing, month, key=lambda p: self._record(p).month)
        return self.standing[count - 1] if count else 0

    def months(self, first: int, last: int) -> Positions:
        """The positions that stand in months `first` to `last`."""
        return self.standing.between(self.end_of_month(first - 1), self.end_of_month(last))

    def aggregates_at(self, position: int) -> Aggregates:
        """The game at an earlier position, as a new copy that the caller may replay further."""
        return Aggregates(self.journal, self.standing.between(0, position))

    def aggregates_in(self, month: int | None) -> Aggregates:
        """The game at a month's end. For a month that an adoption skipped, the game in month 0."""
        if self._reached(month) == self.world.month:
            return self.aggregates
        return self.aggregates_at(self.end_of_month(self._reached(month)))

    def names(self) -> Names:
        """The DM's lookup from a thing's id to its name. It includes secret names."""
        return Names([self.register, self.present.register], self.present.forgotten)

    def view(self, month: int | None = None) -> View[Any]:
        """The DM's view at a month's end, with every secret. A player's is `player_view`."""
        return View(self.journal.game, self.aggregates_in(self.check_month(month)), self.names())

    def register(self) -> Register:
        return self.world.register()

    def forgotten(self) -> Register:
        """The names of everything that ever existed, including what was undone or voided."""
        return self._every_name.register()

    @cached_property
    def _every_name(self) -> World:
        world = World("")
        for _, event in self.namings():
            event.apply(world)
        return world

    def namings(self) -> Iterator[tuple[int, Named]]:
        """Every name ever given, standing or not, with its position."""
        for row in self.journal.store.rows(WORLD, 0, self.head):
            for event in self.journal.game.events(WORLD, row.state):
                if isinstance(event, Named):
                    yield row.originator_version, event
