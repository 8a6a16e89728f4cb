"""Places that the DM gives."""

from ....core import Event, Names
from ..state import Community, Place, Tribe


class PlaceGranted(Event, tag="place-granted"):
    audience = "public"
    place: str
    biome: str
    people: int
    """0 for a camp, since nomads live on the land."""

    def apply(self, tribe: Tribe) -> None:
        tribe.places[self.place] = Place(self.place, self.biome, camp=not self.people)
        if self.people:
            tribe.communities[self.place] = Community(self.place, self.people)

    def tell(self, name: Names) -> str:
        home = "settlement" if self.people else "camp"
        return f"{name.nation} gains the {home} of {name(self.place)}, in the {self.biome}."
