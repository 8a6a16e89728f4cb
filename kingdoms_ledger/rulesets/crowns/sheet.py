"""A nation's sheet."""

from collections.abc import Iterator

from msgspec import Struct

from ...core import Block, Heading, Line, Sheet, Table, View, defined_stock, goods_text, plural
from .citizens import method
from .closing import food_need, water_need
from .house_rules import START_BUILDINGS, benefit, season_of
from .policies import task_of
from .state import Nation, Settlement, base_dice, slots, water_dc
from .tables import BIOMES, DRY_MONTHS, RESOURCES, SIZES, TRAITS, government_text

_DESERT_BORN = "Its desert people need half the food and water, and ignore difficult terrain."


class BuildingSheet(Struct):
    name: str
    kind: str
    level: int
    working: bool
    notes: list[str]

    def __str__(self) -> str:
        notes = ([f"level {self.level}"] if self.level > 1 else []) + self.notes
        return f"{self.name} ({', '.join(notes)})" if notes else self.name


class SettlementSheet(Struct):
    name: str
    biome: str
    category: int
    capital: bool
    stock: dict[str, int]
    free_buildings: int
    water_dc: int
    """The DC of its next search for water."""
    dry_months: int
    buildings: list[BuildingSheet]
    """In the order in which they were built."""
    slots: int
    dice: dict[str, int]
    food_need: int
    water_need: int
    policies: dict[str, str]
    poison_risk: int
    plague_bill: int
    conditions: list[str]
    """A sentence for each."""

    def sections(self) -> list[Block]:
        title = f"{self.name}: a {SIZES[self.category]} (category {self.category}), {self.biome}"
        buildings = ", ".join(map(str, self.buildings)) or "none"
        needs = f"Each month it needs {self.food_need} food and {self.water_need} water."
        policies = ", ".join(f"{key} {value}" for key, value in self.policies.items())
        dice = ", ".join(f"{resource} d{sides}" for resource, sides in self.dice.items() if sides)
        return [
            Heading(f"{title}, the capital" if self.capital else title),
            Line(f"Buildings ({len(self.buildings)} of {self.slots}): {buildings}."),
            Line(f"{needs} Water DC {self.water_dc}."),
            *([Line(f"Standing orders: {policies}.")] if policies else []),
            *(Line(condition, "warning") for condition in self.conditions),
            Line(f"Dice: {dice or 'none'}.", "quiet"),
            Line(TRAITS[self.biome], "quiet"),
            Line(f"Citizens' ability scores: {method(BIOMES[self.biome].life)}.", "quiet"),
        ]


class BattalionSheet(Struct):
    id: int
    status: str
    """One of "ready", "marching" and "destroyed"."""
    strength: int
    at: str | None
    """Where it stands. It is None unless the battalion is ready."""
    wounds: int
    barracks: str
    marching_on: str | None
    """This and `arrives` are None unless it is marching."""
    arrives: int | None

    def row(self) -> list[str | int]:
        where = self.at or self.status
        if self.marching_on:
            where = f"marching on {self.marching_on}, due in month {self.arrives}"
        return [self.id, self.strength, self.wounds, where, self.barracks]

    def __str__(self) -> str:
        wounds = f", {plural(self.wounds, 'wound')}" if self.wounds else ""
        where = f"at {self.at}" if self.at else f"marching on {self.marching_on}"
        return f"Battalion {self.id} (strength {self.strength}{wounds}) is {where}."


class CrownsSheet(Sheet, kw_only=True):
    season: str | None
    """It is None in month 0."""
    status: str
    """Either "active" or "fallen"."""
    government: str
    """One of the three kinds. `government_name` is the nation's own word for it."""
    benefits: list[str]
    """A sentence for each."""
    player: str | None
    stock: dict[str, int]
    """The totals over all of its settlements."""
    settlements: list[SettlementSheet]
    """Those that still stand, oldest first."""
    battalions: list[BattalionSheet]
    """In the order of their numbers."""
    government_name: str = ""
    spent_benefits: list[str] = []
    """Those of `benefits` that are used up, and so are not shown."""

    def sections(self) -> list[Block]:
        played = f", played by {self.player}" if self.player else ""
        ruled = government_text(self.government_name or self.government).capitalize()
        when = f"It is {self.season}." if self.season else "The game has yet to start."
        if self.status == "fallen":
            return [Line(f"{ruled}{played}. It has fallen.", "warning")]
        stocks = [(town.name, town.stock) for town in self.settlements]
        stocks += [("Total", self.stock)] if stocks[1:] else []
        blocks: list[Block] = [
            Line(f"{ruled}{played}. {when}"),
            *(
                Line(benefit, "quiet")
                for benefit in self.benefits
                if benefit not in self.spent_benefits
            ),
            Heading("Stock"),
            Table(
                ("Place", *map(str.capitalize, RESOURCES)),
                [[place, *map(stock.__getitem__, RESOURCES)] for place, stock in stocks],
            ),
            *(Line(f"{place} also has {other}.") for place, other in _other_goods(self)),
            *(block for town in self.settlements for block in town.sections()),
        ]
        if self.battalions:
            columns = ("Battalion", "Strength", "Wounds", "Where", "From")
            blocks += Heading("Battalions"), Table(columns, [b.row() for b in self.battalions])
        return blocks

    def in_brief(self) -> list[Block]:
        if self.status == "fallen":
            return [Line("It has fallen.", "warning")]
        homes = {town.name for town in self.settlements}
        return [
            *(
                Line(f"{town.name}'s poison risk is {town.poison_risk}%.")
                for town in self.settlements
                if town.poison_risk
            ),
            *(
                Line(str(b))
                for b in self.battalions
                if b.status != "destroyed" and (b.wounds or b.at not in homes)
            ),
        ]


