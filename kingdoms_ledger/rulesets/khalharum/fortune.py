"""The DM's events, famine among them."""

from typing import Annotated

from ...core import TEXT, Arg, Flag, Opt, Order, Sentence, Turn, Whole
from .events.city import Befell, FamineStruck
from .naming import CityArg
from .scores import room_for, score
from .state import City
from .tables import GRANARY_FEEDS, MOST

_CHANGE = Whole(-MOST)


def grain(city: City) -> int:
    """How many more people its granaries can feed. They refill in a month without famine."""
    return max(len(city.working("granary")) * GRANARY_FEEDS - city.grain_eaten, 0)


class Befall(Order):
    """Something befalls a city. It is secret unless --public is given.

    Players see only the amounts. A loss stops at 0, and newcomers need housing.
    """

    verb = "event"
    example = 'event Khalharum "Smugglers riot on the quay" --stability -3'
    sentence = Sentence(
        "bring an event on {city}: {text}[, with Stability changed by {stability}][, "
        "with population changed by {population}][, with BP changed by {bp}][, "
        "with Fame changed by {fame}][, with a famine of {famine}][, "
        "for its player to read{public}]"
    )
    by_player = False

    city: CityArg
    text: Annotated[str, Arg(TEXT)]
    stability: Annotated[int, Opt(_CHANGE, "Added to Stability, this month only.")] = 0
    population: Annotated[int, Opt(_CHANGE, "People gained or lost.")] = 0
    bp: Annotated[int, Opt(_CHANGE, "BP gained or lost.")] = 0
    fame: Annotated[int, Opt(_CHANGE, "Fame gained or lost.")] = 0
    famine: Annotated[int, Opt(Whole(1), "So many starve, less 500 for each Granary.")] = 0
    public: Annotated[bool, Flag("Let the city's player read it.")] = False

    def is_secret(self) -> bool:
        return not self.public

    def carry_out(self, turn: Turn[City]) -> None:
        city = turn.nation(self.city)
        people = max(room_for(turn, city, self.population), -city.population)
        fame = max(self.fame, -max(score(turn, city, "fame"), 0))
        turn.emit(city, Befell(self.text, self.stability, people, max(self.bp, -city.bp), fame))
        if people < self.population:
            turn.advise(f"Only {people:,} of them found housing. A ruling can exceed it.")
        if hungry := min(self.famine, city.population):
            spared = min(hungry, grain(city))
            turn.emit(city, FamineStruck(spared, hungry - spared))
