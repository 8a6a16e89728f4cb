"""A domain's sheet."""

from collections.abc import Iterator

from msgspec import Struct

from ...core import Block, Heading, Line, Sheet, Table, View, money_text, plural
from .events.creatures import dragon_text
from .events.land import hexes_text
from .state import Attack, Domain, DomainFigures, risk
from .tables import ALIGNMENTS

_ATTACKS_IN_FULL = 10


class PropertySheet(Struct):
    name: str
    kind: str
    days_left: int
    days_traded: int

    def progress(self) -> str:
        if self.days_left:
            return f"{plural(self.days_left, 'day')} of building left"
        return f"has traded {plural(self.days_traded, 'day')}" if self.days_traded else "built"


class TrophySheet(Struct):
    name: str
    cr: str
    worth_cp: int


class DragonSheet(Struct):
    name: str
    age: str
    awake: bool
    until: int | None
    """The month at whose opening it next wakes or sleeps. For the DM only."""

    def __str__(self) -> str:
        until = "" if self.until is None else f" until month {self.until}"
        return (
            f"{dragon_text(self.name, self.age)}, is {'awake' if self.awake else 'asleep'}{until}."
        )


class DomainSheet(Sheet, kw_only=True):
    alignment: str
    player: str | None
    treasury_cp: int
    hexes: int
    population: int
    landowners: int
    keeps: int
    soldiers_per_hex: int
    daily_cost_cp: int
    """It includes the ruler's lifestyle and any rulings."""
    tax_cp: int
    """What each person pays a day."""
    tax_at_cost: bool
    """Whether the landowners pay the month's costs instead."""
    attack_dc: int
    properties: list[PropertySheet]
    attacks: list[Attack]
    """Those that are not yet resolved."""
    trophies: list[TrophySheet]
    items: list[str]
    """The names of what was crafted."""
    dragons: list[DragonSheet]
    """Only the DM's sheet lists those that sleep."""

    def sections(self) -> list[Block]:
        return [*self._land(), *self._holdings(), *self._dangers()]

    def in_brief(self) -> list[Block]:
        building = [held for held in self.properties if held.days_left]
        return [
            *(Line(f"{held.name}: {held.progress()}.") for held in building),
            *(Line(str(dragon), "quiet") for dragon in self.dragons if not dragon.awake),
        ]

    def _land(self) -> Iterator[Block]:
        played = f", played by {self.player}" if self.player else ""
        yield Line(f"A {ALIGNMENTS[self.alignment].words} domain{played}.")
        yield Line(
            f"{hexes_text(self.hexes)}, {plural(self.population, 'person', 'people')}, "
            f"{plural(self.landowners, 'landowner')}, {plural(self.keeps, 'keep')}."
        )
        yield Line(
            f"{plural(self.soldiers_per_hex, 'soldier')} a hex: attack DC {self.attack_dc}, "
            f"which {risk(self.attack_dc)}% of daily rolls reach."
        )
        yield Heading("Money")
        if self.treasury_cp < 0:
            yield Line(f"Treasury: {money_text(self.treasury_cp)}, a debt.", "warning")
        else:
            yield Line(f"Treasury: {money_text(self.treasury_cp)}.", "good")
        yield Line(f"Upkeep: {money_text(self.daily_cost_cp)} a day.")
        tax = f"{money_text(self.tax_cp)} a day from each person" if self.tax_cp else "none"
        yield Line(f"Tax: {'the landowners pay for wages and keeps' if self.tax_at_cost else tax}.")

    def _holdings(self) -> Iterator[Block]:
        if self.properties:
            yield Heading("Property")
            rows = [(held.name, held.kind, held.progress()) for held in self.properties]
            yield Table(("Name", "Kind", "State"), rows)
        if self.trophies:
            yield Heading("Trophies")
            rows = [(t.name, t.cr, money_text(t.worth_cp)) for t in self.trophies]
            yield Table(("Creature", "CR", "Worth"), rows)
        if self.items:
            yield Heading("Crafted")
            yield Line(f"{', '.join(self.items)}.")

    def _dangers(self) -> Iterator[Block]:
        if self.dragons:
            yield Heading("Dragons")
            yield from (Line(str(d), "warning" if d.awake else "quiet") for d in self.dragons)
        if not self.attacks:
            return
        yield Heading("Attacks to resolve")
        if len(self.attacks) <= _ATTACKS_IN_FULL:
            rows = [(a.number, a.month, a.day, a.kind) for a in self.attacks]
            yield Table(("Attack", "Month", "Day", "By"), rows)
            return
        numbers: dict[str, list[str]] = {}
        for attack in self.attacks:
            numbers.setdefault(attack.kind, []).append(str(attack.number))
        yield Table(("By", "Attacks"), [(kind, ", ".join(n)) for kind, n in numbers.items()])


def sheet(view: View[Domain], domain: Domain) -> DomainSheet:
    figures = DomainFigures(view, domain)
    return DomainSheet(
        name=view.name(domain.id),
        month=view.month,
        alignment=domain.alignment,
        player=domain.player or None,
        treasury_cp=domain.treasury,
        hexes=domain.hexes,
        population=figures.population,
        landowners=figures.landowners,
        keeps=figures.keeps,
        soldiers_per_hex=domain.soldiers,
        daily_cost_cp=figures.daily_cost,
        tax_cp=domain.head_tax,
        tax_at_cost=domain.tax_at_cost,
        attack_dc=figures.attack_dc,
        properties=[
            PropertySheet(view.name(held.id), held.kind, held.days_left, held.days_traded)
            for held in domain.properties.values()
        ],
        attacks=list(domain.attacks.values()),
        trophies=[TrophySheet(t.name, t.cr, t.worth) for t in domain.trophies.values()],
        items=list(domain.items),
        dragons=[
            DragonSheet(lair.name, lair.age, lair.awake, lair.until if view.dm else None)
            for lair in domain.dragons.values()
            if lair.awake or view.dm
        ],
    )
