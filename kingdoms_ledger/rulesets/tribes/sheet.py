"""A tribe's sheet."""

from msgspec import Struct

from ...core import Block, Heading, Line, Sheet, Table, View, defined_stock, listing, plural
from .building import successes_needed
from .production import food, production
from .state import Place, Tribe
from .tables import PRESERVATION, people_text, stock_text


class DevelopmentSheet(Struct):
    name: str
    kind: str
    working: bool


class BuildingSheet(Struct):
    name: str
    level: int


class PlaceSheet(Struct):
    """A camp has no population, capacity, food or store of its own."""

    name: str
    biome: str
    level: int
    size: str
    """Its level in words, such as "Village" or "improved camp"."""
    production: int
    wild_food: int
    developments: list[DevelopmentSheet]
    buildings: list[BuildingSheet]
    population: int | None = None
    capacity: int | None = None
    food: int | None = None
    food_working: str | None = None
    stored_food: int | None = None
    successes: int | None = None
    """This and `successes_needed` are None for a camp."""
    successes_needed: int | None = None

    def sections(self) -> list[Block]:
        lines = [f"Wild food: {self.wild_food}."]
        if self.food_working:
            stored = f" In store: {self.stored_food}." if self.stored_food else ""
            lines = [f"Food: {self.food} ({self.food_working}).{stored}"]
        work = ", ".join(d.name + (" (idle)" if not d.working else "") for d in self.developments)
        lines.append(
            f"Developments ({len(self.developments)} of {self.production}): {work or 'none'}."
        )
        if self.buildings:
            built = (b.name + (f" (level {b.level})" if b.level else "") for b in self.buildings)
            lines.append(f"Buildings: {', '.join(built)}.")
        if self.successes:
            lines.append(
                f"Successes toward its next level: {self.successes} of {self.successes_needed}."
            )
        return [Heading(f"{self.name}: {self.size} in the {self.biome}"), *map(Line, lines)]


class TribesSheet(Sheet, kw_only=True):
    kind: str
    status: str
    """Either "active" or "fallen"."""
    player: str | None
    population: int
    food: int
    """A month's food for the whole tribe."""
    food_working: str | None
    """For nomads, whose food is pooled."""
    stored_food: int
    actions: int
    """Those that are left this month."""
    stock: dict[str, int]
    preservation: bool
    tools: list[str]
    settlements: list[PlaceSheet]
    """Its settlements or camps, oldest first."""
    technologies: list[str] = []
    food_not_yet: int = 0
    """The part of `food` that comes from new camps, which feed nobody at this month's close."""

    def sections(self) -> list[Block]:
        played = f", played by {self.player}" if self.player else ""
        if self.status == "fallen":
            return [Line(f"A {self.kind} tribe{played}. It has no people left.", "warning")]
        working = f" ({self.food_working})" if self.food_working else ""
        stored = f" In store: {self.stored_food}." if self.stored_food else ""
        at_close = self.food - self.food_not_yet
        late = f"A new camp feeds nobody until next month, so this close has {at_close} food."
        known = listing(
            ([PRESERVATION] if self.preservation else []) + self.tools + self.technologies
        )
        return [
            Line(f"A {self.kind} tribe of {people_text(self.population)}{played}."),
            Line(f"It has {plural(self.actions, 'action')} left this month."),
            Line(f"Food a month: {self.food}{working}.{stored}"),
            *([Line(late, "warning")] if self.food_not_yet else []),
            Line(f"Stock: {stock_text(self.stock)}."),
            *([Line(f"It knows {known}.")] if known else []),
            *self._overview(),
            *(block for place in self.settlements for block in place.sections()),
        ]

    def in_brief(self) -> list[Block]:
        if self.status == "fallen":
            return [Line("It has no people left.", "warning")]
        lines = [f"Food in store: {self.stored_food}."] if self.stored_food else []
        for place in self.settlements:
            if place.successes:
                progress = f"{place.successes} of {place.successes_needed}"
                lines.append(f"{place.name} has {progress} successes toward its next level.")
        return list(map(Line, lines))

    def _overview(self) -> list[Block]:
        if self.kind == "nomadic":
            return [] if self.settlements else [Line("It has no camp left.", "warning")]
        rows = [
            (p.name, p.level, f"{p.population} of {p.capacity}", p.production, p.food or 0)
            for p in self.settlements
        ]
        columns = ("Settlement", "Level", "People", "Production", "Food")
        return [Heading("Settlements"), Table(columns, rows)]


def sheet(view: View[Tribe], tribe: Tribe) -> TribesSheet:
    meals = [food(view, tribe, community) for community in tribe.communities.values()]
    fed = [c for c in tribe.communities.values() if not view.is_new(c.id)]
    late = sum(food(view, tribe, c).total - food(view, tribe, c, closing=True).total for c in fed)
    return TribesSheet(
        name=view.name(tribe.id),
        month=view.month,
        kind=tribe.kind,
        status="active" if tribe.communities else "fallen",
        player=tribe.player or None,
        population=tribe.population(),
        food=sum(meal.total for meal in meals),
        food_working=meals[0].working if tribe.nomadic and meals else None,
        stored_food=sum(community.stored_food for community in tribe.communities.values()),
        actions=tribe.actions,
        stock=tribe.stocks() | defined_stock(view, tribe.stock),
        preservation=tribe.preservation,
        tools=list(tribe.tools),
        technologies=list(tribe.technologies),
        food_not_yet=late,
        settlements=[_place(view, tribe, place) for place in tribe.places.values()],
    )


def _place(view: View[Tribe], tribe: Tribe, place: Place) -> PlaceSheet:
    points = production(view, tribe, place)
    found = PlaceSheet(
        name=view.name(place.id),
        biome=place.biome,
        level=place.level,
        size=place.size(),
        production=points,
        wild_food=place.wild_food(),
        developments=[
            DevelopmentSheet(d.name, d.kind, rank < points)
            for rank, d in enumerate(place.developments)
        ],
        buildings=[BuildingSheet(b.name, b.level) for b in place.buildings.values()],
    )
    if not place.camp:
        community = tribe.community_of(place.id)
        found.population, found.capacity = community.people, place.capacity()
        found.food, found.food_working = food(view, tribe, community)
        found.stored_food = community.stored_food
        found.successes, found.successes_needed = place.successes, successes_needed(view, place)
    return found
