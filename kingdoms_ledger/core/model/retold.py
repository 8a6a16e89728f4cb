"""A game's own event, recorded with another cause than the one that it would tell of."""

from typing import Generic, TypeVar

from .events import Event, FollowOn, Prominence
from .names import Names

E = TypeVar("E", bound=Event)


class Retold(FollowOn, Generic[E], tag="core.retold"):
    """A sawmill moves lumber as a ruling does, so no game needs an event for it."""

    event: E
    lead: str = ""
    """Words before the sentence: "Under treaty 1, "."""
    place: str = ""
    """With one, the sentence is its name, `text` and `partner`'s name. Else it is the event's."""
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


def can_retell(kind: type[Event]) -> bool:
    """Whether it can share a stream with a Retold, and has the same readers."""
    config = kind.__struct_config__
    tagged_alike = config.tag_field == "type" and isinstance(config.tag, str)
    return tagged_alike and not config.array_like and kind.audience == "nation"


def unwrapped(event: Event) -> Event:
    return event.event if isinstance(event, Retold) else event
