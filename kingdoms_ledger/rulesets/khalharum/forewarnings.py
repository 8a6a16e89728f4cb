"""What next month brings, whatever the city does."""

from collections.abc import Iterator

from ...core import View
from .opening import interest
from .state import City


def forewarnings(view: View[City], city: City) -> Iterator[str]:
    if view.is_new(city.id):
        yield "Income and upkeep begin, and that month's close tests Stability against Control."
    if city.passing_stability:
        yield f"This month's {city.passing_stability:+,} to Stability ends."
    if bp := interest(view, city):
        yield f"Interest adds {bp:,} BP to the loans."
