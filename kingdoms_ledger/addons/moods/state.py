"""How a nation's people feel, what has been found out, and the events that change both.

A true value or a DC only ever appears in an event that the DM alone can read.
"""

from typing import Any

from msgspec import Struct

from ...core import Event, Names, Source, State, View
from .scales import START


class Finding(Struct, frozen=True):
    value: int
    month: int


class Attempt(Struct, frozen=True):
    who: str
    month: int
    day: int


class People(State):
    shifted: dict[str, int] = {}
    """The true value of each scale that has ever been shifted."""
    findings: dict[str, list[tuple[Finding, Source]]] = {}
    attempts: list[Attempt] = []
    """The streetwise attempts of the latest month in which anyone made one."""


def key(scale: str, place: str) -> str:
    """The key in `shifted` and `findings` for a nation's scale, or for a settlement's own."""
    return f"{scale}/{place}" if place else scale


def settlement_in(view: View[Any], subject: str) -> str:
    """The settlement that an order names, or "" if it names a whole nation."""
    return "" if subject == view.holder(subject) else subject


def places(view: View[Any], people: People) -> list[str]:
    """Its settlements that have a mood of their own, as far as the reader knows."""
    keys = [*people.findings, *people.shifted]
    named = dict.fromkeys(filter(None, (each.partition("/")[2] for each in keys)))
    held = (
        place for place in view.world.things if place in named and view.holder(place) == people.id
    )
    return [place for place in held if view.dm or revealed(view, people, place)] if named else []


def revealed(view: View[Any], people: People, place: str = "") -> dict[str, Finding]:
    """For each scale, the latest finding that the reader may know of."""
    return {
        kept.partition("/")[0]: finding
        for kept, findings in people.findings.items()
        for finding, source in findings
        if kept.partition("/")[2] == place and view.may_know(source)
    }


def true_value(view: View[Any], people: People, scale: str, place: str = "") -> int:
    """A scale's true value. A settlement shares its nation's, until it is shifted there."""
    return people.shifted.get(key(scale, place), people.shifted.get(scale, view.rule(START)))


def forget_secrets(view: View[Any], people: People) -> None:
    """Remove what a player may not know. Each scale is left at its last revealed value."""
    people.findings = {
        kept: known
        for kept, findings in people.findings.items()
        if (known := [each for each in findings if view.may_know(each[1])])
    }
    people.shifted = {kept: findings[-1][0].value for kept, findings in people.findings.items()}


class MoodShifted(Event, tag="mood-shifted"):
    audience = "dm"

    scale: str
    was: int
    shift: int
    value: int
    place: str = ""

    def apply(self, people: People) -> None:
        people.shifted[key(self.scale, self.place)] = self.value

    def tell(self, name: Names) -> str:
        whose = name(self.place) if self.place else name.nation
        held = "" if self.was + self.shift == self.value else f", held at {self.value}"
        working = f"{self.was} {_signed(self.shift)} = {self.was + self.shift}"
        return f"{whose}'s {self.scale} shifts: {working}{held}."


class AskedAround(Event, tag="asked-around"):
    who: str
    scale: str
    month: int
    day: int
    face: int
    source: Source
    bonus: int = 0
    revealed: int | None = None
    place: str = ""

    def apply(self, people: People) -> None:
        people.attempts = [attempt for attempt in people.attempts if attempt.month == self.month]
        people.attempts.append(Attempt(self.who, self.month, self.day))
        if self.revealed is not None:
            finding = Finding(self.revealed, self.month)
            people.findings.setdefault(key(self.scale, self.place), []).append(
                (finding, self.source)
            )

    def tell(self, name: Names) -> str:
        working = f" {_signed(self.bonus)} = {self.face + self.bonus}" if self.bonus else ""
        whose = name(self.place) if self.place else name.nation
        learns = "nothing" if self.revealed is None else f"that it stands at {self.revealed}"
        return (
            f"On day {self.day}, {self.who} asks around about {whose}'s {self.scale} "
            f"(die {self.face}{working}) and learns {learns}."
        )

    def outcome(self) -> dict[str, Any]:
        return {"revealed": self.revealed}


class CheckJudged(Event, tag="check-judged"):
    audience = "dm"

    scale: str
    value: int
    dc: float

    def tell(self, name: Names) -> str:
        return f"For the DM: {self.scale} is {self.value}, so the DC was {self.dc:g}."


def _signed(number: int) -> str:
    return f"{'-' if number < 0 else '+'} {abs(number)}"