def _other_goods(sheet: CrownsSheet) -> Iterator[tuple[str, str]]:
    """Each settlement's stock of goods that the DM defined, which would make the table too wide."""
    for town in sheet.settlements:
        if goods := {good: n for good, n in town.stock.items() if n and good not in RESOURCES}:
            yield town.name, goods_text(goods)


def sheet(view: View[Nation], nation: Nation) -> CrownsSheet:
    towns = view.oldest_first(nation.settlements)
    battalions = [
        BattalionSheet(
            id=b.id,
            status=b.status,
            strength=nation.strength(b),
            at=view.name(b.at) if b.status == "ready" else None,
            wounds=b.wounds if b.status != "destroyed" else 0,
            barracks=f"{view.name(b.home)} {b.barracks}",
            marching_on=view.name(b.at) if b.status == "marching" else None,
            arrives=b.due if b.status == "marching" else None,
        )
        for b in nation.by_number()
    ]
    own = benefit(view, nation.government)
    settlements = [_settlement(view, nation, town) for town in towns]
    goods = dict.fromkeys((*RESOURCES, *(good for each in settlements for good in each.stock)))
    return CrownsSheet(
        name=view.name(nation.id),
        month=view.month,
        season=season_of(view, view.month),
        status="active" if towns else "fallen",
        government=nation.government,
        government_name=nation.own_name or nation.government,
        benefits=[own, _DESERT_BORN] if nation.desert_born else [own],
        spent_benefits=[own] if _is_spent(view, nation) else [],
        player=nation.player or None,
        stock={good: sum(town.held(good) for town in towns) for good in goods},
        settlements=settlements,
        battalions=battalions,
    )


def _is_spent(view: View[Nation], nation: Nation) -> bool:
    capital = nation.settlements.get(nation.capital)
    unplaced = (
        capital and capital.free_buildings and nation.free_built <= view.rule(START_BUILDINGS)
    )
    spent = {"democracy": not unplaced, "dictatorship": nation.barracks_built >= 2}
    return spent.get(nation.government, False)


def _settlement(view: View[Nation], nation: Nation, town: Settlement) -> SettlementSheet:
    buildings = []
    for b in town.buildings:
        fire = ("lit" if b.lit else "unlit") if b.kind == "camp" else ""
        notes = [
            note for note in (task_of(view, town, b), fire, b.use) if note not in ("", "working")
        ]
        buildings.append(BuildingSheet(b.name, b.kind, b.level, b.use == "working", notes))
    conditions = {
        f"It has {plural(town.free_buildings, 'free building')} to place.": town.free_buildings,
        f"It has been dry {plural(town.dry_months, 'month')} of {DRY_MONTHS}.": town.dry_months,
        "It has luck to claim.": town.lucky,
        f"It owes {town.plague_bill} food for the plague.": town.plague_bill,
        "It will be sick next month.": town.diseased,
        f"Its poison risk is {town.poison_risk}%.": town.poison_risk,
        "It is being razed.": town.razed_by,
    }
    return SettlementSheet(
        name=view.name(town.id),
        biome=town.biome,
        category=town.category,
        capital=town.id == nation.capital,
        stock={r: town.stock[r] for r in RESOURCES} | defined_stock(view, town.stock),
        free_buildings=town.free_buildings,
        water_dc=water_dc(view, town),
        dry_months=town.dry_months,
        buildings=buildings,
        slots=slots(view, town),
        dice=base_dice(view, town),
        food_need=food_need(view, nation, town)[0],
        water_need=water_need(view, nation, town),
        policies={key: value for key, value in town.policies.items() if not town.find(key)},
        poison_risk=town.poison_risk,
        plague_bill=town.plague_bill,
        conditions=[text for text, holds in conditions.items() if holds],
    )
