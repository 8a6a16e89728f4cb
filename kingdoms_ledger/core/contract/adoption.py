"""How a game helps `adopt` to read a running campaign from a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from ..model.events import Event
from ..model.names import Names
from .ruleset import Phase


class Adoption(Struct, frozen=True, kw_only=True):
    """Tells the command `adopt` how to bring a running game's nations into the ledger.

    A ruleset gives one as its `adoption`. Without one, `adopt` uses the order `found` and then
    rulings. Every field is optional. If the founding order has a flag called `bare`, `adopt` sets
    it.
    """

    verb: str = "found"
    """The order that founds a nation. Its first argument is the nation's name."""
    settlement: Callable[[str, str, Any], Any] | None = None
    """Gives a nation one more place, free of cost. It returns an order, or a ruling's words to add.

    Its arguments are the capital's id, the new place's name, and a founding order from its row.
    """
    per_place: Sequence[str] = ()
    """The fields of the founding order that differ from place to place, such as the biome."""
    building: Callable[[str], str] = str
    """Turns an item of the `buildings` column into the words for `rule --add`."""
    essentials: Callable[[Any, Any], Sequence[str]] | None = None
    """Given a view and a place's id, it lists the buildings to add if the row lists none."""
    opening: Sequence[Phase] = ()
    """The phases that set a nation up for the month, such as with actions. They must not roll."""
    monthly: Sequence[str] = ()
    """The quantities that `opening` changes. The spreadsheet's values are set after it has run."""
    derived: Sequence[str] = ()
    """Quantities that the rules work out. A sheet that disagrees with them gets a warning."""
    sample: Mapping[str, str] = {}
    """More cells for the blank spreadsheet's sample row, by column."""
    unlisted: Sequence[str] = ()
    """Columns to leave out of the template."""


def adoption_of(ruleset: object) -> Adoption:
    # An older game may have something of its own by this name.
    found = getattr(ruleset, "adoption", None)
    return found if isinstance(found, Adoption) else Adoption()


class TakenOver(Event, tag="taken-over"):
    """Marks the month in which an adopted nation's history begins in the ledger."""

    audience = "public"
    month: int

    def tell(self, name: Names) -> str:
        return f"The ledger takes up {name.nation}'s story, as it stands in month {self.month}."
