"""Replays some months entry by entry. One replay serves any number of readers."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...core.dice.keyed import Die
from ...core.model.events import Event, State, split_stream
from ...core.model.world import SERIALS
from ...ledger.journal.records import Record, StoredEntry
from ...ledger.secrecy import is_shared
from .reader import Reader


class Replay:
    """It follows the campaign's own streams, and those of its readers' nations."""

    def __init__(self, readers: Sequence[Reader], first: int, last: int) -> None:
        self._readers = {reader.nation: reader for reader in readers}
        self._point = point = readers[0].point
        self._dm = readers[0].dm
        self._positions = point.months(first, last)
        self.states = point.aggregates_at(point.end_of_month(first - 1))

    def entries(self) -> Iterator[StoredEntry]:
        """Every entry of those months. The caller applies each before taking the next."""
        return self._point.journal.entries(self._positions, self._wanted)

    def events(self, written: StoredEntry, owner: str) -> Iterator[tuple[Event, State]]:
        """An entry's events for one nation, each paired with the state to apply it to.

        An `owner` of "" asks for the campaign's own events.
        """
        for stream, row in written.rows.items():
            if split_stream(stream)[1] == owner:
                state = self.states.get(stream)
                for event in self._point.journal.game.events(stream, row):
                    yield event, state

    def changes_campaign(self, written: StoredEntry) -> bool:
        """Whether an entry has events that belong to no nation, such as a new house rule."""
        return any(not split_stream(stream)[1] for stream in written.rows)

    def apply(self, written: StoredEntry, owner: str) -> None:
        for event, state in self.events(written, owner):
            event.apply(state)

    def shares(self, written: StoredEntry) -> Iterator[tuple[Reader, StoredEntry]]:
        """The readers that an entry may concern, each with the rows and dice that they could see.

        A month's entry holds the rows and dice of every nation. They are sorted by nation once,
        because filtering them again for each reader would take quadratic time.
        """
        record = written.record
        nations = self._audience(record)
        if self._dm or len(nations) < 3:
            yield from ((self._readers[nation], written) for nation in nations)
            return
        rows: dict[str, dict[str, bytes]] = {}
        for stream, row in written.rows.items():
            rows.setdefault(split_stream(stream)[1], {})[stream] = row
        dice: dict[str, list[tuple[int, Die]]] = {}
        for index, die in enumerate(record.dice):
            dice.setdefault(die.seen_by, []).append((index, die))
        for nation in nations:
            share = written
            if nation:
                seen = tuple(die for _, die in sorted(dice.get("", []) + dice.get(nation, [])))
                own = rows.get("", {}) | rows.get(nation, {})
                share = StoredEntry(written.position, replace(record, dice=seen), own)
            yield self._readers[nation], share

    def _audience(self, record: Record) -> list[str]:
        if is_shared(record) or len(self._readers) == 1:
            return list(self._readers)
        told = next(iter(self._readers.values())).secrecy.access(record).known_to
        return [n for n in dict.fromkeys(("", *record.nations, *told)) if n in self._readers]

    def _wanted(self, record: Record, stream: str) -> bool:
        if stream == SERIALS:
            return False
        owner = split_stream(stream)[1]
        return self._dm or not owner or owner in self._readers or "" in self._readers
