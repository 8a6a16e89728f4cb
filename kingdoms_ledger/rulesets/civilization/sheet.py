"""A nation's sheet."""

from msgspec import Struct

from ...core import Block, Heading, Line, Sheet, Table, View
from .points import income
from .roads import known_roads
from .state import Army, Nation, Settlement, ground
from .tables import ARMS, KEYED_LIMIT


class PointsSheet(Struct):
    free: int
    keyed: dict[str, int]
    """By the action that they pay for."""
    income: int
    """What next month will bring."""


class SettlementSheet(Struct):
    name: str
    population: int
    fortification: int
    defence: int
    capital: bool
    colony: bool
    garrison: list[str]

    def row(self) -> tuple[str | int, ...]:
        name = (
            self.name
            + (" (capital)" if self.capital else "")
            + (" (colony)" if self.colony else "")
        )
        return name, self.population, self.fortification, self.defence, ", ".join(self.garrison)


class ArmySheet(Struct):
    name: str
    bonus: int
    """It leaves out the bonus for arms."""
    at: str | None
    """On a slow march it is None, and `marching_to` and `arrives` are set."""
    bonuses: list[str]
    arms: str | None
    marching_to: str | None
    arrives: int | None

    def row(self) -> tuple[str, ...]:
        where = self.at or f"reaches {self.marching_to} in month {self.arrives}"
        return self.name, where, self.arms or "none", f"+{self.bonus}", ", ".join(self.bonuses)


class ProducerSheet(Struct):
    name: str
    kind: str
    makes: str
    idle: bool

    def __str__(self) -> str:
        return f"{self.name} ({self.kind}, makes {self.makes}{', idle' if self.idle else ''})"


class NobleSheet(Struct):
    name: str
    purse: int


class CivilizationSheet(Sheet, kw_only=True):
    status: str
    """Either "active" or "fallen"."""
    player: str | None
    rp: PointsSheet
    population: int
    discoveries: list[str]
    """Those that are in use."""
    told_of: list[str]
    settlements: list[SettlementSheet]
    roads: list[tuple[str, str]]
    armies: list[ArmySheet]
    """Those that still live."""
    army_limit: int
    producers: list[ProducerSheet]
    nobles: list[NobleSheet]
    beasts: list[str]
    lands: list[str]

    def sections(self) -> list[Block]:
        played = f"Played by {self.player}. " if self.player else ""
        if self.status == "fallen":
            return [Line(f"{played}It has fallen.", "warning")]
        keyed = [f"{points} for {action}" for action, points in self.rp.keyed.items() if points]
        towns = ("Settlement", "Population", "Fortification", "Defence", "Garrison")
        armies = Table(("Army", "Where", "Arms", "Bonus", "From"), [a.row() for a in self.armies])
        return [
            Line(f"{played}Population {self.population:,}."),
            Heading("Resource points"),
            Line(f"{self.rp.free:,} RP to spend. Next month brings {self.rp.income:,}."),
            *_listed("Keyed points", keyed),
            *_listed("Nobles", [f"{noble.name} ({noble.purse} RP)" for noble in self.nobles]),
            *_listed("Heroes and tools", list(map(str, self.producers))),
            Heading("Settlements"),
            Table(towns, [town.row() for town in self.settlements]),
            *_listed("Roads", [" to ".join(road) for road in self.roads]),
            *_listed("Tamed lands", self.lands),
            *_listed("Tamed beasts", self.beasts),
            Heading("Discoveries"),
            *_listed("In use", self.discoveries or ["none"]),
            *_listed("Told of, and not yet taught", self.told_of),
            Heading(f"Armies ({len(self.armies)} of {self.army_limit:,})"),
            armies if self.armies else Line("None.", "quiet"),
        ]

    def in_brief(self) -> list[Block]:
        if self.status == "fallen":
            return [Line("It has fallen.", "warning")]
        points = [
            *([f"{self.rp.free:,} RP"] if self.rp.free else []),
            *(f"{n} keyed to {action}" for action, n in self.rp.keyed.items() if n),
            *(f"{noble.purse} in {noble.name}'s purse" for noble in self.nobles if noble.purse),
        ]
        armies = [
            f"{a.name} (+{a.bonus}) " + (f"at {a.at}" if a.at else f"marching to {a.marching_to}")
            for a in self.armies
        ]
        return [*_listed("To spend", points), *_listed("Armies", armies)]


def _listed(title: str, items: list[str]) -> list[Line]:
    return [Line(f"{title}: {', '.join(items)}.")] if items else []


def sheet(view: View[Nation], nation: Nation) -> CivilizationSheet:
    return CivilizationSheet(
        name=view.name(nation.id),
        month=view.month,
        status="active" if nation.settlements else "fallen",
        player=nation.player or None,
        rp=PointsSheet(nation.free, dict(nation.keyed), income(view, nation)),
        population=nation.population(),
        discoveries=list(nation.discoveries),
        told_of=list(nation.told_of),
        settlements=[_settlement(view, nation, t) for t in view.oldest_first(nation.settlements)],
        roads=known_roads(view, nation),
        armies=[_army(view, nation, army) for army in nation.armies.values()],
        army_limit=nation.army_limit(),
        producers=[
            ProducerSheet(one.name, one.kind, one.action, idle=index >= KEYED_LIMIT)
            for index, one in enumerate(nation.producers)
        ],
        nobles=[NobleSheet(noble, purse) for noble, purse in nation.purses.items()],
        beasts=list(nation.beasts),
        lands=list(nation.lands),
    )


def _settlement(view: View[Nation], nation: Nation, town: Settlement) -> SettlementSheet:
    return SettlementSheet(
        name=view.name(town.id),
        population=town.population,
        fortification=town.fortification,
        defence=sum(nation.defence(town).values()),
        capital=town.id == nation.capital,
        colony=town.colony_of == nation.id,
        garrison=[view.name(army.id) for army in nation.garrison(town)],
    )


def _army(view: View[Nation], nation: Nation, army: Army) -> ArmySheet:
    step = nation.arms() - army.arms_lost
    return ArmySheet(
        name=view.name(army.id),
        bonus=len(army.bonuses),
        at=None if army.due else ground(view, army),
        bonuses=list(map(str, army.bonuses)),
        arms=ARMS[step - 1] if step > 0 else None,
        marching_to=ground(view, army) if army.due else None,
        arrives=army.due or None,
    )
