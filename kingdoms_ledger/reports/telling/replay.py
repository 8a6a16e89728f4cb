"""One nation's facts, followed entry by entry through some months."""

from collections.abc import Iterator

from ...core.events import Event
from ...core.ruleset import Facts
from ...core.streams import split_stream
from ...core.world import WORLD
from ...ledger.journal.records import Written
from .reader import Reader


class Replay:
    def __init__(self, reader: Reader, first: int, last: int) -> None:
        point = reader.point
        self._reader = reader
        self._positions = point.months(first, last)
        self._aggregates = point.aggregates_at(point.end_of_month(first - 1))
        self.view = reader.view(self._aggregates)

    def facts(self) -> Facts:
        return self.view.facts(self._reader.nation)

    def entries(self) -> Iterator[Written]:
        """Every entry of those months. The caller applies each before taking the next."""
        reader = self._reader
        shared = {WORLD, *(part.name for part in self.view.game.standard)}
        return reader.point.journal.entries(
            self._positions, lambda record, stream: stream in shared or reader.wants(record, stream)
        )

    def apply(self, written: Written) -> None:
        for _ in self.steps(written):
            pass

    def steps(self, written: Written) -> Iterator[tuple[str, Event]]:
        """Apply the campaign's events, then the nation's, pausing after each with its owner."""
        for owner in dict.fromkeys(("", self._reader.nation)):
            for stream, row in written.rows.items():
                if split_stream(stream)[1] == owner:
                    state = self._aggregates.get(stream)
                    for event in self.view.game.events(stream, row):
                        event.apply(state)
                        yield owner, event
