"""What a game may tell `adopt`, which otherwise needs only its `found` and its rulings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from ..model.events import Event
from ..model.names import Names
from .ruleset import Phase


class Adoption(Struct, frozen=True, kw_only=True):
    """Every part is optional. If the founding order has a `bare` flag, `adopt` gives it."""

    verb: str = "found"
    """The order that founds a nation. Its first argument is the nation's name."""
    settlement: Callable[[str, str, Any], Any] | None = None
    """How a nation gets another place, free: an order, or the words for `rule --add`.

    It is given the capital's id, the new name, and the founding order that the row would make.
    """
    per_place: Sequence[str] = ()
    """The founding order's fields that each place has its own of."""
    building: Callable[[str], str] = str
    """Turns an item of the `buildings` column into the words for `rule --add`."""
    essentials: Callable[[Any, Any], Sequence[str]] | None = None
    """Given a view and a place's id: its buildings, if its row leaves that cell empty."""
    opening: Sequence[Phase] = ()
    """What a nation has once a month is open, such as its actions. These roll nothing."""
    monthly: Sequence[str] = ()
    """The quantities that `opening` gives, which are therefore set after it."""
    derived: Sequence[str] = ()
    """Quantities that the rules work out. A sheet that disagrees with them gets a warning."""
    sample: Mapping[str, str] = {}
    """Cells for the template's row, beside those that the founding order's example gives."""
    unlisted: Sequence[str] = ()
    """Columns to leave out of the template."""


def adoption_of(ruleset: object) -> Adoption:
    # An older game may have something of its own by this name.
    found = getattr(ruleset, "adoption", None)
    return found if isinstance(found, Adoption) else Adoption()


class TakenOver(Event, tag="taken-over"):
    audience = "public"
    month: int

    def tell(self, name: Names) -> str:
        return f"The ledger takes up {name.nation}'s story, as it stands in month {self.month}."
