"""Events, which are the facts that the ledger stores, and the states that are built from them.

A rule never changes a state itself. It emits an event, and the event's `apply` makes the change.
Each part of a game keeps one stream of events for each nation, so applying a stream's events in
order rebuilds that nation's state at any moment, without running any rule.
"""

from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from .names import Names, Source

# The msgspec options of every class that is stored. They are passed as a dict because a type
# checker that saw `frozen=True` would ask each subclass to repeat it.
STORED: dict[str, Any] = {
    "frozen": True,
    "omit_defaults": True,
    "forbid_unknown_fields": True,
}

Prominence = Literal["headline", "plain", "routine"]
"""An event's place in a report: headlines come first, and routine comes last if there is room."""


class State(Struct):
    """What one ruleset or add-on knows of one nation, whose id is `id`.

    A state starts empty, so each field that a subclass adds needs a default.
    """

    id: str


class Event(Struct, **STORED):
    """One fact about one nation. Its tag and fields are stored, so never rename or remove them.

    An event carries its own amounts, and `apply` must read no table, house rule or die. That is why
    a later change to the rules cannot alter a past month.
    """

    audience: ClassVar[Literal["nation", "public", "dm"]] = "nation"
    """Who may read it: its own nation, also the public report, or the DM alone."""
    battle: ClassVar[bool] = False
    """Whether charts mark its month with a battle."""
    prominence: ClassVar[Prominence | None] = None
    """Its place in a report. By default a public event is a headline, and any other is plain."""

    def apply(self, state: Any, /) -> None:
        """Change the state in place."""

    def tell(self, name: Names, /) -> str:
        """The sentence that tells a reader what happened, with its working.

        `name(id)` gives a name as that reader knows it. Return "" for an event not worth telling.
        """
        return ""

    def weigh(self) -> Prominence:
        """This event's place in a report. Override it if that depends on the event's fields."""
        return self.prominence or ("headline" if self.audience == "public" else "plain")

    def hearsay(self, name: Names, /) -> str:
        """A sentence for the public report, used when the house rule `gazette` is on.

        Every player reads it, so it must give away no stock, score or die.
        """
        return ""

    def explain(self, quantity: str, /) -> str:
        """How this event changed a quantity that `tell` does not mention. `why` shows it."""
        return ""

    def outcome(self) -> dict[str, Any]:
        """Fields to add to its entry's JSON, such as a roll's total."""
        return {}


class FollowOn(Event):
    """An event that an earlier entry caused, as a treaty causes each month's payment.

    `source` is that earlier entry. A player who may not know of it is told only the event's
    amounts, as coming from an undisclosed cause.
    """

    source: Source

    def dice_name(self) -> str:
        """The name of the dice in its entry that are as secret as `source`. See SOURCED_DICE."""
        return ""


def stream_of(part: str, nation: str) -> str:
    """The name of a part's stream for one nation. With no nation, it is the shared stream."""
    return f"{part}/{nation}" if nation else part


def split_stream(stream: str) -> tuple[str, str]:
    part, _, nation = stream.partition("/")
    return part, nation


E = TypeVar("E", bound=Event)


class Reworded(FollowOn, Generic[E], tag="core.retold"):
    """Wraps a game's own event, to tell it with another cause.

    A defined sawmill moves lumber with the event of a ruling, and this tells it as the sawmill's
    yield. So no game needs events of its own for treaties or homebrew.
    """

    event: E
    lead: str = ""
    """Words to put before the sentence, such as "Under treaty 1, "."""
    place: str = ""
    """If it is set, its name, `text` and `partner`'s name replace the event's own sentence."""
    text: str = ""
    partner: str = ""
    weight: Prominence | None = None

    def apply(self, state: object) -> None:
        self.event.apply(state)

    def tell(self, name: Names) -> str:
        told = "" if self.place else self.event.tell(name)
        if self.text:
            told = f"{name(self.place)} {self.text}{self.partner and name(self.partner)}."
        return told and self.lead + told

    def weigh(self) -> Prominence:
        return self.weight or ("plain" if self.place else self.event.weigh())


def can_reword(kind: type[Event]) -> bool:
    """Whether an event can be wrapped. It must be stored and read as a wrapper is."""
    config = kind.__struct_config__
    tagged_alike = config.tag_field == "type" and isinstance(config.tag, str)
    return tagged_alike and not config.array_like and kind.audience == "nation"


def unwrapped(event: Event) -> Event:
    return event.event if isinstance(event, Reworded) else event
