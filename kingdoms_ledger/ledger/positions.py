"""A set of journal positions, kept as ranges."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, groupby


class Positions:
    """A sorted sequence of positions. It can be indexed, so `bisect` can search it."""

    def __init__(self, ranges: Iterable[range]) -> None:
        self.ranges = [span for span in ranges if span]
        self._starts = [span.start for span in self.ranges]
        self._counts = list(accumulate(map(len, self.ranges), initial=0))

    @classmethod
    def of(cls, positions: Iterable[int]) -> "Positions":
        runs = groupby(enumerate(sorted(positions)), lambda pair: pair[1] - pair[0])
        each = ([position for _, position in run] for _, run in runs)
        return cls(range(run[0], run[-1] + 1) for run in each)

    def __len__(self) -> int:
        return self._counts[-1]

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.ranges)

    def __getitem__(self, index: int) -> int:
        which = bisect_right(self._counts, index) - 1
        return self.ranges[which][index - self._counts[which]]

    def __contains__(self, position: int) -> bool:
        which = bisect_right(self._starts, position)
        return which > 0 and position in self.ranges[which - 1]

    @property
    def last(self) -> int:
        return self.ranges[-1][-1] if self.ranges else 0

    @property
    def is_unbroken(self) -> bool:
        """Whether it holds every position from 1 to its last."""
        return len(self) == self.last

    def between(self, after: int, upto: int) -> "Positions":
        return Positions(range(max(s.start, after + 1), min(s.stop, upto + 1)) for s in self.ranges)

    def gaps(self, upto: int) -> "Positions":
        """The positions from 1 to `upto` that are not among these."""
        starts = [1, *(span.stop for span in self.ranges)]
        return Positions(map(range, starts, [*self._starts, upto + 1]))

    def after(self, position: int) -> "Positions":
        return self.between(position, self.last)
