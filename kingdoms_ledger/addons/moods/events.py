"""What happens to a mood. A true value or a DC is only ever in an event for the DM."""

from typing import Any

from ...core import Event, Names, Source
from .state import Attempt, Finding, People, key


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
