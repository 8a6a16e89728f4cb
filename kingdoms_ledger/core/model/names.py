"""Names change and ids do not. An id is a kind and a founding name: `settlement:camelot`."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from ..basics.text import normalise

NATION = "nation"
SETTLEMENT = "settlement"


class Source(Struct, frozen=True):
    """The entry that something came from. A later hide or reveal changes who may know of it."""

    entry: int
    secret: bool


class Naming(Struct, frozen=True):
    name: str
    source: Source


class Thing(Struct):
    """A nation, a settlement, an army: anything in the shared namespace."""

    founded: int
    holders: list[str]
    namings: list[Naming]


Register = tuple[dict[str, Thing], dict[str, list[str]]]
"""Things by id, and ids by normalised name."""


def make_id(kind: str, name: str) -> str:
    return f"{kind}:{normalise(name)}"


def kind_of(thing: str) -> str:
    return thing.partition(":")[0]


class Names:
    """Call it with an id for that thing's name, as one reader may know it.

    Later registers are consulted only for what earlier ones lack. `forgotten` names what no
    longer exists, such as an undone nation, but is never searched by name; for a player it holds
    only what they may know. With `knows`, the names are those of `reader`'s player.
    """

    def __init__(
        self,
        registers: Sequence[Callable[[], Register]],
        forgotten: Callable[[], Register],
        knows: Callable[[Source], bool] | None = None,
        reader: str = "",
    ) -> None:
        self._registers = registers
        self._forgotten = forgotten
        self._knows = knows
        self._reader = reader
        self._speaker = ""

    def __call__(self, thing: str) -> str:
        known = self._known(thing)
        return known[-1].name if known else f"an undisclosed {kind_of(thing)}"

    @property
    def reader(self) -> str:
        """The id of the nation whose player reads, or ""."""
        return self._reader

    @property
    def nation(self) -> str:
        """The name of the nation whose event is being told."""
        return self(self._speaker)

    def speaking_for(self, nation: str) -> "Names":
        names = Names(self._registers, self._forgotten, self._knows, self._reader)
        names._speaker = nation
        return names

    def unfiltered(self) -> "Names":
        return Names(self._registers, self._forgotten)

    def before(self, entry: int, thing: str) -> str:
        """What a thing was called when that entry was given."""
        known = self._known(thing)
        earlier = [naming for naming in known if naming.source.entry < entry] or known[:1]
        return earlier[-1].name if earlier else self(thing)

    def find(self, name: str) -> list[str]:
        """Whatever bears the name or once did: one thing, or a nation and its capital."""
        form = normalise(name)
        for register in self._registers:
            if found := register()[1].get(form):
                if self._knows is None:
                    return found
                return [thing for thing in found if self._answers_to(thing, form)]
        return []

    def can_name(self, thing: str) -> bool:
        """A player names the nations and settlements they have heard of, and what was theirs."""
        if self._knows is None:
            return True
        found = next((t for register in self._registers if (t := register()[0].get(thing))), None)
        if found is None or not self.is_known(thing):
            return False
        return kind_of(thing) in (NATION, SETTLEMENT) or self._reader in found.holders

    def _answers_to(self, thing: str, form: str) -> bool:
        return self.can_name(thing) and any(normalise(n.name) == form for n in self._known(thing))

    def may_know(self, source: Source) -> bool:
        return self._knows is None or self._knows(source)

    def is_known(self, thing: str) -> bool:
        return bool(self._known(thing))

    def renaming(self, thing: str, to: Naming) -> str:
        known = self._known(thing)
        earlier = known[: known.index(to)] if to in known else known
        return f"{earlier[-1].name} is renamed {to.name}." if earlier else ""

    def _known(self, thing: str) -> list[Naming]:
        for register in self._registers:
            if found := register()[0].get(thing):
                if self._knows is None:
                    return found.namings
                # Whoever has held it knows its first name, however it was founded.
                own = found.namings[:1] if self._reader in found.holders else []
                return [n for n in found.namings if n in own or self.may_know(n.source)]
        gone = self._forgotten()[0].get(thing)
        return gone.namings if gone else []
