"""What next month brings, whatever the tribe does."""

from collections.abc import Iterator

from ...core import View
from .production import food, food_need
from .state import Tribe


def forewarnings(view: View[Tribe], tribe: Tribe) -> Iterator[str]:
    for community in tribe.communities.values():
        name, meal = view.name(community.id), food(view, tribe, community).total
        if view.is_new(community.id):
            need = food_need(view, community)
            yield f"{name} first eats at that month's close. It needs {need} food, and has {meal}."
        elif late := meal - food(view, tribe, community, closing=True).total:
            yield f"A new camp starts to feed {name}, with {late} food that this close lacks."
