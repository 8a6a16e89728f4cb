"""The DM's own buildings are kinds of property."""

from collections.abc import Iterator

from ...core import Hosting, Standing
from .state import Domain
from .tables import KIND

_WORDS = ("alignment", "attack", "check", "item", "property")


def _buildings(domain: Domain) -> Iterator[Standing]:
    for held in domain.properties.values():
        yield Standing(domain.id, held.kind, held.kind, not held.days_left, held.id)


HOSTING = Hosting(
    buildings=_buildings,
    spent=("days-left", "days-traded"),
    uses=lambda name: KIND.match(name) or name in _WORDS,
)
