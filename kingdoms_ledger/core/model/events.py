"""Events, and the state that is their fold."""

from typing import Any, ClassVar, Literal

from msgspec import Struct

from .names import Names, Source

# Subclasses inherit these. Spelt out, `frozen` would make type checkers ask each to repeat it.
STORED: dict[str, Any] = {
    "frozen": True,
    "omit_defaults": True,
    "forbid_unknown_fields": True,
}

Prominence = Literal["headline", "plain", "routine"]
"""A headline opens a report. The routine of every month goes last, and only if there is room."""


class State(Struct):
    """What one ruleset or add-on knows of one nation. Every further field needs a default."""

    id: str


class Event(Struct, **STORED):
    """One fact about one nation. Its tag and fields are stored, so they never change.

    It carries its own amounts: `apply` may read no table, house rule or die.
    """

    audience: ClassVar[Literal["nation", "public", "dm"]] = "nation"
    """Who may read it: its own nation, also the public report, or the DM alone."""
    battle: ClassVar[bool] = False
    """Whether charts mark its month with a battle."""
    prominence: ClassVar[Prominence | None] = None
    """Its place in a report. With none, what is public is a headline and the rest is plain."""

    def apply(self, state: Any, /) -> None:
        """Change the state in place."""

    def tell(self, name: Names, /) -> str:
        """One sentence of the nation's story, with its working. Bookkeeping says nothing."""
        return ""

    def weigh(self) -> Prominence:
        """Override it where the event's own fields decide its prominence."""
        return self.prominence or ("headline" if self.audience == "public" else "plain")

    def hearsay(self, name: Names, /) -> str:
        """What the world hears of it under the house rule `gazette`: no stock, score or die."""
        return ""

    def explain(self, quantity: str, /) -> str:
        """For `why`: how it moved a number that its own sentence does not mention."""
        return ""

    def outcome(self) -> dict[str, Any]:
        """Fields to add to its entry's JSON, such as a roll's total."""
        return {}


class FollowOn(Event):
    """It follows from `source`, as a payment does from its treaty, whatever entry holds it.

    A player who may not know of the source is told its amounts, from an undisclosed cause.
    """

    source: Source


def stream_of(part: str, nation: str) -> str:
    """Each part keeps one stream of events for each nation, and may keep one for none."""
    return f"{part}/{nation}" if nation else part


def split_stream(stream: str) -> tuple[str, str]:
    part, _, nation = stream.partition("/")
    return part, nation
