"""How homebrew is shown: on a nation's sheet, among its facts, and in the rules and prices."""

from itertools import groupby
from typing import Any

from msgspec import Struct

from ...basics.goods import goods_text
from ...basics.page import Block, Heading, Line, PriceRow, Table
from ...contract.fields import fields_of
from ...contract.ruleset import Facts
from ...contract.standard import PREFIX, SheetDict, SheetField, SheetList
from ...contract.view import View
from ...language.syntax import order_text
from ...stock.amounts import amounts_text
from ...stock.moving import lacks
from ...stock.protocol import stock_of
from .defining import Define
from .events import faces_text, summary
from .running import unpaid
from .state import Definition, Holdings, Inventions, definitions
from .support import BuildingInPlay, defined_buildings, defined_stock, stores, support_of
from .table_dice import die_text


class BuildingRow(Struct):
    name: str
    kind: str
    place: str
    working: bool

    def __str__(self) -> str:
        return self.name if self.working else f"{self.name} (idle)"


def fields(view: View[Any], holdings: Holdings) -> dict[str, SheetField]:
    """The sheet's fields for defined goods and buildings that the game does not list itself."""
    support, found = support_of(view.ruleset), dict[str, SheetField]()
    if not stock_of(view.ruleset).keeps_defined_goods:
        stock = defined_stock(view, holdings.stock)
        found["stock"] = SheetDict(
            stock, [Heading("Stock"), Line(f"{goods_text(stock)}.")] if stock else []
        )
    if not support.buildings:
        rows = [_row(view, holdings, building) for building in defined_buildings(view, holdings)]
        lines = [
            Line(f"{place}: {', '.join(map(str, same))}.")
            for place, same in groupby(rows, lambda row: row.place)
        ]
        found["buildings"] = SheetList(rows, [Heading("Buildings"), *lines] if rows else [], False)
    idle = [(_row(view, holdings, b), lacked) for b, lacked in unpaid(view, holdings)]
    warnings: list[Block] = [
        Line(
            f"{row.place}'s {row.name} is idle this month{lacked and f': it {lacked}'}.", "warning"
        )
        for row, lacked in idle
    ]
    found["unpaid"] = SheetList((row for row, _ in idle), warnings, in_report=False)
    return found


def _row(view: View[Any], holdings: Holdings, building: BuildingInPlay) -> BuildingRow:
    works = building.key not in holdings.unpaid
    return BuildingRow(building.name, building.kind, view.name(building.place), works)


def facts(view: View[Any], holdings: Holdings) -> Facts:
    if holdings.id not in view.world.things or not view.shared(Inventions).versions:
        return {}
    found: Facts = {}
    for store, stock in stores(view, holdings).items():
        if goods := defined_stock(view, stock):
            found[store] = {**goods}
    for building in () if support_of(view.ruleset).buildings else defined_buildings(view, holdings):
        idle = building.key in holdings.unpaid
        found.setdefault(building.place, {})[building.name] = "idle" if idle else "working"
    return found


TOPIC = "homebrew"


def reference(view: View[Any]) -> dict[str, list[Block]]:
    blocks: list[Block] = []
    for found in _goods_first(view):
        secret = ", defined in secret" if view.dm and found.source.secret else ""
        blocks.append(Line(f"{found.name} is a {found.kind}{secret}. {summary(found)}".strip()))
        if found.rows:
            rows = [(faces_text(row), row.text, amounts_text(row.amounts)) for row in found.rows]
            blocks.append(Table((die_text(found.die), "Result", "Amounts"), rows))
    return {TOPIC: blocks or [Line("The DM has defined no goods, buildings or tables.", "quiet")]}


def _goods_first(view: View[Any]) -> list[Definition]:
    return sorted(definitions(view).values(), key=lambda found: found.kind != "good")


def prices(view: View[Any], place: str) -> list[Block]:
    nation, offer = view.nation(place), support_of(view.ruleset).offer
    kinds = definitions(view, "building")
    if not kinds or view.ruleset.has_fallen(nation) or place not in view.facts(nation.id):
        return []
    verb, field = _building_order(view)
    rows = []
    for kind in kinds.values():
        cost, verdict = offer(view, place, kind) if offer else (kind.cost, "")
        if not verdict:
            verdict = f"no: it {short}" if (short := lacks(view, place, cost)) else "yes"
        cells = f"build {kind.name}", goods_text(cost), verdict
        answers = {field: kind.name} if field else {}
        rows.append(PriceRow(cells, verdict.startswith("yes"), verb, answers))
    return [Table.of_prices(("The DM's building", "Price", "Affordable"), rows)]


def _building_order(view: View[Any]) -> tuple[str, str]:
    """The verb that raises a defined building in this game, and its field for the building's kind.

    A game that has no "kind" field, such as tribes, takes the kind as the building's "name".
    """
    verbs = view.game.verbs(view.world.addons)
    verb = PREFIX + "build" if PREFIX + "build" in verbs else "build"
    fields = [field.name for field in fields_of(verbs[verb])] if verb in verbs else []
    return verb, next((name for name in ("kind", "name") if name in fields), "")


def as_orders(view: View[Any]) -> list[str]:
    """The lines that define the same in another campaign."""
    return [
        order_text(_order(found), view.name, secret=found.source.secret)
        for found in _goods_first(view)
    ]


def _order(found: Definition) -> Define:
    return Define(
        kind=found.kind,
        name=found.name,
        cost=found.cost,
        yields=found.yields,
        upkeep=found.upkeep,
        gives={**found.gives},
        die=found.die,
        row=found.rows,
        every=found.every,
        text=found.text,
    )
