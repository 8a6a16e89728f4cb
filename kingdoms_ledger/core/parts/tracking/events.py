"""The events of tracked things. All but the first follow from the entry that tracked the thing."""

from ...basics.goods import goods_text
from ...basics.text import listing, normalise, plural
from ...model.events import Event, FollowOn, Prominence
from ...model.names import Names
from ...stock.amounts import amounts_text
from ..homebrew.events import sentence
from .state import Ending, Tracked, TrackedTerms, Tracking


class TrackingBegun(Event, tag="tracked"):
    place: str
    terms: TrackedTerms

    def apply(self, tracking: Tracking) -> None:
        terms = self.terms
        tracking.things[terms.source.entry] = Tracked(terms, normalise(terms.name), self.place)

    def tell(self, name: Names) -> str:
        # It never says "again", as the thing that it replaces may be a secret.
        terms = self.terms
        lasts = f", for {plural(terms.months, 'month')}" if terms.months else ""
        return f"{name(self.place)} now has “{terms.name}”{lasts}. {summary(terms)}".strip()


class TrackedMoved(FollowOn, tag="moved"):
    """The thing's place was lost, so it goes to the capital."""

    name: str
    place: str

    def apply(self, tracking: Tracking) -> None:
        tracking.things[self.source.entry].place = self.place

    def tell(self, name: Names) -> str:
        return f"“{self.name}” is now at {name(self.place)}."


class TrackedRan(FollowOn, tag="ran"):
    """A thing has run for a month, or stalled. Its upkeep and yields follow."""

    name: str
    place: str
    dice: str
    left: int = 0
    lacked: str = ""

    def apply(self, tracking: Tracking) -> None:
        thing = tracking.things[self.source.entry]
        thing.lacked = self.lacked
        thing.counted += not self.lacked

    def tell(self, name: Names) -> str:
        if self.lacked:
            return f"{title(self.name, name(self.place))} stalls: it {self.lacked}."
        if self.left:
            return f"{title(self.name, name(self.place))} has {plural(self.left, 'month')} left."
        return ""

    def weigh(self) -> Prominence:
        return "headline" if self.lacked else "routine"

    def dice_name(self) -> str:
        return self.dice


class TrackedGave(FollowOn, tag="gave"):
    """Records the lasting bonus that a thing now gives to one number."""

    store: str
    quantity: str
    total: int

    def apply(self, tracking: Tracking) -> None:
        given = tracking.things[self.source.entry].given
        given.setdefault(self.store, {})[self.quantity] = self.total


class TrackedFinished(FollowOn, tag="finished"):
    """A thing's last month has been counted."""

    prominence = "headline"

    name: str
    place: str
    month: int
    text: str = ""

    def apply(self, tracking: Tracking) -> None:
        if tracking.endings and tracking.endings[-1].month != self.month:
            tracking.endings = []
        terms = tracking.things.pop(self.source.entry).terms
        tracking.endings.append(Ending(terms, self.place, self.month))

    def tell(self, name: Names) -> str:
        return finish_text(self.name, name(self.place), self.text)


class NothingAdded(FollowOn, tag="not-added"):
    """The game refused what the thing that has just finished was to add."""

    name: str
    place: str
    what: str
    reason: str

    def apply(self, tracking: Tracking) -> None:
        tracking.endings[-1].failures.append(f"It could not add {self.what}. {self.reason}")

    def tell(self, name: Names) -> str:
        # The game's reason was written for the DM, and could name a secret.
        return f"{title(self.name, name(self.place))} could not add {self.what}."


class Untracked(FollowOn, tag="untracked"):
    name: str
    place: str
    replaced: bool = False

    def apply(self, tracking: Tracking) -> None:
        del tracking.things[self.source.entry]

    def tell(self, name: Names) -> str:
        return "" if self.replaced else f"{name(self.place)} no longer has “{self.name}”."


def title(name: str, place: str) -> str:
    return f"“{name}” at {place}"


def finish_text(name: str, place: str, text: str) -> str:
    return f"{title(name, place)} has run its course. {sentence(text)}".strip()


def summary(terms: TrackedTerms) -> str:
    """Describe a thing in a few sentences, leaving out its name and its months."""
    brings = listing(filter(None, (amounts_text(terms.then_gain), *terms.then_add)))
    sentences = (
        (terms.text, sentence(terms.text)),
        (terms.upkeep, f"Its upkeep is {goods_text(terms.upkeep)} a month."),
        (terms.yields, f"It yields {amounts_text(terms.yields)} a month."),
        (terms.gives, f"It gives {amounts_text(terms.gives)} while it runs."),
        (brings, f"At its end it brings {brings}."),
    )
    return " ".join(text for given, text in sentences if given)
