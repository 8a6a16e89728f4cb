"""Defined goods and buildings on a sheet and among a nation's facts."""

from itertools import groupby
from typing import Any

from msgspec import Struct

from ...basics.goods import goods_text
from ...basics.page import Block, Heading, Line
from ...contract.ruleset import Facts
from ...contract.standard import Keyed, Listed, SheetField
from ...contract.view import View
from ...stock.protocol import stock_of
from .hosting import BuildingInPlay, defined_stock, standing, stores, support_of
from .running import unpaid
from .state import Holdings, Inventions


class BuildingRow(Struct):
    name: str
    kind: str
    place: str
    working: bool

    def __str__(self) -> str:
        return self.name if self.working else f"{self.name} (idle)"


def fields(view: View[Any], holdings: Holdings) -> dict[str, SheetField]:
    """Those that the game's own sheet lacks."""
    support, found = support_of(view.ruleset), dict[str, SheetField]()
    if not stock_of(view.ruleset).keeps_defined_goods:
        stock = defined_stock(view, holdings.stock)
        found["stock"] = Keyed(
            stock, [Heading("Stock"), Line(f"{goods_text(stock)}.")] if stock else []
        )
    if not support.buildings:
        rows = [_row(view, holdings, building) for building in standing(view, holdings)]
        lines = [
            Line(f"{place}: {', '.join(map(str, same))}.")
            for place, same in groupby(rows, lambda row: row.place)
        ]
        found["buildings"] = Listed(rows, [Heading("Buildings"), *lines] if rows else [], False)
    idle = [(_row(view, holdings, b), lacked) for b, lacked in unpaid(view, holdings)]
    warnings: list[Block] = [
        Line(
            f"{row.place}'s {row.name} is idle this month{lacked and f': it {lacked}'}.", "warning"
        )
        for row, lacked in idle
    ]
    found["unpaid"] = Listed((row for row, _ in idle), warnings, in_report=False)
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
    for building in () if support_of(view.ruleset).buildings else standing(view, holdings):
        idle = building.key in holdings.unpaid
        found.setdefault(building.place, {})[building.name] = "idle" if idle else "working"
    return found
