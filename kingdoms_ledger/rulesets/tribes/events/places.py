"""Tribes, settlements and camps: how they begin, rise, move and end."""

from ....core import Event, Names, listing
from ..state import Community, Place, Tribe
from ..tables import LEVELS, people_text


class TribeFounded(Event, tag="tribe-founded"):
    audience = "public"
    kind: str
    place: str
    biome: str
    people: int
    player: str = ""

    def apply(self, tribe: Tribe) -> None:
        tribe.kind, tribe.player = self.kind, self.player
        tribe.places[self.place] = Place(self.place, self.biome, tribe.nomadic)
        home = tribe.id if tribe.nomadic else self.place
        tribe.communities[home] = Community(home, self.people)

    def tell(self, name: Names) -> str:
        home = "camp" if self.kind == "nomadic" else LEVELS[0]
        return (
            f"{name.nation} begins as a {self.kind} tribe of {people_text(self.people)}, at the "
            f"{self.biome} {home} of {name(self.place)}."
        )


class Settled(Event, tag="settled"):
    audience = "public"
    place: str
    biome: str
    parent: str
    people: int

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.places[self.place] = Place(self.place, self.biome, camp=False)
        tribe.communities[self.parent].people -= self.people
        tribe.communities[self.place] = Community(self.place, self.people)

    def tell(self, name: Names) -> str:
        return (
            f"{name(self.parent)} sends {people_text(self.people)} to settle {name(self.place)}, "
            f"a {LEVELS[0]} in the {self.biome}."
        )


class CampPitched(Event, tag="camp-pitched"):
    audience = "public"
    place: str
    biome: str

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.places[self.place] = Place(self.place, self.biome, camp=True)

    def tell(self, name: Names) -> str:
        return f"{name.nation} pitches the camp of {name(self.place)} in the {self.biome}."


class CampMoved(Event, tag="camp-moved"):
    place: str
    biome: str

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        camp = tribe.places[self.place]
        camp.biome = self.biome
        camp.ruled.pop("wild-food", None)

    def tell(self, name: Names) -> str:
        return f"The camp of {name(self.place)} moves on to the {self.biome}."

    def hearsay(self, name: Names) -> str:
        return self.tell(name)


class CampImproved(Event, tag="camp-improved"):
    place: str

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.places[self.place].level += 1

    def tell(self, name: Names) -> str:
        return f"The camp of {name(self.place)} is improved, for more work and advanced defences."


class ImprovementTried(Event, tag="improvement-tried"):
    place: str
    die: int
    dc: int
    successes: int
    """The successes so far, including this try."""
    needed: int

    def apply(self, tribe: Tribe) -> None:
        tribe.actions -= 1
        tribe.places[self.place].successes = self.successes

    def tell(self, name: Names) -> str:
        result = "a success" if self.die >= self.dc else "a failure"
        return (
            f"{name(self.place)} works to improve and rolls {self.die}, needing {self.dc}: "
            f"{result}. Successes: {self.successes} of {self.needed}."
        )

    def outcome(self) -> dict[str, bool]:
        return {"success": self.die >= self.dc}


class LevelReached(Event, tag="level-reached"):
    audience = "public"
    place: str
    level: int
    size: str

    def apply(self, tribe: Tribe) -> None:
        place = tribe.places[self.place]
        place.level, place.successes = self.level, 0

    def tell(self, name: Names) -> str:
        article = "an" if self.size.startswith("i") else "a"
        return f"{name(self.place)} is now {article} {self.size} (level {self.level})."


class PlaceLost(Event, tag="place-lost"):
    audience = "public"
    place: str
    fate: str

    def apply(self, tribe: Tribe) -> None:
        del tribe.places[self.place]
        tribe.communities.pop(self.place, None)

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} is {self.fate}."


class PlaceCeded(Event, tag="place-ceded"):
    """A place is handed over, and both tribes record this event.

    A settlement's people go with it. A camp has no people of its own.
    """

    audience = "public"
    place: Place
    people: Community | None
    giver: str
    taker: str

    def apply(self, tribe: Tribe) -> None:
        if tribe.id == self.giver:
            PlaceLost(self.place.id, "").apply(tribe)
            return
        tribe.places[self.place.id] = self.place
        if self.people:
            tribe.communities[self.place.id] = self.people

    def tell(self, name: Names) -> str:
        return f"{name(self.giver)} hands {name(self.place.id)} over to {name(self.taker)}."


class TribeFell(Event, tag="tribe-fell"):
    audience = "public"

    def apply(self, tribe: Tribe) -> None:
        tribe.places.clear()
        tribe.communities.clear()
        tribe.actions = 0

    def tell(self, name: Names) -> str:
        return f"{name.nation} has no people left, and is no more."


class SettledDown(Event, tag="settled-down"):
    """Nomads settle down. `homes` gives each former camp's new level and number of people."""

    audience = "public"

    homes: dict[str, tuple[int, int]]

    def apply(self, tribe: Tribe) -> None:
        pooled, tribe.kind = tribe.communities.pop(tribe.id), "sedentary"
        for place, (level, people) in self.homes.items():
            tribe.places[place].camp, tribe.places[place].level = False, level
            tribe.communities[place] = Community(place, people)
        oldest = next(iter(tribe.communities.values()))
        oldest.extra_food, oldest.stored_food = pooled.extra_food, pooled.stored_food

    def tell(self, name: Names) -> str:
        return f"{name.nation} gives up wandering, and settles at {listing(map(name, self.homes))}."


class TookToWandering(Event, tag="took-to-wandering"):
    """Each settlement becomes a camp, improved if it was more than a hamlet."""

    audience = "public"

    def apply(self, tribe: Tribe) -> None:
        pooled = Community(tribe.id, tribe.population())
        for home in tribe.communities.values():
            pooled.extra_food += home.extra_food
            pooled.stored_food += home.stored_food
        tribe.kind, tribe.communities = "nomadic", {tribe.id: pooled}
        for place in tribe.places.values():
            place.camp, place.level, place.successes = True, min(place.level, 1), 0

    def tell(self, name: Names) -> str:
        return f"{name.nation} leaves its houses, and takes to wandering."


class PlaceGranted(Event, tag="place-granted"):
    audience = "public"
    place: str
    biome: str
    people: int
    """The people who live there. This is 0 for a camp, whose people belong to the whole tribe."""

    def apply(self, tribe: Tribe) -> None:
        tribe.places[self.place] = Place(self.place, self.biome, camp=not self.people)
        if self.people:
            tribe.communities[self.place] = Community(self.place, self.people)

    def tell(self, name: Names) -> str:
        home = "settlement" if self.people else "camp"
        return f"{name.nation} gains the {home} of {name(self.place)}, in the {self.biome}."


class BiomeRuled(Event, tag="biome-ruled"):
    place: str
    biome: str

    def apply(self, tribe: Tribe) -> None:
        tribe.places[self.place].biome = self.biome

    def tell(self, name: Names) -> str:
        return f"By the DM's ruling, {name(self.place)} now lies in the {self.biome}."
