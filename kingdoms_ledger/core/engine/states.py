"""The states that the engine plays on, kept in memory so that changes can be taken back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from msgspec import DecodeError, Struct

from ..contract.game import Game, decoder, encode, unreadable
from ..model.events import State

_REBASE_BYTES = 16_000


class _StreamHistory(Struct):
    """A stream's present state, and what is needed to rebuild it without its latest rows."""

    state: State
    base: bytes | None = None
    """The encoded state before `rows` were applied. None means the state that `load` gives."""
    rows: list[bytes] = []
    size: int = 0


def fold(game: Game, stream: str, state: State, rows: Iterable[bytes]) -> None:
    """Apply the events of some stored rows to a state, in order."""
    try:
        for row in rows:
            for event in game.row_decoder(stream)(row):
                event.apply(state)
    except (DecodeError, LookupError, TypeError, ValueError) as fault:
        raise unreadable(f"an event of {stream}", fault) from fault


class MemoryStates:
    """The state of each stream, loaded when it is first asked for.

    `load` gives a fresh copy of a stream's starting state. By default every stream starts empty.
    To take a change back, the state is rebuilt from a saved copy and the rows that remain. So an
    order that succeeds costs no copy at all.
    """

    def __init__(self, game: Game, load: Callable[[str], State] | None = None) -> None:
        self._game = game
        self._load = load or game.empty_state
        self._streams: dict[str, _StreamHistory] = {}
        self._changed: list[str] = []
        """The stream of each row since the outermost savepoint."""
        self._savepoints = 0

    def get(self, stream: str) -> State:
        if stream not in self._streams:
            self._streams[stream] = _StreamHistory(self._load(stream))
        return self._streams[stream].state

    def apply(self, stream: str, row: bytes) -> None:
        fold(self._game, stream, self.get(stream), [row])
        self.applied({stream: row})

    def applied(self, rows: Mapping[str, bytes]) -> None:
        """Take note of rows whose events the caller has already applied to the states."""
        for stream, row in rows.items():
            kept = self._streams[stream]
            kept.rows.append(row)
            kept.size += len(row)
        self._changed += rows
        self._settle()

    @contextmanager
    def savepoint(self) -> Iterator[Callable[[], None]]:
        """Mark this moment, and give a function that takes back whatever is applied after it."""
        mark = len(self._changed)
        self._savepoints += 1
        try:
            yield lambda: self._roll_back(mark)
        finally:
            self._savepoints -= 1
            self._settle()

    def clone(self) -> "MemoryStates":
        saved = {stream: encode(kept.state) for stream, kept in self._streams.items()}
        return MemoryStates(self._game, lambda stream: self._restore(stream, saved.get(stream)))

    def _restore(self, stream: str, saved: bytes | None) -> State:
        if saved is None:
            return self._load(stream)
        state: State = decoder(type(self._streams[stream].state))(saved)
        return state

    def _roll_back(self, mark: int) -> None:
        changed, self._changed[mark:] = self._changed[mark:], []
        for stream in changed:
            self._streams[stream].size -= len(self._streams[stream].rows.pop())
        for stream in set(changed):
            self.rebuild(stream)

    def rebuild(self, stream: str, pending: Iterable[bytes] = ()) -> None:
        """Make a stream's state again from its rows, then from `pending` rows not yet applied."""
        kept = self._streams[stream]
        kept.state = self._restore(stream, kept.base)
        fold(self._game, stream, kept.state, [*kept.rows, *pending])

    def _settle(self) -> None:
        """Save a new copy once replaying the rows would cost more than reading it."""
        if self._savepoints:
            return
        for stream in self._changed:
            kept = self._streams[stream]
            if kept.size > max(_REBASE_BYTES, len(kept.base or b"")):
                kept.base, kept.rows, kept.size = encode(kept.state), [], 0
        self._changed.clear()
