"""How a running game is brought in from a spreadsheet."""

from ...core import Adoption, View
from .events.rulings import DERIVED
from .founding import Found, Settle
from .house_rules import top_level
from .state import Nation, settlement_at
from .tables import HEATING, KIND

_PER_PLACE = ("biome", "category", "heating", "layout", "perk")


def _settlement(capital: str, name: str, row: Found) -> Settle:
    return Settle(
        place=capital, name=name, bare=True, **{field: getattr(row, field) for field in _PER_PLACE}
    )


def _essentials(view: View[Nation], place: str) -> list[str]:
    town = settlement_at(view, place)[1]
    unheated = town.biome == "tundra" and not any(b.kind in HEATING for b in town.buildings)
    kinds = ["housing", "regulation"] if unheated else ["housing"]
    return [f"{kind} {min(town.category, top_level(view, kind))}" for kind in kinds]


ADOPTION = Adoption(
    settlement=_settlement,
    per_place=_PER_PLACE,
    # A government would otherwise start these a level higher than the sheet says.
    building=lambda item: f"{item} 1" if KIND.match(item) in ("barracks", "fortress") else item,
    essentials=_essentials,
    derived=("water-dc", *DERIVED),
    sample={
        "category": "2",
        "food": "40",
        "water": "30",
        "buildings": "housing 2, crop farm, mine",
    },
    unlisted=("heating",),
)
