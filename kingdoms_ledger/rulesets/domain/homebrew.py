"""How the DM's own buildings fit in: each is one more kind of property."""

from collections.abc import Iterator

from ...core import BuildingInPlay, HomebrewSupport
from .state import Domain
from .tables import KIND

_WORDS = ("alignment", "attack", "check", "item", "property")


def _buildings(domain: Domain) -> Iterator[BuildingInPlay]:
    for held in domain.properties.values():
        yield BuildingInPlay(domain.id, held.kind, held.kind, not held.days_left, held.id)


HOMEBREW = HomebrewSupport(
    buildings=_buildings,
    spent=("days-left", "days-traded"),
    uses=lambda name: KIND.match(name) or name in _WORDS,
)
