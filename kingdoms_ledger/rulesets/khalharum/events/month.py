"""What an opening and a close bring."""

from ....core import Event, Names, Prominence
from ..state import City
from ..tables import MOODS


class MonthBegan(Event, tag="month-began"):
    prominence = "routine"
    ended: int = 0
    """The Stability that last month's holidays and events gave, which now ends."""

    def apply(self, city: City) -> None:
        if not city.famine:
            city.grain_eaten = 0
        city.passing_stability = city.effort = city.stage = 0
        city.famine = False

    def tell(self, name: Names) -> str:
        # It names no cause, since the cause may be a secret event.
        return (
            f"Last month's {self.ended:+,} to {name.nation}'s Stability ends." if self.ended else ""
        )


class ScoresRevised(Event, tag="scores-revised"):
    def apply(self, city: City) -> None:
        city.revised = True


class StageReached(Event, tag="stage-reached"):
    stage: int

    def apply(self, city: City) -> None:
        city.stage = self.stage


class IncomeTaken(Event, tag="income-taken"):
    prominence = "routine"
    bp: int
    working: str

    def apply(self, city: City) -> None:
        city.bp += self.bp

    def tell(self, name: Names) -> str:
        return f"{name.nation} takes {self.bp:,} BP in income: {self.working}."


class UpkeepPaid(Event, tag="upkeep-paid"):
    bp: int
    due: int
    working: str

    def apply(self, city: City) -> None:
        city.bp -= self.bp

    def tell(self, name: Names) -> str:
        if self.bp == self.due:
            return f"{name.nation} pays {self.bp:,} BP in upkeep: {self.working}."
        return (
            f"{name.nation} owes {self.due:,} BP in upkeep ({self.working}), pays {self.bp:,}, "
            f"and is {self.due - self.bp:,} short."
        )

    def weigh(self) -> Prominence:
        return "routine" if self.bp == self.due else "headline"


class StabilityRolled(Event, tag="stability-rolled"):
    working: str
    before: int
    mood: int
    steps: int = 0
    """The face of the mood die, which is rolled only after a bad miss."""

    def apply(self, city: City) -> None:
        city.mood = self.mood

    def tell(self, name: Names) -> str:
        way = "rises to" if self.mood > self.before else "falls to"
        way = "stays at" if self.mood == self.before else way
        badly = f", a bad miss (mood die {self.steps})" if self.steps else ""
        return f"{name.nation}'s mood {way} {MOODS[self.mood]}: {self.working}{badly}."

    def weigh(self) -> Prominence:
        if self.mood < self.before:
            return "headline"
        return "routine" if self.mood == self.before else "plain"


class RevoltBrokeOut(Event, tag="revolt-broke-out"):
    audience = "public"

    def tell(self, name: Names) -> str:
        return f"{name.nation} rises in revolt."


class RevoltEnded(Event, tag="revolt-ended"):
    audience = "public"

    def tell(self, name: Names) -> str:
        return f"The revolt in {name.nation} is over."
