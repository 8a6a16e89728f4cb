"""Working out from the docket which journal positions stand: those not undone or replaced.

The game at a position is the result of replaying the rows that stand there. That result never
changes, so a snapshot is never out of date, and an undo writes one row however much it takes back.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from ..positions import Positions
from .docket import Corrected, DocketEvent, Redone, Rewind, Undone, VisibilitySet

A = TypeVar("A", bound=DocketEvent)


class Timeline:
    def __init__(self) -> None:
        self.docket: dict[int, DocketEvent] = {}
        """The first event of each docket row, by position."""
        self._positions: list[int] = []
        self._resumes: dict[int, int] = {}
        """For each docket position, the last position of play that still stands after it."""
        self.visibility: dict[int, list[tuple[int, VisibilitySet]]] = {}
        """Each entry's hides and reveals, with their positions."""

    def add(self, position: int, events: Sequence[DocketEvent]) -> None:
        self._positions.append(position)
        self.docket[position] = main = events[0]
        before = min(position - 1, main.to) if isinstance(main, Rewind) else position - 1
        self._resumes[position] = self._resumes.get(before, before)
        for event in events:
            if isinstance(event, VisibilitySet):
                self.visibility.setdefault(event.entry, []).append((position, event))

    def of_kind(self, kind: type[A], upto: int) -> Iterator[tuple[int, A]]:
        return (
            (p, event) for p, event in self.docket.items() if p <= upto and isinstance(event, kind)
        )

    def standing(self, at: int) -> Positions:
        """The positions to replay for the game at `at`, in order. No docket row is among them."""
        return self._walk_back(at, keep_corrections=False)

    def in_force(self, at: int) -> Positions:
        """The positions of every order, overturn and insert that has not been undone.

        Unlike `standing`, this includes corrections and the old rows that they replaced.
        """
        return self._walk_back(at, keep_corrections=True)

    def _walk_back(self, top: int, keep_corrections: bool) -> Positions:
        ranges = []
        while index := bisect_right(self._positions, top):
            position = self._positions[index - 1]
            event = self.docket[position]
            kept = keep_corrections and isinstance(event, Corrected)
            ranges.append(range(position + (not kept), top + 1))
            top = position - 1 if keep_corrections else self._resumes[position]
            if isinstance(event, Rewind) and not kept:
                top = min(top, event.to)
        return Positions(reversed([*ranges, range(1, top + 1)]))

    def redoable(self, top: int) -> tuple[int, Undone] | None:
        """The undo that a redo would reverse, and its position."""
        while (event := self.docket.get(top)) and not isinstance(event, Corrected):
            if isinstance(event, Undone):
                return top, event
            top = min(event.to if isinstance(event, Redone) else top, top - 1)
        return None

    def reruns(self, entry: int, upto: int) -> list[int]:
        """The positions at which corrections wrote an entry again."""
        return [
            position + 1 + event.rerun.index(entry)
            for position, event in self.of_kind(Corrected, upto)
            if entry in event.rerun
        ]

    def revisions(self, upto: int) -> Counter[int]:
        """How many times each entry has been revised, counting corrections since undone."""
        return Counter(n for _, event in self.of_kind(Corrected, upto) for n in event.revised)
