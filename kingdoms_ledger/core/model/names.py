"""The names of nations, settlements, armies and other things, as each reader knows them.

A name can change, so whatever is stored refers to a thing by its id. An id is the thing's kind and
its first name, such as `settlement:camelot`. `Names` turns ids into names and names into ids.
"""

from collections.abc import Callable, Container, Sequence

from msgspec import Struct

from ..basics.text import normalise

NATION = "nation"
SETTLEMENT = "settlement"


class Source(Struct, frozen=True):
    """The number of the entry that something came from, and whether it was recorded as secret.

    The DM may hide or reveal an entry later, so ask `view.may_know(source)` instead of `secret`.
    """

    entry: int
    secret: bool


class Naming(Struct, frozen=True):
    """A name, and the entry that gave it."""

    name: str
    source: Source


class Thing(Struct):
    """Anything with a name of its own, such as a nation, a settlement or an army."""

    founded: int
    """The month in which it was first named."""
    holders: list[str]
    """The ids of the nations that have held it, ending with the present one."""
    namings: list[Naming]
    """Each name that it has had, ending with the present one."""


Register = tuple[dict[str, Thing], dict[str, list[str]]]
"""Two tables of a campaign's things: each thing by its id, and ids by normalised name."""


def make_id(kind: str, name: str) -> str:
    return f"{kind}:{normalise(name)}"


def kind_of(thing: str) -> str:
    return thing.partition(":")[0]


class Names:
    """Call it with an id for that thing's name, as one reader may know it.

    A thing is looked up in each of the `registers` in turn. `forgotten` is a last resort, for an id
    that no longer exists, such as that of an undone nation. It is never searched by name, and for a
    player it must hold only what they may know.

    For the DM, `knows` is None. For a player, `reader` is their nation's id, and `knows` says which
    entries they may see. A name from any other entry is hidden from them. `met` gives the ids
    of the other nations' armies that the player's reports have named.
    """

    def __init__(
        self,
        registers: Sequence[Callable[[], Register]],
        forgotten: Callable[[], Register],
        knows: Callable[[Source], bool] | None = None,
        reader: str = "",
        met: Callable[[], Container[str]] = tuple,
    ) -> None:
        self._met = met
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
        """The same names, for telling that nation's events: `nation` then gives its name."""
        names = Names(self._registers, self._forgotten, self._knows, self._reader, self._met)
        names._speaker = nation
        return names

    def unfiltered(self) -> "Names":
        """The same names as the DM knows them, with nothing hidden."""
        return Names(self._registers, self._forgotten)

    def before(self, entry: int, thing: str) -> str:
        """What a thing was called when that entry was given."""
        known = self._known(thing)
        earlier = [naming for naming in known if naming.source.entry < entry] or known[:1]
        return earlier[-1].name if earlier else self(thing)

    def find(self, name: str) -> list[str]:
        """The ids of the things that have or once had a name: one, or a nation and its capital."""
        form = normalise(name)
        for register in self._registers:
            if found := register()[1].get(form):
                if self._knows is None:
                    return found
                return [thing for thing in found if self._answers_to(thing, form)]
        return []

    def can_name(self, thing: str) -> bool:
        """Whether this reader may refer to a thing by name.

        A player may name any nation or settlement that they have heard of, and anything else only
        if their nation has held it or met it.
        """
        if self._knows is None:
            return True
        found = next((t for register in self._registers if (t := register()[0].get(thing))), None)
        if found is None or not self.is_known(thing):
            return False
        is_place = kind_of(thing) in (NATION, SETTLEMENT)
        return is_place or self._reader in found.holders or thing in self._met()

    def _answers_to(self, thing: str, form: str) -> bool:
        return self.can_name(thing) and any(normalise(n.name) == form for n in self._known(thing))

    def may_know(self, source: Source) -> bool:
        return self._knows is None or self._knows(source)

    def is_known(self, thing: str) -> bool:
        """Whether this reader knows any name for the thing."""
        return bool(self._known(thing))

    def renaming(self, thing: str, to: Naming) -> str:
        """The sentence that tells of a rename, or "" if this reader knew no earlier name."""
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
