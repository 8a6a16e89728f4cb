"""A city's sheet."""

from collections.abc import Iterator

from msgspec import Struct

from ...core import Block, Heading, Line, Sheet, Table, View, listing, plural, sum_text
from .month import chance
from .naming import label
from .scores import SCORES, blocks_used, idle, terms
from .state import Asset, City, Seat
from .tables import MOODS, UNIT
from .work import allowance, allowance_left


class BuildingSheet(Struct):
    """A finished building."""

    name: str
    kind: str
    status: str
    """One of "active", "marked", "inactive" and "mothballed"."""
    owed: int
    god: str | None
    locations: int | None

    def notes(self) -> list[str]:
        notes = {
            f"of {self.god}": self.god,
            plural(self.locations or 0, "location"): self.locations,
            self.status: self.status != "active",
            f"owes {self.owed:,} BP": self.owed,
        }
        return [note for note, applies in notes.items() if applies]


class UnitSheet(Struct):
    id: str
    name: str
    level: int
    status: str
    """The same words as for a building, or "unfinished"."""
    owed: int
    counts: bool
    """Whether it adds to Stability."""

    def __str__(self) -> str:
        notes = {
            self.id: self.id != self.name,
            f"level {self.level}": True,
            "adds no Stability": not self.counts,
            self.status: self.status != "active",
            f"owes {self.owed:,} BP": self.owed,
        }
        return f"{self.name} ({', '.join(note for note, applies in notes.items() if applies)})"


class ProjectSheet(Struct):
    """An unfinished building or unit."""

    name: str
    kind: str
    cost: int
    remaining: int


class KhalharumSheet(Sheet, kw_only=True):
    player: str | None
    bp: int
    population: int
    mood: str
    """Such as "happy", "concerned 3" or "revolt"."""
    economy: int
    upkeep: int
    stability: int
    defence: int
    fame: int
    control: int
    working: dict[str, str]
    """How each score adds up."""
    chance: int
    """In percent, that a close would lift the mood."""
    tax: int
    housing: int
    """This, `workforce` and `idle` count people."""
    workforce: int
    idle: int
    districts: int
    blocks: int
    blocks_used: int
    allowance: int
    """The BP that it may spend on building this month."""
    allowance_left: int
    marks: int
    """This, `debt` and `loans` are the BP that it owes."""
    debt: int
    loans: int
    buildings: list[BuildingSheet]
    projects: list[ProjectSheet]
    units: list[UnitSheet]
    council: list[Seat]

    def sections(self) -> list[Block]:
        played = f"Played by {self.player}. " if self.player else ""
        owing = {"on marks": self.marks, "of debt": self.debt, "in loans": self.loans}
        owes = listing(f"{bp:,} BP {what}" for what, bp in owing.items() if bp)
        scores = [(name.capitalize(), getattr(self, name), self.working[name]) for name in SCORES]
        seats = (f"{seat.role}: {seat.holder} ({seat.charisma:+})" for seat in self.council)
        projects = [(p.name, p.cost, p.remaining) for p in self.projects]
        under_way = Heading("Projects"), Table(("Project", "Cost", "BP to go"), projects)
        return [
            Line(f"{played}Treasury {self.bp:,} BP. Tax {self.tax}. Mood: {self.mood}."),
            *(
                [Line("In revolt: no income, edicts or building.", "warning")]
                if self.mood == "revolt"
                else []
            ),
            *([Line(f"It owes {owes}.", "warning")] if owes else []),
            Line(
                f"Population {self.population:,}, with housing for {self.housing:,}: "
                f"{self.workforce:,} at work, {self.idle:,} idle."
            ),
            Heading("Scores"),
            Table(("Score", "Value", "From"), scores),
            Line(f"On these scores, a close lifts the mood {self.chance}% of the time.", "quiet"),
            Heading("Buildings"),
            Line(f"{', '.join(self._buildings()) or 'None'}."),
            Line(
                f"{self.blocks_used:,} of {self.blocks:,} blocks used, in "
                f"{plural(self.districts, 'district')}. Work left this month: "
                f"{self.allowance_left:,} of {self.allowance:,} BP.",
                "quiet",
            ),
            *(under_way if projects else []),
            Heading("Units and council"),
            Line(f"Units: {', '.join(map(str, self.units)) or 'none'}."),
            Line(f"Council: {'; '.join(seats) or 'none'}."),
        ]

    def in_brief(self) -> list[Block]:
        projects = listing(f"{p.name} ({p.remaining:,} BP to go)" for p in self.projects)
        return [
            Line(
                f"Mood: {self.mood}. Economy {self.economy:,} against Upkeep {self.upkeep:,}, and "
                f"Stability {self.stability:,} against Control {self.control:,}."
            ),
            Line(
                f"Idle people: {self.idle:,}. Spare housing: "
                f"{max(self.housing - self.population, 0):,}. "
                f"Work left this month: {self.allowance_left:,} BP."
            ),
            *([Line(f"Under way: {projects}.")] if projects else []),
        ]

    def _buildings(self) -> Iterator[str]:
        """List the buildings. Four or more of a kind with nothing to note are shown as a count."""
        for kind in dict.fromkeys(building.kind for building in self.buildings):
            alike = [building for building in self.buildings if building.kind == kind]
            plain = [building.name for building in alike if not building.notes()]
            yield from plain if len(plain) < 4 else [f"{len(plain)} {kind} (up to {plain[-1]})"]
            yield from (f"{b.name} ({', '.join(b.notes())})" for b in alike if b.notes())


def sheet(view: View[City], city: City) -> KhalharumSheet:
    sums = terms(view, city)
    total = {name: sum(parts.values()) for name, parts in sums.items()}
    finished = [asset for asset in city.assets.values() if not asset.remaining]
    return KhalharumSheet(
        name=view.name(city.id),
        month=view.month,
        player=city.player or None,
        bp=city.bp,
        population=city.population,
        mood=MOODS[city.mood],
        economy=total["economy"],
        upkeep=total["upkeep"],
        stability=total["stability"],
        defence=total["defence"],
        fame=total["fame"],
        control=total["control"],
        working={name: sum_text(sums[name]) for name in SCORES},
        chance=chance(view, city),
        tax=city.tax,
        housing=total["housing"],
        workforce=total["workforce"],
        idle=idle(view, city),
        districts=city.districts,
        blocks=total["blocks"],
        blocks_used=blocks_used(view, city),
        allowance=allowance(view, city),
        allowance_left=allowance_left(view, city),
        marks=city.owing()["marks"],
        debt=city.debt,
        loans=city.loans,
        buildings=[_building(city, asset) for asset in finished if asset.kind != UNIT],
        projects=[
            ProjectSheet(label(view.name, a.id), a.kind, a.cost, a.remaining)
            for a in city.unfinished()
        ],
        units=[_unit(view, city, asset) for asset in city.of_kind(UNIT)],
        council=list(city.council),
    )


def _building(city: City, asset: Asset) -> BuildingSheet:
    status, owed = city.status(asset), city.owed_by(asset.id)
    return BuildingSheet(
        asset.id, asset.kind, status, owed, asset.god or None, asset.locations or None
    )


def _unit(view: View[City], city: City, asset: Asset) -> UnitSheet:
    status, owed = city.status(asset), city.owed_by(asset.id)
    name = label(view.name, asset.id)
    return UnitSheet(asset.handle, name, asset.level, status, owed, asset.counts)
